import { Context } from '@temporalio/activity';
import { type WorkflowHandle, WorkflowNotFoundError } from '@temporalio/client';
import { ApplicationFailure } from '@temporalio/common';
import type { RunRef } from '../domain/run.js';
import { OPEN } from '../store/runs.js';
import { activity, type Dependencies } from './context.js';

export interface Item {
  run: RunRef;
  workflowId: string;
  journalId: string;
}

/** Null if Temporal has no such workflow. */
async function ask<T>(workflowId: string, call: (workflow: WorkflowHandle) => Promise<T>): Promise<T | null> {
  try {
    return await call(Context.current().client.workflow.getHandle(workflowId));
  } catch (error) {
    if (error instanceof WorkflowNotFoundError) return null;
    throw ApplicationFailure.retryable('Temporal is out of reach.', 'temporal_unavailable');
  }
}

const isRunning = async (workflowId: string) =>
  (await ask(workflowId, (workflow) => workflow.describe()))?.status.name === 'RUNNING';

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

    /**
     * A cancellation may have come from Temporal's side, so the store is told. The open reviews are told from
     * here, since a workflow's requests to its children lapse when it closes.
     */
    cancelItems: activity(
      dependencies,
      async ({ dispatcher, open }: { dispatcher: string; open: string[] }) => {
        await store.transaction(async ({ runs, batches }) => {
          await runs.endAll('dispatcher', dispatcher, OPEN, { status: 'cancelled' });
          await batches.cancelledWith(dispatcher);
        });
        await Promise.all(open.map((workflowId) => ask(workflowId, (workflow) => workflow.cancel())));
      },
    ),
  };
}
