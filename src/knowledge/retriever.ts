import { shanghaiDate } from '../domain/dates.js';
import type { Passage, PassageSource, Retriever, Search } from '../domain/passage.js';
import type { Library } from '../domain/rule.js';
import type { StarterCase } from './cases.js';
import type { EmbeddingSettings } from './embedder.js';
import { createMemoryIndex } from './memory-index.js';
import type { QdrantSettings } from './qdrant-index.js';
import { parseQuery } from './query.js';
import { loadReference } from './reference.js';
import { createMatcher } from './relevance.js';
import { search } from './search.js';
import { createShelves } from './shelves.js';
import { createTokeniser } from './tokens.js';

export interface RetrieverSettings {
  source: PassageSource;
  /** Where the glossaries and summaries are, as for `loadLibrary`. */
  folders?: string[] | undefined;
  embedding?: EmbeddingSettings | undefined;
  qdrant?: QdrantSettings | undefined;
}

export interface IndexedRetriever extends Retriever {
  /** Every passage that a search could return, whatever the date. */
  shelved(library: Library): Promise<Passage[]>;
  starterCases(): StarterCase[];
  /** Does now the building and embedding that the next search would otherwise wait for. */
  prepare(library: Library): Promise<void>;
  /** Builds the index afresh from the store, and says how many passages it holds. Callers share one in progress. */
  rebuild(library: Library): Promise<{ passages: number }>;
  /** Reaches each configured server, without building anything. Throws as a search would. */
  check(): Promise<{ index: string; embedding: string | null }>;
}

/** Any text shows which model is answering. */
const ANY_TEXT = '保险';
const SHELVES = ['rules', 'knowledge'] as const;

function once<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}

/** Nothing is read, loaded or reached until the first call. */
export function createRetriever({ source, folders, embedding, qdrant }: RetrieverSettings): IndexedRetriever {
  const index = once(async () =>
    qdrant ? (await import('./qdrant-index.js')).createQdrantIndex(qdrant) : createMemoryIndex(),
  );
  const embedder = once(
    async () => embedding && (await import('./embedder.js')).createEmbedder(embedding, source),
  );
  const embed = async (text: string) => (await embedder())?.(text);
  const vocabulary = once(() => {
    const reference = loadReference(folders);
    const tokenise = createTokeniser(reference.synonyms);
    return {
      cases: reference.cases,
      tokenise,
      match: createMatcher(reference, tokenise),
      shelf: createShelves(source, reference, tokenise),
    };
  });

  async function find(wanted: Search): Promise<Passage[]> {
    const query = parseQuery(wanted.query, vocabulary().tokenise);
    if (query.keywords.size === 0 || wanted.limit < 1) return [];
    return search({
      ...wanted,
      ...vocabulary(),
      query,
      index: await index(),
      embedded: await embed(query.text),
    });
  }

  async function rebuild(library: Library) {
    const embedded = await embed(ANY_TEXT);
    let passages = 0;
    for (const name of SHELVES) {
      const shelf = await vocabulary().shelf(name, library, embedded);
      await (await index()).rebuild(shelf);
      passages += shelf.entries.length;
    }
    return { passages };
  }
  let rebuilding: ReturnType<typeof rebuild> | undefined;

  return {
    search: find,
    async shelved(library) {
      const shelves = await Promise.all(SHELVES.map((name) => vocabulary().shelf(name, library)));
      return shelves.flatMap(({ entries }) => entries.map(({ passage }) => passage));
    },
    starterCases: () => vocabulary().cases,
    async prepare(library) {
      const scope = { asOf: shanghaiDate(), product: null, channel: null };
      await find({ query: ANY_TEXT, kinds: ['article'], limit: 1, library, scope });
    },
    rebuild: (library) => (rebuilding ??= rebuild(library).finally(() => (rebuilding = undefined))),
    async check() {
      const where = await (await index()).check();
      const size = (await embed(ANY_TEXT))?.vector.length;
      return { index: where, embedding: embedding && size ? `${embedding.model}, ${size} dimensions` : null };
    },
  };
}
