import type { Layout } from '../../domain/document.js';
import { InputError } from '../../domain/errors.js';
import { MAX_COPY_LENGTH } from '../../domain/review.js';
import { channelNamed, productNamed, type Channel, type Product } from '../../domain/scope.js';
import type { ListFormat } from '../formats.js';
import { columnsFor, ROLES, type Role } from './headings.js';
import { filled, isBlank } from './sheet.js';
import { columnList, findTable, type Recognise } from './table.js';

/** Headings that settle which column is which, and the sheet to read. */
export type ListOptions = Partial<Record<`${Role}Column` | 'sheet', string>>;

export interface ListItem {
  /** The row's number in the user's file. */
  row: number;
  ref: string | null;
  text: string;
  product: Product | null;
  channel: Channel | null;
  cells: string[];
  /** Set where the row also holds a picture, which is not read. */
  layout: Layout | null;
  /** Why the row cannot be reviewed. It is kept so that it is reported. */
  error: { code: 'empty_copy' | 'bad_row'; message: string } | null;
}

export interface List {
  sheet: string | null;
  columns: string[];
  items: ListItem[];
}

const NOT_COPY = /^(#(N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!|SPILL!)$|=[\w.]+\(.*\)$|=\$?[A-Z]+\$?\d+$)/;
const FOOTER =
  /^((合计|总计|小计|total)\s*([:：\d]|$)|(制表|填表|填报|审核|复核|经办|负责|联系)人|(备注|注|说明|日期)\s*[:：]|共\s*\d+\s*[条项]|#\s)/i;

const LONGEST_ASIDE = 12;

const optionFor = (role: Role) => `${role}Column (--${role}-column)`;

function pickColumn(role: Role, headings: string[], columns: string[], picked?: string): number | null {
  const renamed = picked && !headings.includes(picked) ? columns.indexOf(picked) : -1;
  const found = renamed >= 0 ? [renamed] : columnsFor(role, headings, picked);
  const all = `Its columns are: ${columnList(columns)}.`;
  const what = role === 'text' ? 'copy' : role;
  if (found.length > 1 && !picked) {
    const rivals = columnList(found.map((column) => columns[column] ?? ''));
    throw new InputError(
      'invalid',
      `the ${what} could be in any of ${rivals}. Pick one with ${optionFor(role)}. ${all}`,
    );
  }
  if (found.length === 0 && picked) {
    throw new InputError(
      'invalid',
      `it has no column "${picked}", which ${optionFor(role)} asks for. ${all}`,
    );
  }
  if (found.length === 0 && role === 'text') {
    throw new InputError(
      'invalid',
      `no column is headed as copy (文案, 内容, text). Add a heading, or pick one with ${optionFor(role)}. ${all}`,
    );
  }
  return found[0] ?? null;
}

/** A cell that names several channels or products, or none that we know, narrows no rule. */
function sole<Id>(named: (typed: string) => Id | undefined, cell: string): Id | null {
  const [first, ...others] = cell
    .slice(0, 100)
    .split(/[、,，;；.。/+\n]/)
    .filter((each) => !isBlank(each))
    .map(named);
  return first !== undefined && others.every((other) => other === first) ? first : null;
}

function problemWith(text: string, row: number): ListItem['error'] {
  if (isBlank(text)) return { code: 'empty_copy', message: `The copy in row ${row} is empty.` };
  if (text.length > MAX_COPY_LENGTH) {
    return {
      code: 'bad_row',
      message: `The copy in row ${row} is longer than ${MAX_COPY_LENGTH} characters.`,
    };
  }
  // No rule would match these, so the row would look clean.
  if (NOT_COPY.test(text.trim())) {
    return { code: 'bad_row', message: `Row ${row} holds an error value, a formula or a picture, not copy.` };
  }
  return null;
}

/** Whether a row with no copy is a line under the table, a row of hints or an unused row of a form. */
function isAside(cells: string[], refAt: number | null): boolean {
  const [first = '', ...rest] = filled(cells).map((cell) => cell.trim());
  if (FOOTER.test(first)) return true;
  if (refAt === null) return rest.length === 0 && /^\d+$/.test(first);
  // Anything long may be copy that was typed in the wrong column.
  return isBlank(cells[refAt]) && cells.every(({ length }) => length <= LONGEST_ASIDE);
}

const withPictures = (row: number): Layout => ({
  sections: [],
  headings: [],
  unread: [{ label: `第${row}行的图片` }],
  machineRead: [],
});

export async function parseList(bytes: Uint8Array, format: ListFormat, options: ListOptions): Promise<List> {
  const recognise: Recognise = (headings) => {
    const known = ROLES.filter((role) => columnsFor(role, headings, options[`${role}Column`]).length > 0);
    return { known: known.length, usable: known.includes('text') };
  };
  const { sheet, headings, columns, rows } = await findTable(bytes, format, recognise, options.sheet);
  const at = (role: Role) => pickColumn(role, headings, columns, options[`${role}Column`]);
  const [textAt, refAt, productAt, channelAt] = [at('text'), at('ref'), at('product'), at('channel')];

  const items = rows.flatMap(({ number: row, cells, pictures, error: broken }): ListItem[] => {
    const cell = (column: number | null) => (column === null ? '' : (cells[column] ?? ''));
    // A program that writes JSON expects offsets into the very string that it wrote.
    const text = format === 'jsonl' ? cell(textAt) : cell(textAt).trim();
    const ref = cell(refAt).trim();
    if (isBlank(text) && !broken && !pictures && format !== 'jsonl' && isAside(cells, refAt)) return [];
    const spilt = format === 'csv' && filled(cells.slice(headings.length)).length > 0;
    const message =
      broken ??
      (spilt && `Row ${row} has more cells than the header. Put quotes round copy that holds the separator.`);
    const error: ListItem['error'] = message ? { code: 'bad_row', message } : problemWith(text, row);
    const [product, channel] = [sole(productNamed, cell(productAt)), sole(channelNamed, cell(channelAt))];
    return [
      {
        row,
        ref: ref || null,
        text,
        product,
        channel,
        cells,
        layout: pictures ? withPictures(row) : null,
        error,
      },
    ];
  });
  if (items.length === 0) throw new InputError('invalid', 'it has a header but no rows under it.');
  return { sheet, columns, items };
}
