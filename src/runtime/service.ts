import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import { destination, type Logger, pino } from 'pino';
import { createApp } from '../api/app.js';
import type { Services } from '../api/route.js';
import { createLauncher } from '../dispatch/launcher.js';
import { startReconciler } from '../dispatch/reconciler.js';
import { Fault } from '../domain/errors.js';
import { newKey } from '../store/users.js';
import { listen } from './http.js';
import { rulebookFor } from './library.js';
import { lockDirectory } from './lock.js';
import { accessFor, installationName, modelsFor, policyFor, retrieverFor, storeFor } from './parts.js';
import { announce, presenceIn } from './presence.js';
import type { Settings } from './settings.js';
import { type Cluster, configuredCluster, connectTo, registerSearchAttributes } from './temporal/cluster.js';
import { startEmbedded } from './temporal/embedded.js';
import { temporalExecutable } from './temporal/executable.js';

export interface Roles {
  api: boolean;
  worker: boolean;
  /** Run for the length of one command: quietly, on loopback, and off the usual ports. */
  brief?: boolean;
}

/** Takes what must be undone. It is undone in reverse, at the end or if a later part fails to start. */
type Defer = (undo: () => unknown) => void;

async function clusterFor(settings: Settings, roles: Roles, log: Logger, defer: Defer): Promise<Cluster> {
  const { CPIR_DATA_DIR, CPIR_TEMPORAL_UI_URL } = settings;
  const configured = configuredCluster(CPIR_TEMPORAL_UI_URL);
  if (configured) return configured;
  if (!roles.api) {
    const beside = presenceIn(CPIR_DATA_DIR)?.temporal;
    if (beside) return { ...beside, connection: { address: beside.address } };
    throw new Fault(
      'bad_setting',
      'TEMPORAL_ADDRESS: must be set, unless `cpir api` is running on this data directory.',
    );
  }
  defer(lockDirectory(CPIR_DATA_DIR));
  const executable = await temporalExecutable(settings.CPIR_TEMPORAL_PATH, (words) => console.error(words));
  const [file, namespace] = [join(CPIR_DATA_DIR, 'temporal.db'), 'default'];
  const server = await startEmbedded({ executable, file, namespace, usualPorts: !roles.brief, log });
  defer(() => server.stop());
  return { connection: { address: server.address }, namespace, ui: CPIR_TEMPORAL_UI_URL ?? server.ui };
}

async function assemble(settings: Settings, roles: Roles, defer: Defer) {
  const level = roles.brief && settings.CPIR_LOG_LEVEL === 'info' ? 'error' : settings.CPIR_LOG_LEVEL;
  const log = pino({ level, timestamp: pino.stdTimeFunctions.isoTime }, destination({ fd: 2, sync: true }));
  const store = await storeFor(settings);
  defer(store.close);
  const rulebook = await rulebookFor(settings, store);
  const installation = await installationName(store);
  const retriever = retrieverFor(settings, store, installation);

  // The worker's native code loads while the server starts.
  const loading = roles.worker ? import('./temporal/workers.js') : null;
  const cluster = await clusterFor(settings, roles, log, defer);
  const { namespace, ui } = cluster;
  const temporal = {
    address: cluster.connection.address,
    namespace,
    ui,
    taskQueue: settings.CPIR_TASK_QUEUE ?? installation,
  };
  const client = await connectTo(cluster);
  defer(() => client.connection.close());
  const searchable = await registerSearchAttributes(client, log);
  const launcher = createLauncher({
    client,
    ...temporal,
    searchable,
    batchWindow: settings.CPIR_BATCH_WINDOW,
  });
  const desk = { store, launcher, rulebook, policy: policyFor(settings), log };

  const sdk = await loading;
  sdk?.installRuntime(log);
  const workers = await sdk?.startWorkers(cluster, temporal.taskQueue, settings, {
    store,
    retriever,
    log,
    ...modelsFor(settings),
  });
  defer(() => workers?.stop());
  const reconciler = startReconciler(desk);
  defer(() => reconciler.stop());

  const parts: Services['parts'] = {
    temporal,
    store: store.kind,
    retrieval: settings.QDRANT_URL ? 'qdrant' : 'in-process',
    model: desk.policy.model,
    embeddingModel: settings.CPIR_EMBEDDING_MODEL ?? null,
    visionModel: desk.policy.visionModel,
  };
  const api = roles.api ? await serveApi(settings, roles, { ...desk, retriever, parts }, defer) : null;
  return { api, parts, store, running: workers?.running ?? new Promise<never>(() => undefined) };
}

async function serveApi(
  settings: Settings,
  { brief }: Roles,
  services: Omit<Services, 'adminKeys' | 'closing' | 'access' | 'throttle'>,
  defer: Defer,
) {
  const key = newKey();
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const adminKeys = settings.CPIR_ADMIN_KEY ? [key, settings.CPIR_ADMIN_KEY] : [key];
  const app = createApp({
    ...services,
    access: accessFor(settings),
    throttle: () => Promise.resolve(),
    adminKeys,
    closing: closing.signal,
  });
  const server = await (brief
    ? listen(app, '127.0.0.1', 0)
    : listen(app, settings.CPIR_HOST, settings.CPIR_PORT));
  const withdraw = announce(settings.CPIR_DATA_DIR, {
    url: server.url,
    key,
    temporal: services.parts.temporal,
  });
  defer(() => {
    withdraw();
    closing.abort();
    return server.close();
  });
  return {
    url: server.url,
    key,
    /** Takes no new commands, and resolves when those that had joined have finished. */
    async seeOut(): Promise<void> {
      withdraw();
      await server.idle();
    },
  };
}

/** Wires the configured parts together and starts them. */
export async function startService(settings: Settings, roles: Roles) {
  const undoing: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const undo of undoing.splice(0).reverse()) await undo();
  }
  try {
    return { ...(await assemble(settings, roles, (undo) => undoing.push(undo))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export type Service = Awaited<ReturnType<typeof startService>>;
