import OpenAI from 'openai';
import { z } from 'zod';
import { Fault, Outage } from '../domain/errors.js';
import type { PassageSource } from '../domain/passage.js';
import { builds } from './builds.js';
import { digest } from './digest.js';
import { dot } from './vectors.js';

export interface EmbeddingSettings {
  url: string;
  model: string;
  key?: string | undefined;
}

/** The vectors of one model. Those of two models must never be compared. */
export interface Space {
  name: string;
  /** Unit vectors from the store, or else from the server and saved as they come. */
  vectors(texts: string[]): Promise<Float32Array[]>;
  /** Puts a cosine on a scale that suits any model: 0 for unrelated sentences, 1 for a paraphrase. */
  closeness(cosine: number): number;
}

/** A query's unit vector, which is never stored, and the space of the model that is answering now. */
export interface Embedded {
  vector: Float32Array;
  space: Space;
}

export type Embedder = (query: string) => Promise<Embedded>;

/** Sent with every query. If its vector moves, another model has been put behind the same name. */
const PROBE = '犹豫期';
const SAME_MODEL = 0.99;

/** Pairs of paraphrases, each on its own subject. */
const GAUGES = [
  ['买了保险以后想退掉，能拿回多少钱', '投保人解除合同时可以领回的金额'],
  ['广告里不能说别家的坏话', '宣传不得贬低竞争对手'],
  ['借钱之前要讲清楚一年的利息', '贷款应当明示年化利率'],
  ['员工出差住酒店怎么报销', '差旅住宿费用的报账办法'],
];

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** DashScope takes no more in one request. */
const BATCH = 10;
const STORE_BATCH = 500;
/** A Chinese character is at most about one token, and many models stop at 512. */
const MAX_LENGTH = 480;
const TIMEOUT_MS = 60_000;

const Reply = z.object({
  data: z.array(z.object({ index: z.int().default(0), embedding: z.array(z.number()).min(1) })),
});

/** Servers quote the input in their errors, so nothing of theirs but the status is passed on. */
function failure(error: unknown): Outage | Fault {
  const status = error instanceof OpenAI.APIError ? (error.status as number | undefined) : undefined;
  if (status === undefined) {
    return new Outage(
      'retrieval_unavailable',
      'The embedding server at CPIR_EMBEDDING_URL cannot be reached.',
    );
  }
  const answered = `The embedding server answered ${status}.`;
  if (status === 401 || status === 402 || status === 403) {
    return new Fault('embedding_key_refused', `${answered} Check CPIR_EMBEDDING_KEY and its account.`);
  }
  if (status === 408 || status === 429 || (status >= 500 && status !== 501)) {
    return new Outage('retrieval_unavailable', answered);
  }
  return new Fault(
    'embedding_misconfigured',
    `${answered} Check that CPIR_EMBEDDING_URL ends in /v1 and serves CPIR_EMBEDDING_MODEL as an embedding model.`,
  );
}

function unitVectors(reply: unknown, count: number): Float32Array[] {
  const vectors = (Reply.safeParse(reply).data?.data ?? [])
    .sort((a, b) => a.index - b.index)
    .map(({ embedding }) => {
      const vector = Float32Array.from(embedding);
      const length = Math.sqrt(dot(vector, vector));
      return vector.map((value) => value / length);
    });
  if (vectors.length === count && vectors.every((vector) => vector.every(Number.isFinite))) return vectors;
  throw new Fault(
    'embedding_misconfigured',
    'The server did not answer with one vector for each text. Check CPIR_EMBEDDING_URL and CPIR_EMBEDDING_MODEL.',
  );
}

export function createEmbedder({ url, model, key }: EmbeddingSettings, source: PassageSource): Embedder {
  const client = new OpenAI({
    baseURL: url,
    apiKey: key ?? 'none',
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    logLevel: 'off',
    maxRetries: 0,
    // The package adds headers from OPENAI_CUSTOM_HEADERS, which no option turns off.
    fetch: (target, init) =>
      fetch(target, {
        ...init,
        redirect: 'manual',
        headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
      }),
  });

  async function embed(texts: string[]): Promise<Float32Array[]> {
    const input = texts.map((text) => text.slice(0, MAX_LENGTH).replace(/\p{Cs}/gu, ''));
    const reply = await client.embeddings
      .create({ model, input, encoding_format: 'float' }, { signal: AbortSignal.timeout(TIMEOUT_MS) })
      .catch((error: unknown) => Promise.reject(failure(error)));
    return unitVectors(reply, texts.length);
  }

  async function stored(texts: string[], space: string): Promise<Float32Array[]> {
    const hashes = texts.map((text) => digest(text, 32));
    const known = await source.vectors(space, [...new Set(hashes)]);
    const missing = [...new Set(texts.filter((_, at) => !known.has(hashes[at] ?? '')))];
    for (let from = 0; from < missing.length; from += BATCH) {
      const batch = missing.slice(from, from + BATCH);
      const fresh = new Map((await embed(batch)).map((vector, at) => [digest(batch[at] ?? '', 32), vector]));
      await source.saveVectors(space, fresh);
      for (const [hash, vector] of fresh) known.set(hash, vector);
    }
    return hashes.flatMap((hash) => known.get(hash) ?? []);
  }

  /** The first name under which the store holds this probe's vector, or none yet. */
  async function nameFor(probe: Float32Array): Promise<string> {
    for (let generation = 1; ; generation++) {
      const name = `${model}/${probe.length}/${generation}`;
      const saved = (await source.vectors(name, [digest(PROBE, 32)])).get(digest(PROBE, 32));
      if (!saved) await source.saveVectors(name, new Map([[digest(PROBE, 32), probe]]));
      if (!saved || dot(saved, probe) > SAME_MODEL) return name;
    }
  }

  async function spaceOf(probe: Float32Array): Promise<Space> {
    const name = await nameFor(probe);
    const gauges = await stored(GAUGES.flat(), name);
    const cosines = (paired: boolean) =>
      gauges.flatMap((one, at) =>
        gauges
          .filter((_, other) => other > at && (other === (at ^ 1)) === paired)
          .map((two) => dot(one, two)),
      );
    const [unrelated, paraphrase] = [mean(cosines(false)), mean(cosines(true))];
    return {
      name,
      closeness: (cosine) => (paraphrase > unrelated ? (cosine - unrelated) / (paraphrase - unrelated) : 0),
      async vectors(texts) {
        const vectors: Float32Array[] = [];
        for (let from = 0; from < texts.length; from += STORE_BATCH) {
          vectors.push(...(await stored(texts.slice(from, from + STORE_BATCH), name)));
        }
        return vectors;
      },
    };
  }

  const spaces = builds<Space>(1);
  let known: Float32Array = new Float32Array();
  return async (query) => {
    const [vector = known, probe = known] = await embed([query, PROBE]);
    if (known.length !== probe.length || dot(known, probe) <= SAME_MODEL) {
      known = probe;
      spaces.clear();
    }
    return { vector, space: await spaces.get('current', () => spaceOf(probe)) };
  };
}
