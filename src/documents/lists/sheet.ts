import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_TABLE_CHARACTERS } from '../limits.js';
import { tooLarge } from '../upload.js';

export interface Row {
  /** The number that a spreadsheet or an editor shows beside the row. */
  number: number;
  cells: string[];
  pictures?: true;
  /** Why the row cannot be trusted. It fails alone. */
  error?: string;
}

/** The rows of a sheet that hold something. Reading stops at `MOST_ROWS_READ`. */
export interface Sheet {
  name: string | null;
  rows: Row[];
}

/** How many rows of titles and notes may stand above a header. */
export const HEADER_WITHIN = 50;
export const MOST_ROWS_READ = MAX_ROWS + HEADER_WITHIN + 1;

export const isBlank = (cell: string | undefined) => !cell || cell.trim() === '';
export const filled = (cells: string[]) => cells.filter((cell) => !isBlank(cell));

export const tooWide = () => tooLarge(MAX_COLUMNS, 'columns', 'Delete those that are not needed.');

/** Counts a file's cells as they are read: a small workbook can repeat one long string in every cell. */
export function cellBudget(): (cells: number, characters: number) => void {
  let [allCells, allCharacters] = [0, 0];
  return (cells, characters) => {
    if ((allCells += cells) > MAX_CELLS) throw tooLarge(MAX_CELLS, 'cells');
    if ((allCharacters += characters) > MAX_TABLE_CHARACTERS)
      throw tooLarge(MAX_TABLE_CHARACTERS, 'characters');
  };
}

export const lengthOf = (cells: string[]) => cells.reduce((sum, cell) => sum + cell.length, 0);
