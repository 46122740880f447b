import { format } from 'numfmt';
import { InputError } from '../../domain/errors.js';
import { MAX_COLUMNS } from '../limits.js';
import { child, descendants, prefixed, type Element } from '../office/element.js';
import { OfficePackage, pathsOfType } from '../office/package.js';
import { damaged } from '../upload.js';
import { cellBudget, isBlank, MOST_ROWS_READ, tooWide, type Row, type Sheet } from './sheet.js';

/** The formats that a workbook refers to by number alone. Dates follow the reader's locale; we use ISO. */
const BUILT_IN: [ids: number[], code: string][] = [
  [[1], '0'],
  [[2], '0.00'],
  [[3, 37, 38], '#,##0'],
  [[4, 39, 40], '#,##0.00'],
  [[9], '0%'],
  [[10], '0.00%'],
  [[14, 15, 16, 17, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58], 'yyyy-mm-dd'],
  [[18, 20, 32, 34, 55], 'hh:mm'],
  [[19, 21, 33, 35, 56], 'hh:mm:ss'],
  [[22], 'yyyy-mm-dd hh:mm'],
];
const DAYS_TO_1904 = 1462;

/** Excel writes a control character as _x000D_. */
const unescaped = (text: string) =>
  text
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');

/** Gives a function that shows a number as its cell's style does, so that 12 in the format 0000 is 0012. */
function numberStyles(styles: Element | undefined, from1904: boolean) {
  const codes = new Map(BUILT_IN.flatMap(([ids, code]) => ids.map((id) => [String(id), code])));
  for (const { attributes } of descendants(child(styles, 'numFmts'), 'numFmt')) {
    codes.set(attributes.numFmtId ?? '', attributes.formatCode ?? '');
  }
  const byStyle = descendants(child(styles, 'cellXfs'), 'xf').map((xf) =>
    codes.get(xf.attributes.numFmtId ?? ''),
  );
  return (value: number, style: number) => {
    const code = byStyle[style];
    // Excel would show a long policy number as 1.23E+14; the digits are what is meant.
    if (!code || /^(general|@)$/i.test(code)) return String(Number(value.toPrecision(15)));
    const shift = from1904 && /y|d/i.test(code.replace(/\[.*?\]|".*?"/g, '')) ? DAYS_TO_1904 : 0;
    return format(code, value + shift, { locale: 'zh-CN', throws: false, invalid: String(value) }).trim();
  };
}

async function readStrings(office: OfficePackage, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  if (!path) return strings;
  const spend = cellBudget();
  let [value, reading, phonetic] = ['', false, false];
  await office.listen(path, {
    open(name) {
      if (name === 'rPh') phonetic = true;
      reading = name === 't' && !phonetic;
    },
    text(text) {
      if (reading) value += text;
    },
    close(name) {
      reading = false;
      if (name === 'rPh') phonetic = false;
      if (name !== 'si') return;
      spend(1, value.length);
      strings.push(unescaped(value));
      value = '';
    },
  });
  return strings;
}

function position(reference: string) {
  let column = 0;
  let at = 0;
  for (; reference.charCodeAt(at) >= 65; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return { column: column - 1, row: Number(reference.slice(at)) };
}

interface Workbook {
  office: OfficePackage;
  strings: string[];
  shown: ReturnType<typeof numberStyles>;
  spend: ReturnType<typeof cellBudget>;
}

async function readRows({ office, strings, shown, spend }: Workbook, path: string): Promise<Row[]> {
  const rows: Row[] = [];
  let row: Row = { number: 0, cells: [] };
  let cell = { column: -1, type: '', style: 0, value: '', formula: '' };
  let reading: 'value' | 'formula' | null = null;
  let phonetic = false;

  function put({ cells }: Row, column: number, text: string) {
    if (column >= MAX_COLUMNS) throw tooWide();
    spend(Math.max(1, column + 1 - cells.length), text.length);
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }

  function textOfCell(): string {
    const { type, value, style, formula } = cell;
    // A program that writes a formula often saves no result for it.
    if (value === '') return formula && type !== 'str' ? `=${formula}` : '';
    if (type === 's') return strings[Number(value)] ?? '';
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    return type === 'n' && Number.isFinite(Number(value)) ? shown(Number(value), style) : unescaped(value);
  }

  /** A cell merged down several rows belongs to each of them. */
  function fillDown(range: string) {
    const [first, last] = range.split(':').map(position);
    if (!first || !last || last.row <= first.row) return;
    let [low, high] = [0, rows.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((rows[middle]?.number ?? 0) < first.row) low = middle + 1;
      else high = middle;
    }
    const text = rows[low]?.number === first.row && rows[low]?.cells[first.column];
    if (!text) return;
    for (let below = rows[++low]; below && below.number <= last.row; below = rows[++low]) {
      put(below, first.column, text);
    }
  }

  await office.listen(
    path,
    {
      open(name, { r, t = 'n', s, ref, vm }) {
        if (name === 'c') {
          // Excel marks a picture placed in a cell with `vm`; WPS writes a DISPIMG formula.
          if (vm) row.pictures = true;
          const column = r ? position(r).column : cell.column + 1;
          cell = { column, type: t, style: Number(s ?? 0), value: '', formula: '' };
        } else if (name === 'row') {
          row = { number: r ? Number(r) : row.number + 1, cells: [] };
          cell.column = -1;
        } else if (name === 'rPh') phonetic = true;
        else if (name === 'mergeCell') fillDown(ref ?? '');
        reading = name === 'v' || (name === 't' && !phonetic) ? 'value' : name === 'f' ? 'formula' : null;
      },
      text(text) {
        if (reading) cell[reading] += text;
      },
      close(name) {
        reading = null;
        if (name === 'c') {
          const text = textOfCell();
          if (cell.formula.includes('DISPIMG')) row.pictures = true;
          if (!isBlank(text)) put(row, cell.column, text);
        } else if (name === 'row' && row.cells.length > 0) rows.push(row);
        else if (name === 'rPh') phonetic = false;
      },
    },
    () => rows.length >= MOST_ROWS_READ,
  );
  const pictured = await rowsWithPictures(office, path);
  for (const each of rows) if (pictured.has(each.number)) each.pictures = true;
  return rows;
}

/** The numbers of the rows in which a floating picture starts. */
async function rowsWithPictures(office: OfficePackage, sheet: string): Promise<Set<number>> {
  const numbers = new Set<number>();
  for (const path of pathsOfType(await office.relations(sheet), 'drawing')) {
    for (const anchor of (await office.tree(path)).children) {
      if (descendants(anchor, 'pic').length > 0) numbers.add(Number(child(anchor, 'from', 'row')?.text) + 1);
    }
  }
  return numbers;
}

/** The sheet of this name, or else every sheet that is not hidden. */
export async function readWorkbook(bytes: Uint8Array, wanted: string | undefined): Promise<Sheet[]> {
  const [office, main] = await OfficePackage.open(bytes, 'xlsx');
  if (main.endsWith('.bin'))
    throw new InputError('unsupported', 'it is a binary workbook. Save it as .xlsx.');
  const [book, relations] = [await office.tree(main), await office.relations(main)];
  const all = descendants(child(book, 'sheets'), 'sheet');
  const chosen = all.filter(({ attributes: { name = '', state = 'visible' } }) =>
    wanted ? name.trim().toLowerCase() === wanted.trim().toLowerCase() : state === 'visible',
  );
  if (wanted && chosen.length === 0) {
    const names = all.map(({ attributes }) => attributes.name).join(', ');
    throw new InputError('invalid', `it has no sheet named "${wanted}". Its sheets are: ${names}.`);
  }

  const [styles] = pathsOfType(relations, 'styles');
  const from1904 = /^(1|true)$/.test(child(book, 'workbookPr')?.attributes.date1904 ?? '');
  const workbook: Workbook = {
    office,
    strings: await readStrings(office, pathsOfType(relations, 'sharedStrings')[0]),
    shown: numberStyles(styles ? await office.tree(styles) : undefined, from1904),
    spend: cellBudget(),
  };
  const sheets: Sheet[] = [];
  for (const sheet of chosen) {
    const name = sheet.attributes.name ?? '';
    const relation = relations.get(prefixed(sheet, 'id') ?? '');
    if (!relation) throw damaged(`the sheet ${name} is missing`);
    if (relation.type === 'worksheet') sheets.push({ name, rows: await readRows(workbook, relation.path) });
  }
  return sheets;
}
