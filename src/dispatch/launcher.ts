import {
  type Client,
  WorkflowExecutionAlreadyStartedError,
  WorkflowNotFoundError,
  type WorkflowOptions,
} from '@temporalio/client';
import type { Depth } from '../domain/review.js';
import { type RunKind, type RunRef, WORKFLOW_TASK_TIMEOUT } from '../domain/run.js';
import { type Labels, searchAttributesFor } from '../domain/search-attributes.js';
import type { BatchInput } from '../workflows/batch.js';

interface LauncherSettings {
  client: Client;
  taskQueue: string;
  /** Whether the namespace has our search attributes. */
  searchable: boolean;
  ui: string | null;
  batchWindow: number;
}

export interface Labelled {
  workflowId: string;
  depth: Depth;
  batchId: string | null;
}

/** `dispatcher` is set for a batch's item that has lost its workflow and is started again on its own. */
type Single = RunRef & Labelled & { kind: RunKind; dispatcher?: string | null };

/** A request does not wait longer on Temporal. Its work is stored, and the reconciler will start it. */
const DEADLINE_MS = 2000;

/** Someone is waiting for a single run. Batches come after, and share what is left equally. */
const SINGLE = { priorityKey: 1 };
const inBulk = (fairnessKey: string) => ({ priorityKey: 4, fairnessKey });

/** Starts, cancels and asks after workflows. Starting is idempotent: an id is never run twice. */
export function createLauncher({ client, taskQueue, searchable, ui, batchWindow }: LauncherSettings) {
  const promptly = <T>(call: () => Promise<T>) => client.withDeadline(Date.now() + DEADLINE_MS, call);

  /** False if it had been started already. */
  async function start(
    type: string,
    input: unknown,
    { workflowId, depth, batchId }: Labelled,
    options: Partial<WorkflowOptions>,
  ) {
    const labels: Labels = searchable ? { depth, batch: batchId } : {};
    try {
      await promptly(() =>
        client.workflow.start(type, {
          ...options,
          args: [input],
          taskQueue,
          workflowId,
          workflowIdReusePolicy: 'REJECT_DUPLICATE',
          workflowTaskTimeout: WORKFLOW_TASK_TIMEOUT,
          typedSearchAttributes: searchAttributesFor(labels),
        }),
      );
      return true;
    } catch (error) {
      if (error instanceof WorkflowExecutionAlreadyStartedError) return false;
      throw error;
    }
  }

  const ifFound = async <T>(call: () => Promise<T>) =>
    promptly(call).catch((error: unknown) => {
      if (error instanceof WorkflowNotFoundError) return null;
      throw error;
    });

  return {
    startRun: ({ id, attempt, kind, dispatcher, ...labelled }: Single) =>
      start(kind, { id, attempt } satisfies RunRef, labelled, {
        priority: dispatcher ? inBulk(labelled.batchId ?? dispatcher) : SINGLE,
        staticSummary: `${kind === 'review' ? 'Review' : 'Answer'} at depth ${labelled.depth}, attempt ${attempt}`,
      }),

    startBatch: (labelled: Labelled, summary: string) =>
      start('batch', { title: summary, window: batchWindow } satisfies BatchInput, labelled, {
        priority: inBulk(labelled.batchId ?? labelled.workflowId),
        staticSummary: summary,
      }),

    cancel: (workflowId: string) => ifFound(() => client.workflow.getHandle(workflowId).cancel()),

    async stateOf(workflowId: string): Promise<'open' | 'closed' | 'absent'> {
      const found = await ifFound(() => client.workflow.getHandle(workflowId).describe());
      if (!found) return 'absent';
      return ['RUNNING', 'CONTINUED_AS_NEW', 'PAUSED'].includes(found.status.name) ? 'open' : 'closed';
    },

    urlOf: (workflowId: string) =>
      ui && `${ui}/namespaces/${encodeURIComponent(client.options.namespace)}/workflows/${workflowId}`,

    ping: () =>
      promptly(() => client.workflowService.describeNamespace({ namespace: client.options.namespace })),
  };
}

export type Launcher = ReturnType<typeof createLauncher>;
