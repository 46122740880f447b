import type { Client } from '@temporalio/client';
import proto from '@temporalio/proto';
import { modelQueueOf } from '../../domain/run.js';
import { SEARCH_ATTRIBUTES } from '../../domain/search-attributes.js';
import type { Settings } from '../settings.js';
import { canSearch, type Cluster, connectTo } from '../temporal/cluster.js';
import { installedTemporal } from '../temporal/executable.js';
import { type Diagnosis, ok, warn } from './check.js';

const ACTIVITIES = proto.temporal.api.enums.v1.TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY;

export async function examineEmbedded({ CPIR_TEMPORAL_PATH, DATABASE_URL }: Settings): Promise<Diagnosis> {
  const executable = await installedTemporal(CPIR_TEMPORAL_PATH);
  if (!executable)
    return warn(
      'The Temporal CLI is not installed, so the first start will download it.',
      'With no network, put `temporal` on PATH or in CPIR_TEMPORAL_PATH.',
    );
  if (!DATABASE_URL) return ok(`Embedded, from ${executable}.`);
  return warn(
    'Embedded, though the store is PostgreSQL. Two machines set up like this would each run every review.',
    'If more than one machine uses this database, give them all one TEMPORAL_ADDRESS.',
  );
}

/** Temporal lists a worker for five minutes after it was last heard from. */
async function workersOn(client: Client, name: string): Promise<number> {
  const { pollers } = await client.workflowService.describeTaskQueue({
    namespace: client.options.namespace,
    taskQueue: { name },
    taskQueueType: ACTIVITIES,
  });
  return pollers.length;
}

/** `taskQueue` is null while the store, which names it, has not been used. */
export async function examineCluster(cluster: Cluster, taskQueue: string | null): Promise<Diagnosis> {
  const client = await connectTo(cluster);
  try {
    const { address, tls } = cluster.connection;
    const where = `${address}${tls ? ' over TLS' : ''}, namespace ${cluster.namespace}`;
    if (!taskQueue) return ok(`${where}.`);
    const workers = await workersOn(client, modelQueueOf(taskQueue));
    if (workers === 0)
      return warn(
        `${where}. No worker is on task queue ${taskQueue}, so reviews will wait.`,
        'Start `cpir worker` or `cpir serve` with these settings.',
      );
    if (await canSearch(client)) return ok(`${where}. Workers on task queue ${taskQueue}: ${workers}.`);
    return warn(
      `${where}. Runs cannot be searched in Temporal's UI.`,
      `Add these Keyword search attributes to the namespace: ${Object.values(SEARCH_ATTRIBUTES).join(', ')}.`,
    );
  } finally {
    await client.connection.close();
  }
}
