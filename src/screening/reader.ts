import type { Allowance } from './allowance.js';
import type { Glyph } from './glyph.js';
import { createLexicon } from './lexicon.js';
import { type Match, matchesOf } from './match.js';
import { EDGE, NUMBER, type Pattern, type Words } from './pattern.js';
import { type Reading, Sentence } from './sentence.js';

export interface Sighting {
  sentence: Sentence;
  matches: Match[];
}

export interface ReadCopy {
  sentences: Sentence[];
  /** Where each of the patterns that are always looked for matched. */
  sightings: Map<Pattern, Sighting[]>;
}

/** Copy with no full stop is read in pieces, which overlap so that no phrase is cut. */
const LONGEST_SENTENCE = 400;
const OVERLAP = 80;
/** How much of the lines on each side of a line break is read again as one. */
const BRIDGE = 16;
/** A phrase that runs over a line break must be nearly all the pattern's own words. */
const TIGHT = 0.7;

function sentencesOf(glyphs: Glyph[]): Glyph[][] {
  const pieces: Glyph[][] = [];
  for (let start = 0, end = 1; end <= glyphs.length; end++) {
    const ended = end === glyphs.length || glyphs[end - 1]?.char === '。';
    if (!ended && end - start < LONGEST_SENTENCE) continue;
    pieces.push(glyphs.slice(start, end));
    start = ended ? end : end - OVERLAP;
  }
  return pieces;
}

/** A guess at how often a set's words turn up: short words are common. */
function commonness({ words }: Words): number {
  let sum = 0;
  for (const word of words) sum += word === EDGE || word === NUMBER ? 10 : 1 / 12 ** (word.length - 1);
  return sum;
}

/** Lists of word sets, rarest first. A sentence can match only if it has a set from every list. */
function needsOf(pattern: Pattern, costs: number[]): number[][] {
  if (pattern.kind === 'words') return [[pattern.id]];
  if (pattern.kind === 'on-topic') return needsOf(pattern.part, costs);
  if (pattern.kind !== 'sequence' && pattern.kind !== 'choice') return [];
  const parts = pattern.parts.map((part) => needsOf(part, costs));
  if (pattern.kind === 'choice')
    return parts.every(({ length }) => length > 0) ? [parts.flatMap(([rarest = []]) => rarest)] : [];
  const cost = (ids: number[]) => ids.reduce((sum, id) => sum + (costs[id] ?? 0), 0);
  return parts.flat().sort((a, b) => cost(a) - cost(b));
}

/** Ends each list where lists of needs are laid end to end. An empty list ends them all. */
const END = -1;

function meets(sentence: Sentence, needs: Int32Array, from: number): boolean {
  for (let at = from; needs[at] !== END; at++) {
    let met = false;
    for (; needs[at] !== END; at++) met ||= sentence.hasSet(needs[at] ?? 0);
    if (!met) return false;
  }
  return true;
}

const branchesOf = (pattern: Pattern): Pattern[] =>
  pattern.kind === 'choice' ? pattern.parts.flatMap(branchesOf) : [pattern];

/** Looks for all `patterns` in one pass, trying on each sentence only those whose rarest words are in it. */
export function createReader(
  patterns: Pattern[],
  { negator, filler }: Pick<Reading, 'negator' | 'filler'>,
  wordSets: Words[],
) {
  const scan = createLexicon(wordSets);
  const costs = wordSets.map(commonness);
  // Nearly all attempts fail on their needs, so those are kept in flat arrays that stay in the processor's cache.
  const attempts: { pattern: Pattern; branch: Pattern }[] = [];
  const triggered = wordSets.map((): number[] => []);
  const [needsStart, laidOut]: [number[], number[]] = [[], []];
  for (const pattern of new Set(patterns))
    for (const branch of branchesOf(pattern)) {
      const [rarest = [], ...others] = needsOf(branch, costs);
      for (const id of rarest) triggered[id]?.push(attempts.length);
      attempts.push({ pattern, branch });
      needsStart.push(laidOut.length);
      laidOut.push(...others.flatMap((ids) => [...ids, END]), END);
    }
  needsStart.push(laidOut.length);
  const needs = Int32Array.from(laidOut);
  const triggers = new Int32Array((wordSets.length >> 5) + 1);
  triggered.forEach(({ length }, id) => {
    if (length > 0) triggers[id >> 5] = (triggers[id >> 5] ?? 0) | (1 << (id & 31));
  });
  // Stamping with a count of the sentences tried spares clearing a flag for each one.
  const triedAt = new Float64Array(attempts.length);
  let tried = 0;

  function look(sentence: Sentence, { sightings }: ReadCopy, counts?: (match: Match) => boolean): void {
    tried++;
    for (const id of sentence.setsAmong(triggers)) {
      for (const index of triggered[id] ?? []) {
        if (triedAt[index] === tried) continue;
        triedAt[index] = tried;
        const from = needsStart[index] ?? 0;
        sentence.allowance.spend((needsStart[index + 1] ?? 0) - from);
        const attempt = meets(sentence, needs, from) && attempts[index];
        if (!attempt) continue;
        const found = matchesOf(attempt.branch, sentence);
        const matches = counts ? found.filter(counts) : found;
        if (matches.length === 0) continue;
        const known = sightings.get(attempt.pattern);
        const last = known?.at(-1);
        if (last?.sentence === sentence) last.matches.push(...matches);
        else if (known) known.push({ sentence, matches });
        else sightings.set(attempt.pattern, [{ sentence, matches }]);
      }
    }
  }

  return (glyphs: Glyph[], allowance: Allowance): ReadCopy => {
    const sentences: Sentence[] = [];
    const reading = { sentences, scan, sets: wordSets.length, negator, filler, allowance };
    for (const piece of sentencesOf(glyphs)) sentences.push(new Sentence(piece, sentences.length, reading));
    const copy: ReadCopy = { sentences, sightings: new Map() };
    sentences.forEach((sentence, index) => {
      look(sentence, copy);
      // A line break ends a sentence, as on a poster. But it may also fall inside a phrase, as in 稳赚⏎不赔.
      const next = sentence.glyphs.at(-1)?.lineBreak && sentence.near(1);
      if (!next) return;
      const before = sentence.glyphs.slice(-BRIDGE - 1, -1);
      const bridge = new Sentence([...before, ...next.glyphs.slice(0, BRIDGE)], index, reading);
      const joint = before.length;
      look(
        bridge,
        copy,
        ({ start, end, weight }) => start < joint && end > joint && weight >= TIGHT * (end - start),
      );
    });
    return copy;
  };
}
