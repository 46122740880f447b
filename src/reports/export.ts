import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { FOR_EXCEL } from '../documents/lists/for-excel.js';
import { entriesOf } from './entries.js';
import { ledgerColumns, type LedgerRow } from './ledger-rows.js';

export { writeLedger } from './ledger.js';
export type { LedgerRow } from './ledger-rows.js';

/** The ledger's first sheet. */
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
  return pipeline(records, stringify(FOR_EXCEL), out);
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
