import type { Allowance } from './allowance.js';
import { type Glyph, spell } from './glyph.js';
import type { Occurrence } from './lexicon.js';
import { couldMatch, type Match, matchesOf, type Scanned } from './match.js';
import type { Pattern, Words } from './pattern.js';

/** What the sentences of one piece of copy share. */
export interface Reading {
  sentences: Sentence[];
  scan(text: string, glyphs: Glyph[]): Occurrence[];
  sets: number;
  /** The word classes that change how every pattern is matched. */
  negator: Pattern;
  filler: Pattern;
  allowance: Allowance;
}

/** The topic of `A & B` may stand in these sentences, counting from that of A. */
const TOPIC_REACH = [0, -1, 1, -2];
const NOTHING: never[] = [];
const NO_FILLERS = new Map<number, number>();

/** A common word is in hundreds of sets, whose ids ascend. */
function isAmong(id: number, ids: number[]): boolean {
  let low = 0;
  let high = ids.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ids[middle] ?? 0) < id) low = middle + 1;
    else high = middle;
  }
  return ids[low] === id;
}

/** A sentence of normalised copy. A question stays with its answer. A pattern is tried when first asked for. */
export class Sentence implements Scanned {
  readonly text: string;
  readonly occurrences: Occurrence[];
  readonly allowance: Allowance;
  /** A bit for each word set that has a word here. */
  private readonly bits: Int32Array;
  private readonly found = new Map<Pattern, Match[]>();
  private bySet: Map<number, Occurrence[]> | undefined;
  private negatorEnds: Set<number> | undefined;
  private fillerStarts: Map<number, number> | undefined;

  constructor(
    readonly glyphs: Glyph[],
    private readonly index: number,
    private readonly reading: Reading,
  ) {
    this.text = spell(glyphs);
    this.allowance = reading.allowance;
    this.occurrences = reading.scan(this.text, glyphs);
    const bits = (this.bits = new Int32Array((reading.sets >> 5) + 1));
    let steps = bits.length;
    for (const { sets } of this.occurrences) {
      steps += sets.length;
      for (const id of sets) bits[id >> 5] = (bits[id >> 5] ?? 0) | (1 << (id & 31));
    }
    this.allowance.spend(steps);
  }

  hasSet(id: number): boolean {
    return ((this.bits[id >> 5] ?? 0) & (1 << (id & 31))) !== 0;
  }

  /** Those of the sets, given as bits, that have a word here. */
  setsAmong(wanted: Int32Array): number[] {
    const ids: number[] = [];
    for (let at = 0; at < wanted.length; at++)
      for (let both = (this.bits[at] ?? 0) & (wanted[at] ?? 0); both !== 0; both &= both - 1)
        ids.push(at * 32 + 31 - Math.clz32(both & -both));
    return ids;
  }

  occurrencesOf({ id }: Words): Occurrence[] {
    if (!this.hasSet(id)) return NOTHING;
    this.bySet ??= new Map();
    let found = this.bySet.get(id);
    if (!found) this.bySet.set(id, (found = this.occurrences.filter(({ sets }) => isAmong(id, sets))));
    this.allowance.spend(this.occurrences.length);
    return found;
  }

  find(pattern: Pattern): Match[] {
    let matches = this.found.get(pattern);
    if (!matches)
      this.found.set(pattern, (matches = couldMatch(pattern, this) ? matchesOf(pattern, this) : NOTHING));
    return matches;
  }

  holds(pattern: Pattern): boolean {
    return this.find(pattern).length > 0;
  }

  /** The sentence that is `offset` after this one. */
  near(offset: number): Sentence | undefined {
    const at = this.index + offset;
    return offset === 0 ? this : at < 0 ? undefined : this.reading.sentences[at];
  }

  isNear(topic: Pattern): boolean {
    return TOPIC_REACH.some((offset) => this.near(offset)?.holds(topic));
  }

  get negators(): Set<number> {
    // Set before it is filled, since the class is itself matched with its help.
    if (this.negatorEnds) return this.negatorEnds;
    this.negatorEnds = new Set();
    return (this.negatorEnds = new Set(this.find(this.reading.negator).map(({ end }) => end)));
  }

  get fillers(): Map<number, number> {
    if (this.fillerStarts) return this.fillerStarts;
    this.fillerStarts = NO_FILLERS;
    return (this.fillerStarts = new Map(
      this.find(this.reading.filler).map(({ start, end }) => [end, start]),
    ));
  }
}
