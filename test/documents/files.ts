import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { ZipFile } from 'yazl';
import { columnLetters } from '../../src/domain/document.js';

export const upload = (name, content) => ({ name, bytes: Buffer.from(content) });

export function zipOf(parts) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(parts)) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return buffer(zip.outputStream);
}

/** Each link is [type, target], and has the id rId1, rId2 and so on. */
export const links = (...all) =>
  `<Relationships>${all
    .map(([type, target], at) => `<Relationship Id="rId${at + 1}" Type="rel/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

export const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
export const paragraph = (text, settings = '') => `<w:p><w:pPr>${settings}</w:pPr>${run(text)}</w:p>`;

/** `parts` holds the content of further parts by their name, such as footer1 or styles. */
export async function docx(body, parts = {}) {
  const names = Object.keys(parts);
  const bytes = await zipOf({
    '_rels/.rels': links(['officeDocument', 'word/document.xml']),
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': links(...names.map((name) => [name.replace(/\d+$/, ''), `${name}.xml`])),
    ...Object.fromEntries(names.map((name) => [`word/${name}.xml`, `<w:part>${parts[name]}</w:part>`])),
  });
  return { name: 'ad.docx', bytes };
}

/** A cell is a string, or `{attributes, xml}` for any other kind. */
function sheetXml({ rows, after = '' }) {
  const cell = (value, reference) =>
    typeof value === 'string'
      ? `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`
      : `<c r="${reference}" ${value.attributes ?? ''}>${value.xml}</c>`;
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, `${columnLetters(column + 1)}${at + 1}`)).join('')}</row>`;
  return `<worksheet><sheetData>${rows.map(row).join('')}</sheetData>${after}</worksheet>`;
}

export async function xlsx(sheets, { strings = '', styles = '', parts = {} } = {}) {
  const entries = sheets.map(
    ({ name = 'Sheet1', state = 'visible' }, at) =>
      `<sheet name="${name}" state="${state}" r:id="rId${at + 1}"/>`,
  );
  const bytes = await zipOf({
    '_rels/.rels': links(['officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': `<workbook><sheets>${entries.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      ...sheets.map((_, at) => ['worksheet', `/xl/sheet${at}.xml`]),
      ['sharedStrings', 'strings.xml'],
      ['styles', 'styles.xml'],
    ),
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/sheet${at}.xml`, sheetXml(sheet)])),
    ...parts,
  });
  return { name: 'list.xlsx', bytes };
}

/** Draws a line of text on an A4 page, measured in points from the bottom left. */
export const drawn = (text, x, y, size = 10) =>
  `BT /F ${size} Tf ${x} ${y} Td <${Buffer.from(text, 'utf16le').swap16().toString('hex')}> Tj ET\n`;

export const PICTURE = 'q 400 0 0 300 50 100 cm BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 40> EI Q\n';

/** A PDF whose pages have these drawing commands. */
export function pdf(pages, trailer = '') {
  const font =
    '<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font' +
    '/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 4>>>>]>>';
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}]>>`,
    font,
    ...pages.flatMap((content, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * at} 0 R>>`,
      `<</Length ${content.length}>>stream\n${content}\nendstream`,
    ]),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, at) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  });
  const end = `trailer<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return upload('ad.pdf', file + table + end);
}

export const picture = (width, height, shapes = '') =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="white"/>${shapes}</svg>`,
    ),
  )
    .png()
    .toBuffer();
