import type { Severity } from '#src/domain/category.js';
import type { Span } from '#src/domain/finding.js';

/** `number` is that of a finding. A doubt has none. */
export interface Mark extends Span {
  tone: Severity | 'doubt' | 'plain';
  number?: number;
  active?: boolean;
}

const STRONGEST_FIRST: Mark['tone'][] = ['high', 'medium', 'doubt', 'low', 'plain'];

/** Long copy in blocks that end with a line or a sentence, so that only those in view need laying out. */
export const blocksOf = (text: string) =>
  Array.from(text.matchAll(/[^]{1,1500}(?:[^\n]{0,1500}(?:\n|$)|[^\n]{0,300}?[。！？])?/gu), (match) => ({
    text: match[0],
    offset: match.index,
  }));

/** A block, cut wherever a mark starts or ends. Marks may overlap: each piece lists its own, strongest first. */
export function piecesOf(text: string, offset: number, marks: Mark[]) {
  const ends = marks.flatMap(({ start, end }) => [start - offset, end - offset]);
  const cuts = [...new Set([0, text.length, ...ends])]
    .filter((cut) => cut >= 0 && cut <= text.length)
    .sort((a, b) => a - b);
  const ranked = marks.toSorted((a, b) => STRONGEST_FIRST.indexOf(a.tone) - STRONGEST_FIRST.indexOf(b.tone));
  return cuts.slice(1).map((to, index) => {
    const from = cuts[index] ?? 0;
    const covering = ranked.filter(({ start, end }) => start <= offset + from && offset + to <= end);
    const closing = covering.flatMap(({ end, number }) => (end === offset + to ? (number ?? []) : []));
    return { text: text.slice(from, to), covering, closing };
  });
}
