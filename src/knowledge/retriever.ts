import type { PassageSource, Retriever } from '../domain/passage.js';
import { inForce } from '../domain/regulation.js';
import { type Library, ruleApplies } from '../domain/rule.js';
import { builds } from './builds.js';
import type { EmbeddingSettings } from './embedder.js';
import { type Entry, knowledgeEntries, ruleEntry } from './entries.js';
import { keywordsOf } from './keywords.js';
import { createMemoryIndex } from './memory-index.js';
import { parseQuery } from './query.js';
import { loadReference } from './reference.js';
import { createTokeniser } from './tokens.js';

export interface RetrieverSettings {
  source: PassageSource;
  embedding?: EmbeddingSettings | undefined;
  qdrant?: { url: string; apiKey?: string | undefined; collection: string } | undefined;
}

export interface IndexedRetriever extends Retriever {
  /** Builds the index afresh from the store, and says how many passages it holds. */
  rebuild(library: Library): Promise<{ passages: number }>;
  /** Reaches each configured server, without building anything. Throws as a search would. */
  check(): Promise<{ index: string; embedding: string | null }>;
}

export function createRetriever({ source }: RetrieverSettings): IndexedRetriever {
  const reference = loadReference();
  const tokenise = createTokeniser(reference.synonyms);
  const index = createMemoryIndex({ keywords: (entry) => keywordsOf(entry, tokenise), vectors: null });
  const sets = builds<{ version: string; entries: Entry[] }>(1);
  const load = async (library: Library) => {
    const version = await source.revision();
    return sets.get(version, async () => ({
      version,
      entries: knowledgeEntries(reference, library.regulations, await source.passages()),
    }));
  };
  return {
    async search({ query, kinds, limit, library, scope }) {
      const knowledge = await load(library);
      const rules = { version: library.version, entries: library.rules.map(ruleEntry) };
      const without = {
        regulations: library.regulations.filter((each) => !inForce(each, scope.asOf)).map(({ id }) => id),
        rules: library.rules.filter((rule) => !ruleApplies(rule, library, scope)).map(({ id }) => id),
      };
      const { keywords } = parseQuery(query, tokenise);
      const hits = await index.find({ knowledge, rules, keywords, vector: null, kinds, without, limit });
      const all = [...rules.entries, ...knowledge.entries];
      return hits.flatMap(({ id }) => all.find(({ passage }) => passage.id === id)?.passage ?? []);
    },
    async rebuild(library) {
      const knowledge = await load(library);
      await index.rebuild(knowledge);
      return { passages: knowledge.entries.length };
    },
    check: async () => ({ index: await index.check(), embedding: null }),
  };
}
