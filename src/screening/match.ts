import type { Span } from '../domain/finding.js';
import type { Allowance } from './allowance.js';
import type { Occurrence } from './lexicon.js';
import type { Pattern, Words } from './pattern.js';

export interface Match extends Span {
  /** How many characters the pattern's own words matched, as opposed to its gaps. */
  weight: number;
}

/** A sentence, ready for patterns to be tried on it. */
export interface Scanned {
  text: string;
  allowance: Allowance;
  hasSet(id: number): boolean;
  occurrencesOf(words: Words): Occurrence[];
  /** Whether this sentence or one close to it holds the pattern. */
  isNear(topic: Pattern): boolean;
  /** Where negating words end. */
  negators: Set<number>;
  /** Where each filler word starts, by where it ends. */
  fillers: Map<number, number>;
}

/** The best partial match that ends at each position, in order, or null before the first word. */
type Progress = Match[] | null;

/** A gap may not end this soon after a negator in it, so 收益 ~4 保证 does not match 收益无法保证. */
const NEGATOR_REACH = 4;
const MOST_FILLERS = 3;
/** What it costs to keep one partial match. */
const STEPS = 8;

/** Where the match that ends at `end` stands, or would. */
function placeOf(end: number, matches: Match[]): number {
  let [low, high] = [0, matches.length];
  if (high === 0 || (matches[high - 1]?.end ?? 0) < end) return high;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((matches[middle]?.end ?? 0) < end) low = middle + 1;
    else high = middle;
  }
  return low;
}

function keep(matches: Match[], start: number, end: number, weight: number): void {
  const at = placeOf(end, matches);
  const rival = at < matches.length ? matches[at] : undefined;
  if (!rival) matches.push({ start, end, weight });
  else if (rival.end !== end) matches.splice(at, 0, { start, end, weight });
  else if (weight > rival.weight || (weight === rival.weight && start > rival.start))
    matches[at] = { start, end, weight };
}

function keepAll(matches: Match[], more: Match[]): void {
  for (const { start, end, weight } of more) keep(matches, start, end, weight);
}

const listed = (progress: Progress, { text }: Scanned): Match[] =>
  progress ?? Array.from({ length: text.length + 1 }, (_, at) => ({ start: at, end: at, weight: 0 }));

/** The partial match that ends at `start`, or would but for a few filler words. */
function reaching(start: number, matches: Match[], sentence: Scanned): Match | undefined {
  let at: number | undefined = start;
  for (let skipped = 0; at !== undefined && skipped <= MOST_FILLERS; skipped++) {
    const place = placeOf(at, matches);
    if (place < matches.length && matches[place]?.end === at) return matches[place];
    if (place === 0) break;
    at = sentence.fillers.get(at);
  }
  return undefined;
}

/** A gap need not reach beyond the last place where the words after it begin. */
function lastStartOf(following: Pattern | undefined, sentence: Scanned): number {
  if (following?.kind !== 'words') return sentence.text.length;
  let last = -1;
  for (const { start } of sentence.occurrencesOf(following)) last = Math.max(last, start);
  return last;
}

/** All partial matches move forward together. Nothing backtracks, so the work is steps × characters. */
function advance(pattern: Pattern, from: Progress, sentence: Scanned, following?: Pattern): Progress {
  if (pattern.kind === 'sequence') {
    let progress = from;
    let done = 0;
    for (const part of pattern.parts) {
      progress = advance(part, progress, sentence, pattern.parts[++done]);
      if (progress?.length === 0) break;
    }
    return progress;
  }
  const next: Match[] = [];
  const partials = from?.length ?? 0;
  sentence.allowance.spend(STEPS * (1 + partials * (pattern.kind === 'gap' ? pattern.length : 1)));
  switch (pattern.kind) {
    case 'words':
      for (const { start, end } of sentence.occurrencesOf(pattern)) {
        const before = from && reaching(start, from, sentence);
        if (!from) keep(next, start, end, end - start);
        else if (before) keep(next, before.start, end, before.weight + end - start);
      }
      break;
    case 'choice':
      for (const part of pattern.parts)
        if (couldMatch(part, sentence)) keepAll(next, listed(advance(part, from, sentence), sentence));
      break;
    case 'optional':
      if (!couldMatch(pattern.part, sentence)) return from;
      keepAll(next, listed(from, sentence));
      keepAll(next, listed(advance(pattern.part, from, sentence), sentence));
      break;
    case 'on-topic': {
      const progress = advance(pattern.part, from, sentence);
      return !progress || (progress.length > 0 && sentence.isNear(pattern.topic)) ? progress : next;
    }
    case 'gap': {
      const furthest = lastStartOf(following, sentence);
      for (const match of listed(from, sentence)) {
        if (match.end > furthest) break;
        keep(next, match.start, match.end, match.weight);
        const last = Math.min(match.end + pattern.length, furthest);
        for (let end = match.end + 1, negatedUntil = 0; end <= last; end++) {
          const char = sentence.text[end - 1];
          if (char === ',' || char === '?') {
            if (!pattern.crossesClauses) break;
            negatedUntil = 0;
          } else if (sentence.negators.has(end)) negatedUntil = end + NEGATOR_REACH;
          if (end > negatedUntil) keep(next, match.start, end, match.weight);
        }
      }
      break;
    }
    case 'not-before':
    case 'not-after': {
      if (!sentence.hasSet(pattern.words.id)) return from;
      const side = pattern.kind === 'not-before' ? 'start' : 'end';
      const barred = new Set(sentence.occurrencesOf(pattern.words).map((word) => word[side]));
      return listed(from, sentence).filter(({ end }) => !barred.has(end));
    }
  }
  return next;
}

/** Whether the sentence has the words that the pattern needs, in whatever order. */
export function couldMatch(pattern: Pattern, sentence: Scanned): boolean {
  if (pattern.kind === 'words') return sentence.hasSet(pattern.id);
  if (pattern.kind === 'on-topic') return couldMatch(pattern.part, sentence);
  if (pattern.kind === 'sequence') {
    for (const part of pattern.parts) if (!couldMatch(part, sentence)) return false;
  } else if (pattern.kind === 'choice') {
    for (const part of pattern.parts) if (couldMatch(part, sentence)) return true;
    return false;
  }
  return true;
}

/** The best match that ends at each position. They may overlap. */
export function matchesOf(pattern: Pattern, sentence: Scanned): Match[] {
  sentence.allowance.spend(STEPS);
  return advance(pattern, null, sentence)?.filter(({ weight }) => weight > 0) ?? [];
}
