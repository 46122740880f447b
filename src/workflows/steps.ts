import { proxyActivities, proxyLocalActivities, workflowInfo } from '@temporalio/workflow';
import type { Activities } from '../activities/index.js';
import { modelQueueOf } from '../domain/run.js';

/** With no limit on attempts: an activity itself says when an outage has lasted too long, or cannot end. */
const retry = { initialInterval: '500ms', backoffCoefficient: 2, maximumInterval: '10s' } as const;

const watched = { retry, startToCloseTimeout: '1h', heartbeatTimeout: '6s' } as const;

/** Quick steps that touch only the store. They may run twice after a crash, and are written for it. */
export const local = (summary: string) =>
  proxyLocalActivities<Activities>({ retry, startToCloseTimeout: '2m', summary });

/** Steps that may wait on another server or program. */
export const remote = (summary: string) => proxyActivities<Activities>({ ...watched, summary });

/** Steps that call a model. Their queue's slots are the worker's CPIR_MODEL_CONCURRENCY. */
export const onModel = (summary: string) =>
  proxyActivities<Activities>({ ...watched, summary, taskQueue: modelQueueOf(workflowInfo().taskQueue) });
