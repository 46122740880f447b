import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { entriesOf } from './entries.js';
import { ledgerColumns, type LedgerRow } from './ledger-rows.js';

export { writeLedger } from './ledger.js';
export type { LedgerRow } from './ledger-rows.js';

/** The ledger's first sheet. The byte order mark is what makes Excel read it as UTF-8. */
export function writeCsv(
  own: readonly string[],
  rows: AsyncIterable<LedgerRow>,
  out: Writable,
): Promise<void> {
  const columns = ledgerColumns(own);
  async function* records() {
    yield columns.map(({ heading }) => heading);
    for await (const row of rows) {
      const entries = entriesOf(row.review);
      yield columns.map(({ value }) => value(row, entries));
    }
  }
  // Quoting every string keeps a spreadsheet that splits on ; or tab from finding a formula inside one.
  const csv = stringify({
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_string: true,
  });
  return pipeline(records, csv, out);
}

/** One review a line, as the API gives it, with the user's own `cells` by heading. */
export function writeJsonl(
  own: readonly string[],
  rows: AsyncIterable<LedgerRow>,
  out: Writable,
): Promise<void> {
  async function* lines() {
    for await (const { review, cells } of rows) {
      const byHeading = Object.fromEntries(own.map((heading, index) => [heading, cells[index] ?? '']));
      yield `${JSON.stringify({ ...review, cells: byHeading })}\n`;
    }
  }
  return pipeline(lines, out);
}
