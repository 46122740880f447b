import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import {
  DefaultLogger,
  makeTelemetryFilterString,
  NativeConnection,
  Runtime,
  Worker,
} from '@temporalio/worker';
import type { Logger } from 'pino';
import type { Dependencies } from '../../activities/context.js';
import { createActivities } from '../../activities/index.js';
import { modelQueueOf } from '../../domain/run.js';
import type { Settings } from '../settings.js';
import type { Cluster } from './cluster.js';
import { INTERCEPTORS } from './measures.js';

/** Built with the package, since bundling at start would take seconds and hundreds of megabytes. */
export const WORKFLOW_BUNDLE = {
  codePath: fileURLToPath(new URL('../../workflow-bundle.js', import.meta.url)),
};

/** Sends the SDK's warnings to our log, and leaves signals to us. Once a process. */
export function installRuntime(log: Logger): void {
  // On a large machine V8 lets a heap reach four times its live size, which a long batch would fill with garbage.
  setFlagsFromString('--heap-growing-percent=40');
  const logger = new DefaultLogger('WARN', ({ level, message, meta = {} }) => {
    // The model's worker has none by design.
    if (message.startsWith('No workflows registered')) return;
    const { workflowId, activityType, error } = meta as {
      workflowId?: string;
      activityType?: string;
      error?: Error;
    };
    log[level === 'ERROR' ? 'error' : 'warn']({ workflowId, activityType, reason: error?.message }, message);
  });
  const logging = { filter: makeTelemetryFilterString({ core: 'ERROR', other: 'ERROR' }), forward: {} };
  Runtime.install({ logger, shutdownSignals: [], telemetryOptions: { logging } });
}

/** One worker for workflows and quick steps, and one whose slots are the calls that the model may have open. */
export async function startWorkers(
  cluster: Cluster,
  taskQueue: string,
  settings: Settings,
  dependencies: Dependencies,
) {
  const connection = await NativeConnection.connect(cluster.connection);
  const shared = {
    connection,
    namespace: cluster.namespace,
    activities: createActivities(dependencies),
    interceptors: INTERCEPTORS,
    shutdownGraceTime: settings.CPIR_DRAIN_SECONDS * 1000,
    maxHeartbeatThrottleInterval: '1500ms',
  } as const;
  const workers = await Promise.all([
    Worker.create({
      ...shared,
      taskQueue,
      workflowBundle: WORKFLOW_BUNDLE,
      maxCachedWorkflows: 300,
      // How long a dead worker's workflows wait for it before they move to another.
      stickyQueueScheduleToStartTimeout: '2s',
    }),
    Worker.create({
      ...shared,
      taskQueue: modelQueueOf(taskQueue),
      maxConcurrentActivityTaskExecutions: settings.CPIR_MODEL_CONCURRENCY,
    }),
  ]);
  const running = workers.map((worker) => worker.run());
  return {
    /** Rejects if a worker fails for good. */
    running: Promise.all(running),
    /** Takes no new task, and gives those in hand CPIR_DRAIN_SECONDS to finish. */
    async stop(): Promise<void> {
      for (const worker of workers) if (worker.getState() === 'RUNNING') worker.shutdown();
      dependencies.log.info(`Draining: steps in hand have ${settings.CPIR_DRAIN_SECONDS} s to finish`);
      await Promise.allSettled(running);
      await connection.close();
    },
  };
}
