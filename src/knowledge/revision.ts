import type { Changes, Diff } from '../domain/changes.js';
import { type Finding, findingId, type Span } from '../domain/finding.js';
import { spanOf } from '../domain/spans.js';
import { textDiff } from './diff.js';

interface Version {
  text: string;
  findings: Finding[];
}

/** Returns a function that gives where a span of the earlier text lies in the later, with what replaced it. */
function placesAfter(diff: Diff, length: number): (span: Span) => Span {
  const [starts, ends] = [new Uint32Array(length), new Uint32Array(length)];
  let [from, to] = [0, 0];
  diff.forEach(({ change, text: { length: size } }, index) => {
    const next = diff[index + 1];
    const replacement = next?.change === 'added' ? next.text.length : 0;
    for (let at = 0; change !== 'added' && at < size; at++, from++)
      [starts[from], ends[from]] = change === 'same' ? [to + at, to + at + 1] : [to, to + replacement];
    if (change !== 'removed') to += size;
  });
  return ({ start, end }) => ({ start: starts[start] ?? 0, end: ends[end - 1] ?? 0 });
}

/** Pairs off, in text order, the findings of two versions that have the same key. */
function pairBy(earlier: Set<Finding>, later: Set<Finding>, keyOf: (finding: Finding) => string): void {
  const waiting = new Map<string, Finding[]>();
  for (const finding of [...later].reverse()) {
    const alike = waiting.get(keyOf(finding)) ?? [];
    alike.push(finding);
    waiting.set(keyOf(finding), alike);
  }
  for (const finding of earlier) {
    const twin = waiting.get(keyOf(finding))?.pop();
    if (twin && later.delete(twin)) earlier.delete(finding);
  }
}

/** A breach that was only reworded is still there: one of its kind stands where it stood. */
function pairInPlace(earlier: Set<Finding>, later: Set<Finding>, placeOf: (span: Span) => Span): void {
  const standing = new Map<string, Finding>();
  for (const finding of later)
    for (let at = finding.start ?? 0; at < (finding.end ?? 0); at++)
      standing.set(`${finding.category}/${at}`, finding);
  for (const finding of earlier) {
    const span = spanOf(finding);
    const { start, end } = span ? placeOf(span) : { start: 0, end: 0 };
    for (let at = start; at < end && earlier.has(finding); at++) {
      const twin = standing.get(`${finding.category}/${at}`);
      if (!twin) continue;
      later.delete(twin);
      earlier.delete(finding);
    }
  }
}

/**
 * Holds a resubmission against its last round. A model may pass today what it flagged yesterday, so its
 * finding on words that are still there is not called fixed: it remains, and is also given as `overlooked`.
 */
export function compareVersions(earlier: Version, later: Version, isCleared: (finding: Finding) => boolean) {
  const diff = textDiff(earlier.text, later.text);
  const placeOf = placesAfter(diff, earlier.text.length);
  const [gone, added] = [new Set(earlier.findings), new Set(later.findings)];
  pairInPlace(gone, added, placeOf);
  pairBy(gone, added, ({ category, ruleId, quote }) => (quote === null ? ruleId : `${category}/${quote}`));

  const overlooked = [...gone].flatMap((finding) => {
    const before = finding.source === 'model' ? spanOf(finding) : null;
    const span = before && placeOf(before);
    if (!span || later.text.slice(span.start, span.end) !== finding.quote) return [];
    const moved = { ...finding, ...span, id: findingId(finding.ruleId, span), location: null };
    if (isCleared(moved)) return [];
    gone.delete(finding);
    return [moved];
  });
  const remaining = [...later.findings.filter((finding) => !added.has(finding)), ...overlooked];
  const changes: Changes = { fixed: [...gone], remaining, added: [...added] };
  return { changes, diff, overlooked };
}
