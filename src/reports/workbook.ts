import { columnLetters } from '../domain/document.js';
import type { Value } from './ledger-rows.js';
import { escaped, NOT_XML } from './wording.js';

export const MOST_SHEET_ROWS = 1_048_576;
const LONGEST_CELL = 32_767;
const LINE_POINTS = 14;
const TALLEST_ROW = 409;
const CUT_SHORT = '……（超出单元格上限，未列全）';

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** `typed` is what a leading apostrophe sets: the cell stays text even after someone edits it. */
const STYLES = {
  plain: {},
  typed: {},
  heading: { bold: true, fill: 'E7ECF3' },
  reject: { bold: true, fill: 'FFC7C7' },
  needs_human: { bold: true, fill: 'FFD9B3' },
  revise: { bold: true, fill: 'FFE699' },
  pass: { bold: true, fill: 'CDEBD0' },
  open: { bold: true, fill: 'EDEDED' },
} satisfies Record<string, { bold?: true; fill?: string }>;
export type Style = keyof typeof STYLES;
const STYLE_IDS = new Map(Object.keys(STYLES).map((style, index) => [style, index + 1]));

function stylesXml(): string {
  const styles = Object.entries<{ bold?: true; fill?: string }>(STYLES);
  const list = (name: string, items: string[]) =>
    `<${name} count="${items.length}">${items.join('')}</${name}>`;
  const font = (bold: string) => `<font>${bold}<sz val="10"/><name val="宋体"/><charset val="134"/></font>`;
  const sides = ['left', 'right', 'top', 'bottom'].map(
    (side) => `<${side} style="thin"><color rgb="FFBBBBBB"/></${side}>`,
  );
  const bare = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>';
  const fills = styles.map(
    ([, { fill = 'FFFFFF' }]) =>
      `<fill><patternFill patternType="solid"><fgColor rgb="FF${fill}"/></patternFill></fill>`,
  );
  const formats = styles.map(
    ([name, { bold, fill }], index) =>
      `<xf numFmtId="0" fontId="${bold ? 1 : 0}" fillId="${fill ? index + 2 : 0}" borderId="1" xfId="0"` +
      `${name === 'typed' ? ' quotePrefix="1"' : ''} applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1">` +
      '<alignment horizontal="left" vertical="top" wrapText="1"/></xf>',
  );
  // Excel reserves the first two fills.
  const reserved = ['none', 'gray125'].map((type) => `<fill><patternFill patternType="${type}"/></fill>`);
  return [
    `${XML}<styleSheet ${MAIN}>`,
    list('fonts', [font(''), font('<b/>')]),
    list('fills', [...reserved, ...fills]),
    list('borders', ['<border/>', `<border>${sides.join('')}</border>`]),
    list('cellStyleXfs', [bare]),
    list('cellXfs', [bare, ...formats]),
    list('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
    '</styleSheet>',
  ].join('');
}

export const sheetPath = (number: number) => `xl/worksheets/sheet${number}.xml`;

/** Every part of a workbook but its sheets, by path. */
export function workbookParts(names: string[]): [path: string, xml: string][] {
  const each = (xml: (name: string, number: number) => string) =>
    names.map((name, at) => xml(name, at + 1)).join('');
  const part = (path: string, type: string) =>
    `<Override PartName="/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const links = (xml: string) =>
    `${XML}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${xml}</Relationships>`;
  const repeatHeader = (name: string, number: number) =>
    `<definedName name="_xlnm.Print_Titles" localSheetId="${number - 1}">'${name}'!$1:$1</definedName>`;
  return [
    [
      '[Content_Types].xml',
      `${XML}<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
        '<Default Extension="xml" ContentType="application/xml"/>' +
        `${part('xl/workbook.xml', 'sheet.main')}${part('xl/styles.xml', 'styles')}` +
        `${each((_, number) => part(sheetPath(number), 'worksheet'))}</Types>`,
    ],
    ['_rels/.rels', links(link('rId1', 'officeDocument', 'xl/workbook.xml'))],
    [
      'xl/workbook.xml',
      `${XML}<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>` +
        each((name, number) => `<sheet name="${name}" sheetId="${number}" r:id="rId${number}"/>`) +
        `</sheets><definedNames>${each(repeatHeader)}</definedNames></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      links(
        each((_, number) => link(`rId${number}`, 'worksheet', `worksheets/sheet${number}.xml`)) +
          link(`rId${names.length + 1}`, 'styles', 'styles.xml'),
      ),
    ],
    ['xl/styles.xml', stylesXml()],
  ];
}

function cellText(value: string): string {
  const fitted =
    value.length > LONGEST_CELL ? value.slice(0, LONGEST_CELL - CUT_SHORT.length) + CUT_SHORT : value;
  // Excel reads _x0041_ as A, so the underscore of such text is itself written that way.
  return escaped(fitted.replace(NOT_XML, '').replace(/_(?=x[\dA-F]{4}_)/gi, '_x005F_'));
}

/** In Latin characters, of which a Chinese one takes two: it is also two bytes longer in UTF-8. */
export const widthOf = (text: string) => (text.length + Buffer.byteLength(text)) / 2;

const linesIn = (text: string, width: number) =>
  text.split('\n').reduce((lines, line) => lines + Math.max(1, Math.ceil(widthOf(line) / (width - 2))), 0);

/** One sheet's XML, a row at a time. Strings are inline and never formulas, so nothing is held back. */
export class Worksheet {
  rows = 0;
  readonly #columns: { heading: string; width: number; letters: string }[];

  constructor(columns: { heading: string; width: number }[]) {
    this.#columns = columns.map(({ heading, width }, index) => ({
      heading,
      width,
      letters: columnLetters(index + 1),
    }));
  }

  start(): string {
    const widths = this.#columns.map(
      ({ width }, index) => `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
    );
    const headings = this.#columns.map(({ heading }) => heading);
    return (
      `${XML}<worksheet ${MAIN}><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr><sheetViews>` +
      '<sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>' +
      `</sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>${this.row(headings, () => 'heading')}`
    );
  }

  row(values: Value[], styleOf?: (column: number) => Style | undefined): string {
    const row = ++this.rows;
    let lines = 1;
    const cells = this.#columns.map(({ letters, width }, column) => {
      const value = values[column] ?? '';
      const style =
        styleOf?.(column) ?? (typeof value === 'string' && /^\s*[=+\-@\d]/.test(value) ? 'typed' : 'plain');
      const start = `<c r="${letters}${row}" s="${STYLE_IDS.get(style) ?? 0}"`;
      if (value === '') return `${start}/>`;
      if (typeof value === 'number') return `${start}><v>${value}</v></c>`;
      lines = Math.max(lines, linesIn(value, width));
      return `${start} t="inlineStr"><is><t xml:space="preserve">${cellText(value)}</t></is></c>`;
    });
    // LibreOffice does not fit rows to wrapped text as it opens the file, and would show one line of each.
    const height = Math.min(TALLEST_ROW, lines * LINE_POINTS + 5);
    return `<row r="${row}" ht="${height}" customHeight="1">${cells.join('')}</row>`;
  }

  end({ filter }: { filter: boolean }): string {
    return (
      `</sheetData>${filter ? `<autoFilter ref="A1:${this.#columns.at(-1)?.letters ?? 'A'}${this.rows}"/>` : ''}` +
      '<pageMargins left="0.4" right="0.4" top="0.5" bottom="0.5" header="0.3" footer="0.3"/>' +
      '<pageSetup paperSize="8" orientation="landscape" fitToHeight="0"/></worksheet>'
    );
  }
}
