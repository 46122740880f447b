import { QdrantClient, type Schemas } from '@qdrant/js-client-rest';
import { randomBytes } from 'node:crypto';
import { Fault, Outage } from '../domain/errors.js';
import { builds } from './builds.js';
import type { Keywords } from './keywords.js';
import {
  FUSION,
  type Hit,
  type Lookup,
  type SearchIndex,
  type Shelf,
  VERSIONS_KEPT,
} from './search-index.js';

export interface QdrantSettings {
  url: string;
  apiKey?: string | undefined;
  /** What the names of this installation's collections and aliases begin with. */
  collection: string;
}

const TIMEOUT_MS = 30_000;
const POINTS_A_REQUEST = 64;
/** The first release with weighted fusion. */
const OLDEST_SERVER = '1.17';

const statusOf = (error: unknown) => (error as { status?: number } | null)?.status;

function failure(error: unknown): Outage | Fault {
  const status = statusOf(error);
  const answered = `Qdrant answered ${status ?? ''}.`;
  if (status === 401 || status === 403) {
    return new Fault('qdrant_key_refused', `${answered} Check that QDRANT_API_KEY may manage collections.`);
  }
  if (status === 400 || status === 405 || status === 422) {
    return new Fault(
      'qdrant_misconfigured',
      `${answered} Check that QDRANT_URL is Qdrant ${OLDEST_SERVER} or later.`,
    );
  }
  return new Outage('retrieval_unavailable', status ? answered : 'Qdrant at QDRANT_URL cannot be reached.');
}

const fail = (error: unknown) => Promise.reject(failure(error));

const sparse = (keywords: Keywords) => ({ indices: [...keywords.keys()], values: [...keywords.values()] });

function connect({ url, apiKey }: QdrantSettings): QdrantClient {
  const { origin, pathname } = new URL(url);
  return new QdrantClient({
    url: origin,
    prefix: pathname.replace(/\/+$/, ''),
    // Left to itself the client puts 6333 on a URL with no port, and warns on the console about a key over HTTP.
    port: null,
    headers: apiKey ? { 'api-key': apiKey } : {},
    timeout: TIMEOUT_MS,
    checkCompatibility: false,
  });
}

/** The ranking comes first. With a vector a second query follows, for the cosines that fusion drops. */
function queries({ keywords, vector, kinds, without, limit }: Lookup): Schemas['QueryRequest'][] {
  const filter = {
    must: [{ key: 'kind', match: { any: kinds } }],
    must_not: without.length > 0 ? [{ key: 'basis', match: { any: without } }] : [],
  };
  const byKeywords = { query: sparse(keywords), using: 'keywords', filter, limit };
  if (!vector) return [byKeywords];
  const byMeaning = { query: [[...vector]], using: 'meanings', filter, limit };
  const rrf = { k: FUSION.k, weights: [FUSION.keywords, FUSION.meaning] };
  return [{ prefetch: [byKeywords, byMeaning], query: { rrf }, limit }, byMeaning];
}

/**
 * Each build of a shelf is a collection, named ALIAS-TIME-VERSION, and the alias moves to it once it is full.
 * Points hold vectors, a kind and a basis, and no text.
 */
export function createQdrantIndex(settings: QdrantSettings): SearchIndex {
  const client = connect(settings);
  const aliasOf = ({ name }: Shelf) => `${settings.collection}-${name}`;

  async function current(shelf: Shelf): Promise<string | undefined> {
    const { aliases } = await client.getAliases().catch(fail);
    return aliases.find(({ alias_name }) => alias_name === aliasOf(shelf))?.collection_name;
  }

  async function fill(collection: string, shelf: Shelf) {
    const meanings = { distance: 'Dot', multivector_config: { comparator: 'max_sim' } } as const;
    await client
      .createCollection(collection, {
        vectors: shelf.dense ? { meanings: { size: shelf.dense.size, ...meanings } } : {},
        sparse_vectors: { keywords: { modifier: 'idf' } },
      })
      .catch(fail);
    for (const field_name of ['kind', 'basis']) {
      await client
        .createPayloadIndex(collection, { field_name, field_schema: 'keyword', wait: true })
        .catch(fail);
    }
    for (let from = 0; from < shelf.entries.length; from += POINTS_A_REQUEST) {
      const entries = shelf.entries.slice(from, from + POINTS_A_REQUEST);
      const vectors = await shelf.dense?.vectors(entries);
      const points = entries.map((entry, at) => ({
        id: from + at,
        vector: {
          keywords: sparse(shelf.keywords(entry)),
          ...(vectors && { meanings: (vectors[at] ?? []).map((vector) => [...vector]) }),
        },
        payload: { kind: entry.passage.kind, basis: entry.basis },
      }));
      await client.upsert(collection, { points, wait: true }).catch(fail);
    }
  }

  /** The latest few stay, since a process that has not seen the change may be searching one. */
  async function sweep(shelf: Shelf, live: string) {
    const { collections } = await client.getCollections();
    const alias = aliasOf(shelf);
    const older = collections
      .map(({ name }) => name)
      .filter(
        (name) =>
          name.startsWith(alias) && /^-\d{13}\w{4}-\w+$/.test(name.slice(alias.length)) && name < live,
      )
      .sort();
    for (const name of older.slice(0, -VERSIONS_KEPT[shelf.name])) await client.deleteCollection(name);
  }

  async function build(shelf: Shelf): Promise<string> {
    const alias_name = aliasOf(shelf);
    const collection_name = `${alias_name}-${Date.now()}${randomBytes(2).toString('hex')}-${shelf.version}`;
    try {
      await fill(collection_name, shelf);
    } catch (error) {
      await client.deleteCollection(collection_name).catch(() => false);
      throw error;
    }
    // The actions of one request are applied together, so the alias is never missing.
    const release = (await current(shelf)) ? [{ delete_alias: { alias_name } }] : [];
    const actions = [...release, { create_alias: { alias_name, collection_name } }];
    await client.updateCollectionAliases({ actions }).catch(fail);
    // What this leaves behind, the next build removes.
    await sweep(shelf, collection_name).catch(() => undefined);
    return collection_name;
  }

  const known = {
    knowledge: builds<string>(VERSIONS_KEPT.knowledge),
    rules: builds<string>(VERSIONS_KEPT.rules),
  };

  /** A search names the collection, not the alias, which another process may move to another version. */
  const collectionOf = (shelf: Shelf) =>
    known[shelf.name].get(shelf.version, async () => {
      const live = await current(shelf);
      return live?.endsWith(`-${shelf.version}`) ? live : build(shelf);
    });

  async function find(shelf: Shelf, lookup: Lookup, retry = true): Promise<Hit[]> {
    const collection = await collectionOf(shelf);
    try {
      const [ranked, nearest] = await client.queryBatch(collection, { searches: queries(lookup) });
      const cosines = new Map(nearest?.points.map(({ id, score }) => [id, score]));
      return (ranked?.points ?? []).map(({ id }) => ({ at: Number(id), cosine: cosines.get(id) ?? null }));
    } catch (error) {
      if (statusOf(error) !== 404 || !retry) throw failure(error);
      // It was swept, or Qdrant lost its disk. Of the searches that find it gone, only one starts a build.
      if ((await collectionOf(shelf)) === collection) known[shelf.name].forget(shelf.version);
      return find(shelf, lookup, false);
    }
  }

  return {
    find,
    rebuild: async (shelf) => known[shelf.name].set(shelf.version, await build(shelf)),
    async check() {
      // The version is open to anyone, so it takes a listing to try the key.
      await client.getCollections().catch(fail);
      const { version } = await client.versionInfo().catch(fail);
      if (version.localeCompare(OLDEST_SERVER, 'en', { numeric: true }) >= 0) return `Qdrant ${version}`;
      throw new Fault('qdrant_misconfigured', `Qdrant ${version} is too old. Use ${OLDEST_SERVER} or later.`);
    },
  };
}
