import { Parser } from 'htmlparser2';
import type { Place } from '../domain/document.js';
import { decodeText } from './decode.js';
import { MAX_NESTING } from './limits.js';
import type { Manuscript } from './manuscript.js';
import { tooLarge } from './upload.js';

const BLOCKS = new Set(
  `address article aside blockquote body br button caption center dd details div dl dt fieldset figcaption
   figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main marquee nav ol option p pre section summary
   table td text textarea th title tr ul`.split(/\s+/),
);
const NOT_COPY = new Set(['script', 'style', 'template', 'rt', 'rp']);
const UNREAD = new Map([
  ['img', '图片'],
  ['image', '图片'],
  ['canvas', '图片'],
  ['video', '视频'],
  ['audio', '音频'],
  ['mpvoice', '音频'],
  ['iframe', '内嵌页面'],
  ['frame', '内嵌页面'],
  ['embed', '嵌入对象'],
  ['object', '嵌入对象'],
]);
/** Blanks make a paragraph's source longer than its text, but not by more than this. */
const MOST_SOURCE_A_CHARACTER = 20;
const BACKGROUND_PICTURE = /background(-image)?\s*:[^;:]*url\(/i;
const BETWEEN_CHINESE = /(?<=[\u3000-\u9FFF\uFF00-\uFFEF])\n(?=[\u3000-\u9FFF\uFF00-\uFFEF])/g;

/** As a browser shows it: a line break in the source is a space, or nothing between Chinese characters. */
const collapsed = (source: string) =>
  source
    .replace(/[ \t\r\n\u00A0]+/g, (blank) => (/[\r\n]/.test(blank) ? '\n' : ' '))
    .replace(BETWEEN_CHINESE, '')
    .replaceAll('\n', ' ')
    .trim();

/** Hidden elements are read too: a saved WeChat article stays hidden until its script has run. */
export function readHtml(bytes: Uint8Array, manuscript: Manuscript): void {
  const open: string[] = [];
  const tables: Required<Pick<Place, 'number' | 'row' | 'column'>>[] = [];
  let tableCount = 0;
  let paragraphs = 0;
  let skipping = 0;
  let pending = '';
  let title = '';

  const place = (): Place => {
    const table = tables.at(-1);
    return table?.column ? { part: 'table', ...table } : { paragraph: paragraphs + 1 };
  };

  function endParagraph() {
    const source = pending;
    pending = '';
    if (source.trim() === '') return;
    if (open.at(-1) === 'title' && !open.includes('svg')) {
      title = collapsed(source);
      return;
    }
    const level = open.findLast((tag) => /^h[1-6]$/.test(tag))?.[1];
    for (const words of (open.includes('pre') ? source.split('\n') : [source]).map(collapsed)) {
      if (words === '') continue;
      const at = place();
      manuscript.paragraph(words, at, level ? Number(level) : undefined);
      if (at.paragraph) paragraphs++;
    }
  }

  new Parser({
    onopentag(tag, attributes) {
      if (BLOCKS.has(tag)) endParagraph();
      if (open.push(tag) > MAX_NESTING)
        throw tooLarge(MAX_NESTING, 'levels of nested elements', 'Use a PDF.');
      if (NOT_COPY.has(tag)) skipping++;
      if (skipping > 0) return;

      const table = tables.at(-1);
      if (tag === 'table') tables.push({ number: ++tableCount, row: 0, column: 0 });
      else if (table && tag === 'tr') Object.assign(table, { row: table.row + 1, column: 0 });
      else if (table && (tag === 'td' || tag === 'th')) table.column++;
      else if (tag === 'input' && attributes.type !== 'hidden') {
        pending += ` ${[attributes.value, attributes.placeholder].find(Boolean) ?? ''} `;
      }

      const unread = UNREAD.get(tag) ?? (BACKGROUND_PICTURE.test(attributes.style ?? '') && '背景图片');
      if (unread) {
        const before = pending.trim() === '' && !table;
        if (!before) manuscript.unread(unread, place());
        else manuscript.unread(paragraphs ? `第${paragraphs}段之后的${unread}` : `开头的${unread}`, {});
      }
    },
    ontext(text) {
      if (skipping === 0) pending += text;
      manuscript.expect(pending.length / MOST_SOURCE_A_CHARACTER);
    },
    onclosetag(tag) {
      if (BLOCKS.has(tag)) endParagraph();
      open.pop();
      if (NOT_COPY.has(tag)) skipping--;
      else if (tag === 'table' && skipping === 0) tables.pop();
    },
  }).end(decodeText(bytes));
  endParagraph();

  // The title is copy (it is what a shared link shows), but most pages repeat it as their heading.
  // Only a whole line counts as a repeat: within a longer one the same words may be denied.
  if (!manuscript.finish().text.split('\n').includes(title)) manuscript.paragraph(title, { part: 'title' });
}
