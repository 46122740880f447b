import type { PassageSource } from '../domain/passage.js';
import type { Library } from '../domain/rule.js';
import { builds } from './builds.js';
import { digest } from './digest.js';
import type { Embedded, Space } from './embedder.js';
import { caseEntry, type Entry, knowledgeEntries, ruleEntry } from './entries.js';
import { keywordsOf } from './keywords.js';
import type { Reference } from './reference.js';
import { type Shelf, VERSIONS_KEPT } from './search-index.js';
import type { Tokenise } from './tokens.js';

/** Raise this when tokens or their weights change, so that indexes built by an earlier release are rebuilt. */
const FORMAT = 1;

export interface StockedShelf extends Shelf {
  byId: Map<string, Entry>;
}

type Stock = Pick<StockedShelf, 'version' | 'entries' | 'byId'>;

/** The version comes from the content, not the store's revision, which a restored database could repeat. */
const stockOf = (entries: Entry[]): Stock => ({
  version: digest(entries.map((entry) => digest(JSON.stringify(entry))).join()),
  entries,
  byId: new Map(entries.map((entry) => [entry.passage.id, entry])),
});

async function vectorsOf(entries: Entry[], space: Space): Promise<Float32Array[][]> {
  const vectors = await space.vectors(entries.flatMap(({ meanings }) => meanings));
  let next = 0;
  return entries.map(({ meanings }) => vectors.slice(next, (next += meanings.length)));
}

/** Gives a shelf as it stands now, reading the store's passages only when its revision has changed. */
export function createShelves(source: PassageSource, reference: Reference, tokenise: Tokenise) {
  const rules = builds<Stock>(VERSIONS_KEPT.rules);
  const knowledge = builds<Stock>(VERSIONS_KEPT.knowledge);
  const stock = {
    rules: (library: Library) =>
      rules.get(library.version, () =>
        Promise.resolve(stockOf([...library.rules.map(ruleEntry), ...reference.cases.map(caseEntry)])),
      ),
    knowledge: async ({ regulations }: Library) =>
      knowledge.get(JSON.stringify([await source.revision(), regulations]), async () =>
        stockOf(knowledgeEntries(reference, regulations, await source.passages())),
      ),
  };
  return async (name: Shelf['name'], library: Library, embedded?: Embedded): Promise<StockedShelf> => {
    const { version, ...contents } = await stock[name](library);
    return {
      name,
      version: digest(JSON.stringify([FORMAT, reference.version, version, embedded?.space.name])),
      ...contents,
      keywords: (entry) => keywordsOf(entry, tokenise),
      dense: embedded
        ? { size: embedded.vector.length, vectors: (entries) => vectorsOf(entries, embedded.space) }
        : null,
    };
  };
}
