import { builds } from './builds.js';
import type { Entry } from './entries.js';
import { rarity } from './keywords.js';
import { buildPostings, type Postings } from './postings.js';
import {
  type Encoder,
  type EntrySet,
  FUSION,
  type Hit,
  type Lookup,
  type SearchIndex,
} from './search-index.js';
import { nearness } from './vectors.js';

interface Segment {
  entries: Entry[];
  postings: Postings;
  vectors: Float32Array[][];
}

/** Keeps the best `limit` hits offered to it, best first. */
function leaderboard(limit: number) {
  const hits: Hit[] = [];
  return {
    hits,
    offer(id: string, score: number) {
      if (score <= (hits[limit - 1]?.score ?? -Infinity)) return;
      hits.splice(hits.findLastIndex((hit) => hit.score >= score) + 1, 0, { id, score });
      if (hits.length > limit) hits.pop();
    },
  };
}

function fuse(rankings: [hits: Hit[], weight: number][]): Hit[] {
  const scores = new Map<string, number>();
  for (const [hits, weight] of rankings) {
    hits.forEach(({ id }, rank) =>
      scores.set(id, (scores.get(id) ?? 0) + 1 / ((rank + 1) / weight + FUSION.k - 1)),
    );
  }
  return [...scores].map(([id, score]) => ({ id, score })).sort((a, b) => b.score - a.score);
}

function find(
  knowledge: Segment,
  rules: Segment,
  { keywords, vector, kinds, without, limit }: Lookup,
): Hit[] {
  const total = knowledge.entries.length + rules.entries.length;
  const excluded = {
    rules: new Set(without.rules),
    regulations: new Set<string | null>(without.regulations),
  };
  const byKeywords = leaderboard(limit);
  const byMeaning = leaderboard(limit);
  for (const { entries, postings, vectors } of kinds.every((kind) => kind === 'rule')
    ? [rules]
    : [knowledge, rules]) {
    const scores = new Float32Array(entries.length);
    for (const [token, weight] of keywords) {
      const holders = knowledge.postings.holders(token) + rules.postings.holders(token);
      postings.accumulate(token, weight * rarity(holders, total), scores);
    }
    entries.forEach(({ passage: { id, kind, regulation } }, at) => {
      if (!kinds.includes(kind) || excluded.regulations.has(regulation)) return;
      if (kind === 'rule' && excluded.rules.has(id)) return;
      if (scores[at]) byKeywords.offer(id, scores[at]);
      if (vector) byMeaning.offer(id, nearness(vector, vectors[at] ?? []));
    });
  }
  if (!vector) return byKeywords.hits;
  return fuse([
    [byKeywords.hits, FUSION.keywords],
    [byMeaning.hits, FUSION.meaning],
  ]).slice(0, limit);
}

/** The index for when no Qdrant is configured. Rules are a segment apart, so an edit to one is cheap. */
export function createMemoryIndex(encoder: Encoder): SearchIndex {
  const knowledgeBuilds = builds<Segment>(1);
  const ruleBuilds = builds<Segment>(4);
  const build =
    ({ entries }: EntrySet) =>
    async () => ({
      entries,
      vectors: (await encoder.vectors?.(entries)) ?? [],
      postings: await buildPostings(entries, (entry) => encoder.keywords(entry)),
    });

  return {
    async find(lookup) {
      const knowledge = await knowledgeBuilds.get(lookup.knowledge.version, build(lookup.knowledge));
      return find(knowledge, await ruleBuilds.get(lookup.rules.version, build(lookup.rules)), lookup);
    },
    async rebuild(knowledge) {
      knowledgeBuilds.clear();
      ruleBuilds.clear();
      await knowledgeBuilds.get(knowledge.version, build(knowledge));
    },
    check: () => Promise.resolve('in process'),
  };
}
