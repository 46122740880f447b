import { createLexicon, type Occurrence } from './lexicon.js';
import { type Match, matchesOf, type Scanned } from './match.js';
import { type Glyph, spell } from './glyph.js';
import { EDGE, NUMBER, type Pattern, type Words } from './pattern.js';

/** A sentence of normalised copy. A question stays with the sentence that answers it. */
export interface Sentence {
  text: string;
  glyphs: Glyph[];
  /** What each of the patterns that were asked for matched here. */
  matches: Map<Pattern, Match[]>;
}

/** The word classes that change how every pattern is matched. */
interface Grammar {
  negator: Pattern;
  filler: Pattern;
}

/** Copy with no full stop is read in pieces, which overlap so that no phrase is cut. */
const LONGEST_SENTENCE = 400;
const OVERLAP = 80;
/** The topic of `A & B` may stand this many sentences before or after. */
const TOPIC_BEFORE = 2;
const TOPIC_AFTER = 1;
const WINDOW = TOPIC_BEFORE + 1 + TOPIC_AFTER;

function* sentencesOf(glyphs: Glyph[]): Generator<Glyph[]> {
  let start = 0;
  for (let end = 1; end <= glyphs.length; end++) {
    const ended = end === glyphs.length || glyphs[end - 1]?.char === '。';
    if (!ended && end - start < LONGEST_SENTENCE) continue;
    yield glyphs.slice(start, end);
    start = ended ? end : end - OVERLAP;
  }
}

/** A guess at how often a set's words turn up: short words are common. */
const commonness = ({ words }: Words) =>
  words.reduce((sum, word) => sum + (word === EDGE || word === NUMBER ? 10 : 12 ** (1 - word.length)), 0);

/** The rarest sets of which every match must hold one, or null if the pattern needs no word. */
function triggersOf(pattern: Pattern, costs: number[]): Words[] | null {
  if (pattern.kind === 'words') return [pattern];
  if (pattern.kind === 'on-topic') return triggersOf(pattern.part, costs);
  if (pattern.kind !== 'sequence' && pattern.kind !== 'choice') return null;
  const parts = pattern.parts.map((part) => triggersOf(part, costs));
  const needed = parts.filter((sets) => sets !== null);
  if (pattern.kind === 'choice') return needed.length === parts.length ? needed.flat() : null;
  const cost = (sets: Words[]) => sets.reduce((sum, { id }) => sum + (costs[id] ?? 0), 0);
  return needed.sort((a, b) => cost(a) - cost(b))[0] ?? null;
}

const branchesOf = (pattern: Pattern): Pattern[] =>
  pattern.kind === 'choice' ? pattern.parts.flatMap(branchesOf) : [pattern];

/** Finds all `patterns` in one pass, trying on each sentence only those whose rarest words are in it. */
export function createReader(patterns: Pattern[], { negator, filler }: Grammar, wordSets: Words[]) {
  const scan = createLexicon(wordSets);
  const costs = wordSets.map(commonness);
  const triggered = wordSets.map((): { pattern: Pattern; branch: Pattern; triedAt: number }[] => []);
  for (const pattern of new Set(patterns))
    for (const branch of branchesOf(pattern)) {
      const attempt = { pattern, branch, triedAt: 0 };
      for (const { id } of triggersOf(branch, costs) ?? []) triggered[id]?.push(attempt);
    }

  // Stamping with a count of the sentences read spares clearing these tables for each one.
  const tables = Array.from({ length: WINDOW }, () => new Float64Array(wordSets.length));
  let count = 0;

  function open(glyphs: Glyph[], window: Scanned[]) {
    const now = ++count;
    const seenAt = tables[now % WINDOW] ?? new Float64Array(wordSets.length);
    const text = spell(glyphs);
    const occurrences = scan(text, glyphs);
    const present: number[] = [];
    for (const { sets } of occurrences)
      for (const id of sets)
        if (seenAt[id] !== now) {
          seenAt[id] = now;
          present.push(id);
        }
    const bySet = new Map<number, Occurrence[]>();
    const scanned: Scanned = {
      text,
      negators: new Set(),
      fillers: new Map(),
      has: ({ id }) => seenAt[id] === now,
      isNear: (topic) => window.some((sentence) => matchesOf(topic, sentence).length > 0),
      occurrencesOf({ id }) {
        if (seenAt[id] !== now) return [];
        let found = bySet.get(id);
        if (!found) bySet.set(id, (found = occurrences.filter(({ sets }) => sets.includes(id))));
        return found;
      },
    };
    for (const { end } of matchesOf(negator, scanned)) scanned.negators.add(end);
    scanned.fillers = new Map(matchesOf(filler, scanned).map(({ start, end }) => [end, start]));
    window.push(scanned);

    return (): Sentence => {
      const matches = new Map<Pattern, Match[]>();
      for (const id of present)
        for (const attempt of triggered[id] ?? []) {
          if (attempt.triedAt === now) continue;
          attempt.triedAt = now;
          const found = matchesOf(attempt.branch, scanned);
          if (found.length > 0)
            matches.set(attempt.pattern, found.concat(matches.get(attempt.pattern) ?? []));
        }
      return { text, glyphs, matches };
    };
  }

  return (glyphs: Glyph[]): Sentence[] => {
    const pieces = [...sentencesOf(glyphs)];
    const window: Scanned[] = [];
    const waiting = pieces.slice(0, TOPIC_AFTER).map((piece) => open(piece, window));
    return pieces.flatMap((_, index) => {
      if (index > TOPIC_BEFORE) window.shift();
      const ahead = pieces[index + TOPIC_AFTER];
      if (ahead) waiting.push(open(ahead, window));
      return waiting.shift()?.() ?? [];
    });
  };
}
