import { mkdtemp, open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { Review } from '../domain/review.js';
import { entriesOf } from './entries.js';
import { CONCLUSION, ENTRY_COLUMNS, ledgerColumns, type LedgerRow } from './ledger-rows.js';
import { Tally } from './tally.js';
import { MOST_SHEET_ROWS, sheetPath, widthOf, workbookParts, Worksheet, type Style } from './workbook.js';

const SHEETS = ['审查台账', '问题明细', '汇总'];
const SUMMARY_COLUMNS = [
  { heading: '项目', width: 14 },
  { heading: '分项', width: 100 },
  { heading: '数量', width: 10 },
];
const ROWS_A_CHUNK = 100;

const styleOf = ({ verdict, meaningChecked }: Review): Style =>
  verdict === null || (verdict === 'pass' && !meaningChecked) ? 'open' : verdict;

/** Wide enough for the heading and for the column's cells in the first rows, up to a point. */
function fittingWidth(heading: string, column: number, sample: LedgerRow[]): number {
  const widths = sample.map(({ cells }) => widthOf(cells[column] ?? ''));
  return Math.min(40, 3 + Math.max(widthOf(heading), ...widths));
}

/** Yields at least once, and last a chunk that may be empty. */
async function* inChunks(rows: AsyncIterable<LedgerRow>) {
  let chunk: LedgerRow[] = [];
  for await (const row of rows) {
    if (chunk.push(row) < ROWS_A_CHUNK) continue;
    yield chunk;
    chunk = [];
  }
  yield chunk;
}

/** Yields the ledger's own sheet. A ZIP takes one part at a time, so the findings' sheet waits in `spool`. */
async function* ledgerSheet(
  own: readonly string[],
  rows: AsyncIterable<LedgerRow>,
  spool: FileHandle,
  tally: Tally,
) {
  const columns = ledgerColumns(own);
  const conclusionAt = columns.findIndex(({ value }) => value === CONCLUSION.value);
  const findings = new Worksheet(ENTRY_COLUMNS);
  let ledger: Worksheet | undefined;
  await spool.appendFile(findings.start());

  for await (const chunk of inChunks(rows)) {
    let [ledgerXml, findingsXml] = ['', ''];
    if (!ledger) {
      ledger = new Worksheet(
        columns.map(({ heading, width }, at) => ({
          heading,
          width: width || fittingWidth(heading, at, chunk),
        })),
      );
      ledgerXml = ledger.start();
    }
    for (const row of chunk) {
      const entries = entriesOf(row.review);
      const values = columns.map(({ value }) => value(row, entries));
      ledgerXml += ledger.row(values, (at) => (at === conclusionAt ? styleOf(row.review) : undefined));
      tally.add(row.review, entries);
      const number = ledger.rows;
      for (const entry of entries) {
        if (findings.rows === MOST_SHEET_ROWS) tally.caveat('问题明细超出工作表的行数上限，未列全。');
        else findingsXml += findings.row(ENTRY_COLUMNS.map(({ value }) => value(entry, row.review, number)));
      }
    }
    await spool.appendFile(findingsXml);
    yield ledgerXml;
  }
  await spool.appendFile(findings.end({ filter: true }));
  yield ledger?.end({ filter: true }) ?? '';
}

function summarySheet(tally: Tally): Buffer {
  const sheet = new Worksheet(SUMMARY_COLUMNS);
  const start = sheet.start();
  const rows = tally.rows().map((row) => sheet.row(row, (column) => (column === 0 ? 'heading' : undefined)));
  return Buffer.from(start + rows.join('') + sheet.end({ filter: false }));
}

/** The ledger (台账) as an Excel workbook. Reads `rows` once, as fast as `out` takes them, and ends `out`. */
export async function writeLedger(
  columns: readonly string[],
  rows: AsyncIterable<LedgerRow>,
  out: Writable,
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'cpir-ledger-'));
  const spool = await open(join(folder, 'findings.xml'), 'a+');
  const zip = new ZipFile();
  const zipped = zip.outputStream.pipe(new PassThrough());
  const sheet = new PassThrough();
  // yazl passes no failure on in either direction, so each side stops the other here.
  const stop = (error: unknown) => {
    sheet.destroy();
    zipped.destroy(error as Error);
  };

  async function fill() {
    const tally = new Tally();
    for (const [path, xml] of workbookParts(SHEETS)) zip.addBuffer(Buffer.from(xml), path);
    zip.addReadStream(sheet, sheetPath(1));
    await pipeline(ledgerSheet(columns, rows, spool, tally), sheet);
    zip.addReadStream(spool.createReadStream({ start: 0 }).on('error', stop), sheetPath(2));
    zip.addBuffer(summarySheet(tally), sheetPath(3));
    zip.end();
  }

  const filling = fill().catch(stop);
  try {
    await pipeline(zipped, out);
  } finally {
    sheet.destroy();
    await filling;
    await spool.close();
    await rm(folder, { recursive: true });
  }
}
