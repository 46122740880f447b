import { Severity } from '../domain/category.js';
import type { Span } from '../domain/finding.js';
import type { Rule } from '../domain/rule.js';

export interface Hit extends Span {
  rule: Rule;
  weight: number;
}

/** Merging stops here, so that a highlight stays a phrase. */
const LONGEST_MERGED = 24;

const rank = ({ rule }: Hit) => Severity.options.indexOf(rule.severity);

/** Graver first, then the one whose pattern matched more of the words, then the tighter. */
const byStrength = (a: Hit, b: Hit) =>
  rank(a) - rank(b) ||
  b.weight - a.weight ||
  a.end - a.start - (b.end - b.start) ||
  a.start - b.start ||
  (a.rule.id < b.rule.id ? -1 : 1);

/** One hit for each phrase, in text order. A weaker hit of the same category widens the one that it overlaps. */
export function mergeHits<H extends Hit>(hits: H[]): H[] {
  const owners = new Map<number, H>();
  const kept: H[] = [];
  for (const hit of hits.toSorted(byStrength)) {
    const rivals = new Set<H>();
    for (let at = hit.start; at < hit.end; at++) {
      const owner = owners.get(at);
      if (owner) rivals.add(owner);
    }
    const [rival] = rivals;
    const winner = rival ?? { ...hit };
    if (rival) {
      const start = Math.min(rival.start, hit.start);
      const end = Math.max(rival.end, hit.end);
      if (rivals.size > 1 || rival.rule.category !== hit.rule.category || end - start > LONGEST_MERGED)
        continue;
      Object.assign(rival, { start, end });
    } else kept.push(winner);
    for (let at = hit.start; at < hit.end; at++) owners.set(at, winner);
  }
  return kept.sort((a, b) => a.start - b.start);
}
