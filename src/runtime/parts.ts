import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createModel, type ModelSettings } from '../agent/model.js';
import type { Access } from '../api/route.js';
import type { Policy } from '../dispatch/desk.js';
import { Fault, InputError } from '../domain/errors.js';
import { ADMIN } from '../domain/user.js';
import { createRetriever } from '../knowledge/retriever.js';
import type { DatabaseSettings } from '../store/database.js';
import { openStore, type Store } from '../store/store.js';
import { ruleFolders } from './library.js';
import type { Settings } from './settings.js';

/** The data directory holds copy, so it is for its owner alone. */
function makeDataDirectory({ CPIR_DATA_DIR }: Settings): void {
  try {
    mkdirSync(CPIR_DATA_DIR, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Fault('bad_setting', `CPIR_DATA_DIR: ${(error as Error).message}`);
  }
}

/** Opens the configured database in some way. A failure names the setting to check. */
export async function opening<Opened>(
  settings: Settings,
  open: (database: DatabaseSettings) => Promise<Opened>,
) {
  const { DATABASE_URL: url, CPIR_DATA_DIR } = settings;
  makeDataDirectory(settings);
  try {
    return await open(
      url ? { kind: 'postgresql', url } : { kind: 'sqlite', file: join(CPIR_DATA_DIR, 'cpir.db') },
    );
  } catch (error) {
    if (error instanceof Fault || error instanceof InputError) throw error;
    const { message, code = '' } = error as Error & { code?: string };
    throw new Fault(
      'store_unavailable',
      `${url ? 'DATABASE_URL' : 'CPIR_DATA_DIR'}: cannot use the store: ${message || code}`,
    );
  }
}

export const storeFor = (settings: Settings) => opening(settings, openStore);

/**
 * A name for this store, which its task queue and its Qdrant collection go by unless told otherwise. So two
 * installations can share a cluster, and no worker takes a task whose text it cannot read.
 */
export async function installationName({ users }: Store): Promise<string> {
  const admin = (await users.add(ADMIN, 'admin')) ?? (await users.named(ADMIN));
  return `cpir-${admin?.id.slice(-8) ?? ''}`;
}

export function modelsFor(settings: Settings) {
  const { CPIR_MODEL_URL, CPIR_MODEL_KEY, CPIR_VISION_URL, CPIR_VISION_KEY, CPIR_VISION_MODEL } = settings;
  const shared = {
    timeoutSeconds: settings.CPIR_MODEL_TIMEOUT_SECONDS,
    toolChoice: settings.CPIR_MODEL_TOOL_CHOICE,
  };
  const at = (url: string | undefined, own: Pick<ModelSettings, 'key' | 'extraBody' | 'prefix'>) =>
    url ? createModel({ url, ...shared, ...own }) : null;
  // The chat model's key goes to no other server.
  const visionKey = CPIR_VISION_KEY ?? (CPIR_VISION_URL ? undefined : CPIR_MODEL_KEY);
  return {
    model: at(CPIR_MODEL_URL, {
      key: CPIR_MODEL_KEY,
      extraBody: settings.CPIR_MODEL_EXTRA_BODY,
      prefix: 'CPIR_MODEL',
    }),
    vision: at(CPIR_VISION_MODEL && (CPIR_VISION_URL ?? CPIR_MODEL_URL), {
      key: visionKey,
      extraBody: {},
      prefix: 'CPIR_VISION',
    }),
  };
}

export function retrieverFor(settings: Settings, store: Store, installation: string) {
  const { CPIR_EMBEDDING_URL: url, CPIR_EMBEDDING_MODEL: model, QDRANT_URL, QDRANT_API_KEY } = settings;
  const key =
    settings.CPIR_EMBEDDING_KEY ?? (url === settings.CPIR_MODEL_URL ? settings.CPIR_MODEL_KEY : undefined);
  const collection = settings.CPIR_QDRANT_COLLECTION ?? installation;
  return createRetriever({
    source: store.knowledge,
    folders: ruleFolders(settings),
    embedding: url && model ? { url, model, key } : undefined,
    qdrant: QDRANT_URL ? { url: QDRANT_URL, apiKey: QDRANT_API_KEY, collection } : undefined,
  });
}

export const policyFor = (settings: Settings): Policy => ({
  model: settings.CPIR_MODEL ?? null,
  visionModel: settings.CPIR_VISION_MODEL ?? null,
  tools: settings.CPIR_TOOLS,
  limits: {
    rounds: settings.CPIR_MAX_ROUNDS,
    modelCalls: settings.CPIR_MAX_MODEL_CALLS,
    tokens: settings.CPIR_MAX_TOKENS,
  },
  outageSeconds: settings.CPIR_OUTAGE_SECONDS,
  contact: settings.CPIR_CONTACT,
  conversationTokens: settings.CPIR_CONVERSATION_TOKENS,
});

export const accessFor = (settings: Settings): Access => ({
  publicUrl: settings.CPIR_PUBLIC_URL ?? null,
  proxies: settings.CPIR_PROXIES,
  sessionHours: settings.CPIR_SESSION_HOURS,
  selfSigning: settings.CPIR_SELF_SIGNING,
});
