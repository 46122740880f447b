import { columnLetters } from '../../domain/document.js';
import { InputError } from '../../domain/errors.js';
import { decodeText } from '../decode.js';
import type { ListFormat } from '../formats.js';
import { MAX_CELLS, MAX_ROWS } from '../limits.js';
import { tooLarge } from '../upload.js';
import { headingKey } from './headings.js';
import { filled, HEADER_WITHIN, isBlank, MOST_ROWS_READ, type Row, type Sheet } from './sheet.js';

export interface TableOptions {
  sheet?: string;
  /** Other names for one column that the table must have, such as `['username', '用户名']`. */
  keyHeadings?: string[];
}

export interface Table {
  sheet: string | null;
  /** No two are alike, and none is blank. */
  columns: string[];
  /** The position of the column that `keyHeadings` names. */
  keyColumn: number | null;
  /** Each has one cell for each column. */
  rows: Row[];
}

/** How many of a row's cells are headings that we know, and whether the column that is needed is among them. */
export type Recognise = (headings: string[]) => { known: number; usable: boolean };

const INSTRUCTIONS = /说明|须知|指引|示例|样例|instruction|readme|example/i;

/** Blank and repeated headings are told apart by their column's letter. */
function columnNames(headings: string[], width = headings.length): string[] {
  const names = new Set<string>();
  for (let column = 0; column < width; column++) {
    const letters = columnLetters(column + 1);
    let name = headings[column]?.trim() || `${letters}列`;
    while (names.has(name)) name += `_${letters}`;
    names.add(name);
  }
  return [...names];
}

const preferring = <T>(all: T[], test: (each: T) => boolean) => (all.some(test) ? all.filter(test) : all);

/** A title can read like a heading (宣传文案), so the row that is best recognised, then fullest, wins. */
function findHeader(rows: Row[], recognise: Recognise) {
  const top = rows.slice(0, HEADER_WITHIN).map(({ cells }, index) => ({
    index,
    ...recognise(cells),
    width: filled(cells).length,
  }));
  const known = Math.max(0, ...top.map((row) => row.known));
  const best = preferring(
    top.filter((row) => row.known === known),
    (row) => row.usable,
  );
  const widest = Math.max(0, ...best.map((row) => row.width));
  // Rows of data may be fuller than their header, which can leave a heading blank.
  return best.find(({ width }) => width > widest * 0.6);
}

async function readSheets(bytes: Uint8Array, format: ListFormat, recognise: Recognise, sheet?: string) {
  if (format === 'xlsx') return (await import('./xlsx.js')).readWorkbook(bytes, sheet);
  const rows = (await import('./csv.js')).readCsv(decodeText(bytes), (sample) => {
    const header = findHeader(sample, recognise);
    return header ? header.known * 1000 + header.width : 0;
  });
  return [{ name: null, rows }];
}

/** The sheet that holds the table. Where none has the column needed, the fullest, to name its columns. */
function chooseSheet(sheets: Sheet[], recognise: Recognise) {
  const headed = sheets.flatMap((sheet) => {
    const header = findHeader(sheet.rows, recognise);
    return header ? [{ ...sheet, header }] : [];
  });
  type Headed = (typeof headed)[number];
  // Instructions list the headings down a column, each with its meaning beside it.
  const explainsHeadings = ({ rows, header }: Headed) =>
    [0, 1].some(
      (column) =>
        recognise(rows.slice(0, HEADER_WITHIN).map(({ cells }) => cells[column] ?? '')).known > header.known,
    );
  const preferences = [
    ({ header }: Headed) => header.usable,
    (sheet: Headed) => !INSTRUCTIONS.test(sheet.name ?? '') && !explainsHeadings(sheet),
    ({ rows, header }: Headed) => rows.length > header.index + 1,
  ];
  const left = preferences.reduce(preferring<Headed>, headed);

  const [first] = left.toSorted((a, b) => b.rows.length - a.rows.length);
  if (!first) throw new InputError('invalid', 'it has no rows.');
  if (left.length > 1 && first.header.usable) {
    const names = left.map(({ name }) => name).join(', ');
    throw new InputError('invalid', `several sheets hold a list: ${names}. Pick one with sheet (--sheet).`);
  }
  return first;
}

/** The table in a file, with its headings as they were typed. */
export async function findTable(
  bytes: Uint8Array,
  format: ListFormat,
  recognise: Recognise,
  wanted?: string,
) {
  if (format === 'jsonl') {
    const { columns, rows } = (await import('./jsonl.js')).readJsonl(decodeText(bytes));
    return squared(null, columns, rows);
  }
  const { name, rows, header } = chooseSheet(await readSheets(bytes, format, recognise, wanted), recognise);
  if (rows.length >= MOST_ROWS_READ) throw tooLarge(MAX_ROWS, 'rows');

  let headings = rows[header.index]?.cells ?? [];
  let body = rows.slice(header.index + 1);
  // In a header of two rows, the headings that span both were filled down into the second.
  const second = body[0]?.cells ?? [];
  if (recognise(second.filter((cell, column) => cell === headings[column])).known > 0) {
    headings = Array.from({ length: Math.max(headings.length, second.length) }, (_, column) =>
      isBlank(second[column]) ? (headings[column] ?? '') : (second[column] ?? ''),
    );
    body = body.slice(1);
  }
  // Lists that were pasted together repeat their header.
  body = body.filter(({ cells }) => !headings.every((heading, column) => heading === cells[column]));
  if (body.length > MAX_ROWS) throw tooLarge(MAX_ROWS, 'rows');
  return squared(name, headings, body);
}

function squared(sheet: string | null, headings: string[], rows: Row[]) {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), headings.length);
  if (width * rows.length > MAX_CELLS) throw tooLarge(MAX_CELLS, 'cells');
  for (const row of rows) row.cells = Array.from({ length: width }, (_, column) => row.cells[column] ?? '');
  return { sheet, headings, columns: columnNames(headings, width), rows };
}

/** For messages: enough of each heading to know it by. */
export const columnList = (columns: string[]) => columns.map((name) => `"${name.slice(0, 30)}"`).join(', ');

export async function parseTable(
  bytes: Uint8Array,
  format: ListFormat,
  options: TableOptions,
): Promise<Table> {
  const keys = options.keyHeadings?.map(headingKey);
  const keyIn = (headings: string[]) =>
    keys?.map((key) => headings.map(headingKey).indexOf(key)).find((column) => column >= 0) ?? null;
  const recognise: Recognise = (headings) => {
    const known = keyIn(headings) === null ? 0 : 1;
    return { known, usable: !keys || known > 0 };
  };
  const { headings, ...table } = await findTable(bytes, format, recognise, options.sheet);

  const keyColumn = keyIn(headings);
  if (keys && keyColumn === null) {
    const wanted = options.keyHeadings?.join(' or ') ?? '';
    throw new InputError(
      'invalid',
      `it has no ${wanted} column. Its columns are: ${columnList(table.columns)}.`,
    );
  }
  const broken = table.rows.find(({ error }) => error);
  if (broken?.error) throw new InputError('invalid', broken.error);
  return { ...table, keyColumn };
}
