import { builds } from './builds.js';
import { rarity } from './keywords.js';
import { buildPostings, type Postings } from './postings.js';
import {
  FUSION,
  type Hit,
  type Lookup,
  type SearchIndex,
  type Shelf,
  VERSIONS_KEPT,
} from './search-index.js';
import { nearness } from './vectors.js';

interface Built {
  postings: Postings;
  vectors: Float32Array[][];
}

interface Scored {
  at: number;
  score: number;
}

/** Keeps the best `limit` entries offered to it, best first. */
function leaderboard(limit: number) {
  const best: Scored[] = [];
  return {
    best,
    offer(at: number, score: number) {
      if (score <= (best[limit - 1]?.score ?? -Infinity)) return;
      best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { at, score });
      if (best.length > limit) best.pop();
    },
  };
}

function fuse(byKeywords: Scored[], byMeaning: Scored[]): Hit[] {
  const scores = new Map<number, number>();
  const vote = (weight: number) => (entry: Scored, rank: number) =>
    scores.set(entry.at, (scores.get(entry.at) ?? 0) + 1 / ((rank + 1) / weight + FUSION.k - 1));
  byKeywords.forEach(vote(FUSION.keywords));
  byMeaning.forEach(vote(FUSION.meaning));
  const cosines = new Map(byMeaning.map(({ at, score }) => [at, score]));
  return [...scores].sort((a, b) => b[1] - a[1]).map(([at]) => ({ at, cosine: cosines.get(at) ?? null }));
}

function find({ entries }: Shelf, { postings, vectors }: Built, lookup: Lookup): Hit[] {
  const { keywords, vector, kinds, limit } = lookup;
  const scores = new Float32Array(entries.length);
  for (const [token, weight] of keywords) {
    postings.accumulate(token, weight * rarity(postings.holders(token), entries.length), scores);
  }
  const without = new Set<string | null>(lookup.without);
  const byKeywords = leaderboard(limit);
  const byMeaning = leaderboard(limit);
  entries.forEach(({ passage, basis }, at) => {
    if (!kinds.includes(passage.kind) || without.has(basis)) return;
    if (scores[at]) byKeywords.offer(at, scores[at]);
    if (vector) byMeaning.offer(at, nearness(vector, vectors[at] ?? []));
  });
  return fuse(byKeywords.best, byMeaning.best).slice(0, limit);
}

const build = async (shelf: Shelf): Promise<Built> => ({
  vectors: (await shelf.dense?.vectors(shelf.entries)) ?? [],
  postings: await buildPostings(shelf.entries, (entry) => shelf.keywords(entry)),
});

/** The index for when no Qdrant is configured. */
export function createMemoryIndex(): SearchIndex {
  const built = {
    knowledge: builds<Built>(VERSIONS_KEPT.knowledge),
    rules: builds<Built>(VERSIONS_KEPT.rules),
  };
  return {
    find: async (shelf, lookup) =>
      find(shelf, await built[shelf.name].get(shelf.version, () => build(shelf)), lookup),
    rebuild: async (shelf) => built[shelf.name].set(shelf.version, await build(shelf)),
    check: () => Promise.resolve('in process'),
  };
}
