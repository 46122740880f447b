import { InputError } from '../../domain/errors.js';
import { MAX_COLUMNS, MAX_ROWS } from '../limits.js';
import { tooLarge } from '../upload.js';
import { cellBudget, tooWide, type Row } from './sheet.js';

/** Blank lines, comments, and what is left round the records when they are pasted from elsewhere. */
const NO_RECORD = /^([[\]]?$|#|\/\/|```)/;

function objectIn(line: string): object | null {
  try {
    // JSON.parse would round a long numeric id, so such digits are made a string first.
    const exact = () =>
      line.replace(/"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g, (token) =>
        /^\d{16,}$/.test(token) ? `"${token}"` : token,
      );
    const value: unknown = JSON.parse(/\d{16}/.test(line) ? exact() : line);
    return typeof value === 'object' && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

const textOf = (value: unknown) =>
  value === null ? '' : typeof value === 'string' ? value : JSON.stringify(value);

/** One object a line. The keys are the columns, in the order first met. */
export function readJsonl(text: string): { columns: string[]; rows: Row[] } {
  const columns = new Map<string, number>();
  const rows: Row[] = [];
  const spend = cellBudget();
  let number = 0;
  for (const [line] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    number++;
    if (NO_RECORD.test(line.trim())) continue;
    if (rows.length === MAX_ROWS) throw tooLarge(MAX_ROWS, 'rows');
    const object = objectIn(line.trim().replace(/,$/, ''));
    const cells: string[] = [];
    for (const [key, value] of Object.entries(object ?? {})) {
      const column = columns.get(key) ?? columns.size;
      if (column >= MAX_COLUMNS) throw tooWide();
      columns.set(key, column);
      cells[column] = textOf(value);
    }
    spend(cells.length, line.length);
    rows.push({ number, cells, ...(!object && { error: `Line ${number} is not a JSON object.` }) });
  }
  if (columns.size === 0) {
    throw new InputError('invalid', 'no line is a JSON object. Write one {"id": …, "text": …} a line.');
  }
  return { columns: [...columns.keys()], rows };
}
