import type { Passage } from '../domain/passage.js';

export interface Candidate {
  passage: Passage;
  /** How well it fits the query, on the scale of `createMatcher`. */
  match: number;
}

const RULES_FOLLOWED = 2;
/** A citation counts for this much beside a place in the index's own ranking. */
const CITED = 0.3;

const vote = (rank: number) => 1 / (rank + 4);

/** An index rewards a word that is repeated, and `match` holding all the words. Each ranking gets an equal vote. */
export function withFit(found: Candidate[]): Candidate[] {
  const byMatch = found.toSorted((a, b) => b.match - a.match);
  const votes = (candidate: Candidate) => vote(found.indexOf(candidate)) + vote(byMatch.indexOf(candidate));
  return found.toSorted((a, b) => votes(b) - votes(a));
}

/** People quote copy, as the rules' examples do and no article does. So the best rules vote for what they cite. */
export function withCited(
  found: Candidate[],
  rules: Candidate[],
  citedBy: (rule: Passage) => Passage[],
): Candidate[] {
  const tally = new Map(
    found.map((candidate, rank) => [candidate.passage, { ...candidate, votes: vote(rank) }]),
  );
  rules.slice(0, RULES_FOLLOWED).forEach(({ passage: rule, match }, rank) => {
    const strength = Math.min(1, match / (found[0]?.match ?? match)) ** 2;
    for (const passage of new Set(citedBy(rule))) {
      const candidate = tally.get(passage) ?? { passage, match, votes: 0 };
      tally.set(passage, { ...candidate, votes: candidate.votes + CITED * strength * vote(rank) });
    }
  });
  return [...tally.values()].sort((a, b) => b.votes - a.votes);
}

/** Merges two rankings by match, since the index's scores for them cannot be compared, and keeps the order of each. */
export function interleave(first: Candidate[], second: Candidate[]): Candidate[] {
  const waiting = [...second];
  const merged = first.flatMap((candidate) => {
    const better = waiting.findIndex(({ match }) => match <= candidate.match);
    return [...waiting.splice(0, better < 0 ? waiting.length : better), candidate];
  });
  return [...merged, ...waiting];
}
