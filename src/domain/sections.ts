import type { Span } from './finding.js';

/** Short enough for a small model to read closely and to rewrite in one reply. */
export const SECTION_LENGTH = 3000;

const BREAKS = [/\n/g, /[。！？!?；;]/g, /[，,、\s]/g, /[^\ud800-\udbff]/g];

/** Consecutive spans that cover the text, each cut at the strongest break in its second half. */
export function sectionsOf(text: string, length = SECTION_LENGTH): Span[] {
  const sections: Span[] = [];
  let start = 0;
  while (text.length - start > length) {
    const middle = start + Math.ceil(length / 2);
    const half = text.slice(middle, start + length);
    const cut = BREAKS.map((mark) => [...half.matchAll(mark)].at(-1)?.index).find((at) => at !== undefined);
    const end = cut === undefined ? start + length : middle + cut + 1;
    sections.push({ start, end });
    start = end;
  }
  return [...sections, { start, end: text.length }];
}
