import { Context } from '@temporalio/activity';
import { WorkflowNotFoundError } from '@temporalio/client';
import { ApplicationFailure } from '@temporalio/common';
import type { RunRef } from '../domain/run.js';
import { OPEN } from '../store/runs.js';
import { activity, type Dependencies } from './context.js';

export interface Item {
  run: RunRef;
  workflowId: string;
  journalId: string;
}

async function isRunning(workflowId: string): Promise<boolean> {
  try {
    return (
      (await Context.current().client.workflow.getHandle(workflowId).describe()).status.name === 'RUNNING'
    );
  } catch (error) {
    if (error instanceof WorkflowNotFoundError) return false;
    throw ApplicationFailure.retryable('Temporal is out of reach.', 'temporal_unavailable');
  }
}

export function batchActivities(dependencies: Dependencies) {
  const { store } = dependencies;
  return {
    nextItems: activity(dependencies, async (page: { dispatcher: string; after: string; limit: number }) => {
      const runs = await store.backlog.queuedFor(page.dispatcher, page.after, page.limit);
      return runs.map(({ id, attempt, workflowId, journalId }): Item => ({
        run: { id, attempt },
        workflowId,
        journalId,
      }));
    }),

    stillRunning: activity(dependencies, async (workflowIds: string[]) => {
      const running = await Promise.all(workflowIds.map(isRunning));
      return workflowIds.filter((_, index) => running[index]);
    }),

    countItems: activity(dependencies, store.backlog.countFor),

    /** For a cancellation that came from Temporal's side, of which the store knows nothing yet. */
    cancelItems: activity(dependencies, (dispatcher: string) =>
      store.transaction(async ({ runs, batches }) => {
        await runs.endAll('dispatcher', dispatcher, OPEN, { status: 'cancelled' });
        await batches.cancelledWith(dispatcher);
      }),
    ),
  };
}
