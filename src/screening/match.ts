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

/** The best partial match that ends at each position, or `anywhere` before the first word. */
type Progress = Map<number, Match> | 'anywhere';

/** A gap may not end this soon after a negator in it, so 收益 ~4 保证 does not match 收益无法保证. */
const NEGATOR_REACH = 4;
const MOST_FILLERS = 3;
/** What it costs to keep one partial match. */
const STEPS = 8;

function keep(progress: Map<number, Match>, match: Match): void {
  const rival = progress.get(match.end);
  if (!rival || match.weight > rival.weight || (match.weight === rival.weight && match.start > rival.start))
    progress.set(match.end, match);
}

function listed(progress: Progress, { text }: Scanned): Iterable<Match> {
  if (progress !== 'anywhere') return progress.values();
  return Array.from({ length: text.length + 1 }, (_, at) => ({ start: at, end: at, weight: 0 }));
}

/** The partial match that ends at `start`, or would but for a few filler words. */
function reaching(start: number, progress: Map<number, Match>, sentence: Scanned): Match | undefined {
  for (
    let at: number | undefined = start, skipped = 0;
    at !== undefined && skipped <= MOST_FILLERS;
    skipped++
  ) {
    const match = progress.get(at);
    if (match) return match;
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
      if (progress !== 'anywhere' && progress.size === 0) break;
    }
    return progress;
  }
  const next = new Map<number, Match>();
  const partials = from === 'anywhere' ? 0 : from.size;
  sentence.allowance.spend(STEPS * (1 + partials * (pattern.kind === 'gap' ? pattern.length : 1)));
  switch (pattern.kind) {
    case 'words':
      for (const { start, end } of sentence.occurrencesOf(pattern)) {
        const before = from === 'anywhere' ? { start, weight: 0 } : reaching(start, from, sentence);
        if (before) keep(next, { start: before.start, end, weight: before.weight + end - start });
      }
      break;
    case 'choice':
      for (const part of pattern.parts)
        if (couldMatch(part, sentence))
          for (const match of listed(advance(part, from, sentence), sentence)) keep(next, match);
      break;
    case 'optional':
      if (!couldMatch(pattern.part, sentence)) return from;
      for (const progress of [from, advance(pattern.part, from, sentence)])
        for (const match of listed(progress, sentence)) keep(next, match);
      break;
    case 'on-topic': {
      const progress = advance(pattern.part, from, sentence);
      return progress === 'anywhere' || (progress.size > 0 && sentence.isNear(pattern.topic))
        ? progress
        : next;
    }
    case 'gap': {
      const furthest = lastStartOf(following, sentence);
      for (const match of listed(from, sentence)) {
        if (match.end > furthest) continue;
        keep(next, match);
        const last = Math.min(match.end + pattern.length, furthest);
        for (let end = match.end + 1, negatedUntil = 0; end <= last; end++) {
          const char = sentence.text[end - 1];
          if (char === ',' || char === '?') {
            if (!pattern.crossesClauses) break;
            negatedUntil = 0;
          } else if (sentence.negators.has(end)) negatedUntil = end + NEGATOR_REACH;
          if (end > negatedUntil) keep(next, { start: match.start, end, weight: match.weight });
        }
      }
      break;
    }
    case 'not-before':
    case 'not-after': {
      if (!sentence.hasSet(pattern.words.id)) return from;
      const side = pattern.kind === 'not-before' ? 'start' : 'end';
      const barred = new Set(sentence.occurrencesOf(pattern.words).map((word) => word[side]));
      for (const match of listed(from, sentence)) if (!barred.has(match.end)) keep(next, match);
    }
  }
  return next;
}

/** Whether the sentence has the words that the pattern needs, in whatever order. */
function couldMatch(pattern: Pattern, sentence: Scanned): boolean {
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
  const matches: Match[] = [];
  sentence.allowance.spend(STEPS);
  if (couldMatch(pattern, sentence))
    for (const match of listed(advance(pattern, 'anywhere', sentence), sentence))
      if (match.weight > 0) matches.push(match);
  return matches;
}
