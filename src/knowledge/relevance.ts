import type { PassageKind } from '../domain/passage.js';
import type { Entry } from './entries.js';
import { rarity } from './keywords.js';
import type { Query, Word } from './query.js';
import type { Candidate } from './ranking.js';
import type { Reference } from './reference.js';
import { type Tokenise, tokensIn } from './tokens.js';

/** The weight of a word that the reference never uses. */
const UNKNOWN = 6;
/** Someone who asks what is allowed tells a story, whose further unknown words only set the scene. */
const SCENERY = 0.25;
/** A word counts for less when the entry has only a synonym, or has it only in a long article or a shared title. */
const BY_SYNONYM = 0.85;
const IN_PASSING: Partial<Record<PassageKind, number>> = { article: 0.75, document: 0.5 };
/** A long question has more idle words, so the weight that is matched counts beside its share. */
const PER_WEIGHT = 0.015;
/** With an embedding model, closeness tips the balance, and a close paraphrase needs no word in common. */
const PER_CLOSENESS = 0.4;
const USUAL_CLOSENESS = 0.85;
const CLOSE_ENOUGH = 1.1;

/** The benefit of the doubt is given in full from this matched weight: about two telling words. */
const EARNS_CREDIT = 7.5;

const FLOOR = 0.62;
/** Once one of the leaders is over the floor, others may follow it from this far behind. */
const LEADERS = 4;
const FOLLOWING = 0.55;

const bestOf = (candidates: Candidate[]) => Math.max(...candidates.map(({ match }) => match));

/** Those not far behind the best. */
export function following(candidates: Candidate[]): Candidate[] {
  const least = bestOf(candidates) - FOLLOWING;
  return candidates.filter(({ match }) => match >= least);
}

/** The candidates worth showing: none, unless one of the first few clears the floor. */
export const relevant = (candidates: Candidate[]) =>
  bestOf(candidates.slice(0, LEADERS)) < FLOOR ? [] : following(candidates);

/**
 * Rarity is measured in the summaries and glossaries, not in the index. So the
 * floor is the same in process and in Qdrant, and does not move when a firm imports a file.
 */
export function createMatcher({ notes, terms }: Reference, tokenise: Tokenise) {
  const texts = [
    ...notes.map(({ summary, asks }) => [summary, ...asks]),
    ...terms.map(({ term, definition }) => [term, definition]),
  ];
  const holders = new Map<number, number>();
  for (const lines of texts)
    for (const id of tokensIn(lines.join('\n'), tokenise)) holders.set(id, (holders.get(id) ?? 0) + 1);

  function weightOf({ spelling, synonyms }: Word): number {
    const count = Math.min(...(synonyms.length > 0 ? synonyms : spelling).map((id) => holders.get(id) ?? 0));
    return count === 0 ? UNKNOWN : rarity(count, texts.length);
  }

  /** Roughly the share of the query's words that the entry holds, rare words weighing more. */
  return (
    { words }: Query,
    { passage, gist, body }: Entry,
    closeness: number | null,
    doubt: number,
  ): number => {
    const [inGist, inBody] = [tokensIn(gist, tokenise), tokensIn(body, tokenise)];
    let [held, total, unknown] = [0, 0, 0];
    for (const word of new Map(words.map((each) => [each.text, each])).values()) {
      const passing = IN_PASSING[passage.kind] ?? 1;
      const weight = weightOf(word);
      const found = Math.max(presence(word, inGist), passing * presence(word, inBody));
      const scenery = doubt < 0 && found === 0 && weight === UNKNOWN && ++unknown > 1;
      held += weight * found;
      total += scenery ? weight * SCENERY : weight;
    }
    const byWords = (total > 0 ? held / total : 0) + PER_WEIGHT * held;
    const earned =
      doubt < 0 ? doubt * Math.min(1, Math.max(held / EARNS_CREDIT, held / (total || 1)) ** 2) : doubt;
    if (closeness === null) return byWords - earned;
    const byMeaning = Math.min(1, FLOOR + 2 * (closeness - CLOSE_ENOUGH));
    return Math.max(byWords + PER_CLOSENESS * (closeness - USUAL_CLOSENESS), byMeaning) - earned;
  };
}

function presence({ spelling, synonyms }: Word, tokens: Set<number>): number {
  const spelt = spelling.filter((id) => tokens.has(id)).length / Math.max(1, spelling.length);
  return Math.max(spelt, synonyms.some((id) => tokens.has(id)) ? BY_SYNONYM : 0);
}
