import { MAX_PAGES } from '../limits.js';
import type { Manuscript } from '../manuscript.js';
import { bufferOf, damaged, tooLarge } from '../upload.js';
import { readPage, type Line, type PageContent } from './page.js';
import { inColumns, joint, runsOn, type SetLine } from './paragraphs.js';
import { withPdf } from './pdfium.js';

const MARGIN = 0.12;
const PAGE_NUMBER = /^[-—–\s]*(第\s*)?\d{1,3}(\s*页)?([\s,，/]*共?\s*\d{1,3}(\s*页)?)?[-—–\s]*$/;

function marginOf({ baseline, angle }: Line, { height }: PageContent) {
  if (angle !== 0) return undefined;
  return baseline < height * MARGIN ? 'footer' : baseline > height * (1 - MARGIN) ? 'header' : undefined;
}

/** Page numbers and running heads would otherwise land in the middle of a paragraph that spans two pages. */
function withoutRunningHeads(pages: PageContent[]) {
  const keyOf = (line: Line) => `${Math.round(line.baseline / 4)} ${line.text}`;
  const counts = new Map<string, number>();
  for (const page of pages) {
    for (const key of new Set(page.lines.map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }

  const heads = new Map<string, { text: string; page: number; part: 'header' | 'footer' }>();
  const bodies = pages.map((content, index) => {
    const baselines = content.lines.map(({ baseline }) => baseline).sort((a, b) => a - b);
    return content.lines.filter((line) => {
      const part = marginOf(line, content);
      if (!part) return true;
      const outermost = line.baseline === baselines.at(part === 'footer' ? 0 : -1);
      if (outermost && PAGE_NUMBER.test(line.text)) return false;
      if ((counts.get(keyOf(line)) ?? 0) < Math.max(2, pages.length / 3)) return true;
      if (!heads.has(line.text)) heads.set(line.text, { text: line.text, page: index + 1, part });
      return false;
    });
  });
  return { bodies, heads: [...heads.values()] };
}

/** The type size that most of the characters are set in. */
function bodySize(lines: Line[]): number {
  const characters = new Map<number, number>();
  for (const { size, text } of lines) {
    characters.set(Math.round(size), (characters.get(Math.round(size)) ?? 0) + text.length);
  }
  return [...characters].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

export async function readPdf(bytes: Uint8Array, manuscript: Manuscript): Promise<void> {
  // PDFium repairs what it can, and would give the first pages of a cut-off download as the whole.
  if (!bufferOf(bytes).subarray(-65_536).includes('%%EOF')) throw damaged('its end is missing');
  const pages = await withPdf(bytes, (pdf) => {
    if (pdf.pageCount > MAX_PAGES) throw tooLarge(MAX_PAGES, 'pages');
    let length = 0;
    return Array.from({ length: pdf.pageCount }, (_, index) => {
      const content = pdf.withPage(index + 1, (page) =>
        readPage(pdf, page, (more) => manuscript.expect(length + more)),
      );
      for (const { text } of content.lines) length += text.length;
      return content;
    });
  });

  const { bodies, heads } = withoutRunningHeads(pages);
  const usual = bodySize(bodies.flat());
  let previous: SetLine | undefined;
  for (const [index, { scanned, unread, annotations }] of pages.entries()) {
    const page = index + 1;
    if (scanned) previous = undefined;
    const lines = inColumns(bodies[index] ?? []);
    for (const [position, line] of lines.entries()) {
      if (previous && runsOn(previous, line)) {
        manuscript.verbatim(joint(previous, line) + line.text, { page });
      } else {
        const next = lines[position + 1];
        const heading = line.size > 1.2 * usual && !(next && runsOn(line, next));
        manuscript.paragraph(line.text, { page }, heading ? 1 : undefined);
      }
      previous = line;
    }
    for (const words of annotations) manuscript.paragraph(words, { page, part: 'annotation' });
    if (scanned || annotations.length > 0) previous = undefined;

    if (scanned) manuscript.scan({ label: `第${page}页（扫描件或图片）`, page });
    else for (const what of unread) manuscript.unread(what, { page });
  }
  for (const { text, ...place } of heads) manuscript.paragraph(text, place);
}
