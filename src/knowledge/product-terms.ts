import type { Passage } from '../domain/passage.js';
import { rarity } from './keywords.js';
import { createTokeniser, tokensIn } from './tokens.js';

const RESULTS = 3;
/** The share of the query's weight that a passage must hold. */
const FLOOR = 0.15;

const tokenise = createTokeniser([]);

/**
 * One product's terms are scanned, not indexed. They are short, and in the shared index they would answer
 * for other products too.
 */
export function searchTerms(passages: Passage[], query: string): Passage[] {
  const held = passages.map(({ title, text }) => tokensIn(`${title} ${text}`, tokenise));
  const weights = [...tokensIn(query, tokenise)].map((token) => ({
    token,
    weight: rarity(Math.max(1, held.filter((tokens) => tokens.has(token)).length), passages.length),
  }));
  const scoreOf = (has: (token: number) => boolean | undefined) =>
    weights.reduce((sum, { token, weight }) => sum + (has(token) ? weight : 0), 0);
  const floor = FLOOR * scoreOf(() => true);
  return passages
    .map((passage, index) => ({ passage, score: scoreOf((token) => held[index]?.has(token)) }))
    .filter(({ score }) => score > floor)
    .sort((a, b) => b.score - a.score)
    .slice(0, RESULTS)
    .map(({ passage }) => passage);
}
