import type { Services } from '../api/route.js';
import { createLauncher } from '../dispatch/launcher.js';
import { startReconciler } from '../dispatch/reconciler.js';
import { withoutMessage } from '../domain/errors.js';
import { VERSION } from '../version.js';
import { createCleanup } from './cleanup.js';
import { serveApi, serveMonitor } from './listeners.js';
import { rulebookFor } from './library.js';
import { installationName, modelsFor, policyFor, retrieverFor, storeFor } from './parts.js';
import { startRetention } from './retention.js';
import type { Defer, Roles } from './roles.js';
import type { Settings } from './settings.js';
import { clusterFor } from './temporal/choice.js';
import { connectTo, registerSearchAttributes } from './temporal/cluster.js';
import { createLog } from './watch/log.js';
import { startMetrics } from './watch/metrics.js';
import { observedModel, observedStore } from './watch/observed.js';

async function assemble(settings: Settings, roles: Roles, defer: Defer) {
  const level = roles.brief && settings.CPIR_LOG_LEVEL === 'info' ? 'error' : settings.CPIR_LOG_LEVEL;
  const log = createLog(level);
  const store = observedStore(await storeFor(settings), log);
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
    taskQueue: settings.CPIR_TEMPORAL_TASK_QUEUE ?? installation,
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
  const { model, vision } = modelsFor(settings);
  const workers = await sdk?.startWorkers(cluster, temporal.taskQueue, settings, {
    store,
    retriever,
    log,
    model: model && observedModel(model),
    vision: vision && observedModel(vision),
  });
  defer(() => workers?.stop());
  // Embedding the packaged texts can take minutes, which the first review should not have to pay.
  if (workers && !roles.brief)
    retriever.prepare(rulebook.library).catch((error: unknown) => {
      log.warn(
        { error: withoutMessage(error) },
        'Could not build the search index; the first search will try again',
      );
    });
  const reconciler = startReconciler(desk);
  defer(() => reconciler.stop());
  const retention = roles.api && !roles.brief ? startRetention(settings, store, log) : null;
  defer(() => retention?.stop());

  const parts: Services['parts'] = {
    temporal,
    store: store.kind,
    retrieval: settings.QDRANT_URL ? 'qdrant' : 'in-process',
    model: desk.policy.model,
    embeddingModel: settings.CPIR_EMBEDDING_MODEL ?? null,
    visionModel: desk.policy.visionModel,
  };
  const services = { ...desk, retriever, parts, metrics: startMetrics(store) };
  const api = roles.api ? await serveApi(settings, roles, services, defer) : null;
  const monitorUrl = roles.brief ? undefined : await serveMonitor(settings, services, defer);
  log.info({ version: VERSION, worker: roles.worker, url: api?.url, monitorUrl, ...parts }, 'Started');
  defer(() => log.info('Stopping'));
  return { api, parts, store, running: workers?.running ?? new Promise<never>(() => undefined) };
}

/** Wires the configured parts together and starts them. */
export async function startService(settings: Settings, roles: Roles) {
  const { defer, undo: stop } = createCleanup();
  try {
    return { ...(await assemble(settings, roles, defer)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export type Service = Awaited<ReturnType<typeof startService>>;
