import type { Entry } from './entries.js';
import { fold, type Tokenise } from './tokens.js';

/** Token id to weight. */
export type Keywords = Map<number, number>;

const K1 = 1.2;
const B = 0.6;

// Typical lengths are fixed, not measured, so that a passage's weights do not depend on its neighbours.
const FIELDS = [
  { field: 'gist', boost: 1, typicalLength: 140 },
  { field: 'body', boost: 0.7, typicalLength: 200 },
] as const;

/** An entry's half of BM25F, in whole hundredths that fit a byte. The index supplies each token's rarity. */
export function keywordsOf(entry: Entry, tokenise: Tokenise): Keywords {
  const weights: Keywords = new Map();
  for (const { field, boost, typicalLength } of FIELDS) {
    const text = fold(entry[field]);
    const share = boost / (1 - B + (B * text.length) / typicalLength);
    tokenise(text, (id) => weights.set(id, (weights.get(id) ?? 0) + share));
  }
  for (const [id, count] of weights) weights.set(id, Math.ceil((100 * count * (K1 + 1)) / (count + K1)));
  return weights;
}

/** BM25's inverse document frequency, as Qdrant computes it. */
export const rarity = (holders: number, total: number) =>
  Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
