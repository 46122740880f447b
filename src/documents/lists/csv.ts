import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../domain/errors.js';
import { MAX_COLUMNS } from '../limits.js';
import { cellBudget, HEADER_WITHIN, isBlank, lengthOf, MOST_ROWS_READ, tooWide, type Row } from './sheet.js';

/** A tab wins a tie, so that a list of one column keeps the commas in its copy. */
const SEPARATORS = ['\t', ',', ';', '|'];
const SAMPLE_LENGTH = 100_000;

/** Exporters write ="0012" to keep Excel from dropping the zeros. */
const unwrapped = (cell: string) => /^="([^"]*)"$/.exec(cell)?.[1] ?? cell.replace(/\r\n?/g, '\n');

function parseRows(text: string, delimiter: string, most: number, sample: boolean): Row[] {
  const rows: Row[] = [];
  const spend = cellBudget();
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_quotes: true,
    ltrim: true,
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_error: sample,
    to: most,
    on_record(record: string[], { records, empty_lines }) {
      const cells = record.slice(0, record.findLastIndex((cell) => !isBlank(cell)) + 1).map(unwrapped);
      if (cells.length === 0) return null;
      if (cells.length > MAX_COLUMNS && !sample) throw tooWide();
      spend(cells.length, lengthOf(cells));
      rows.push({ number: records + empty_lines, cells });
      return record;
    },
  });
  return rows;
}

/** `merit` rates the first rows as one separator splits them. The separator that rates best is used. */
export function readCsv(text: string, merit: (rows: Row[]) => number): Row[] {
  const rated = SEPARATORS.map((separator) => ({
    separator,
    merit: merit(parseRows(text.slice(0, SAMPLE_LENGTH), separator, HEADER_WITHIN, true)),
  }));
  const { separator } = rated.reduce((best, each) => (each.merit > best.merit ? each : best));
  try {
    return parseRows(text, separator, MOST_ROWS_READ, false);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + Number(error.empty_lines) + 1;
    throw new InputError(
      'invalid',
      `a quotation mark in row ${row} is never closed, or the file is cut short. Save it from a spreadsheet.`,
    );
  }
}
