import { InputError } from '../domain/errors.js';
import { now } from '../store/columns.js';
import type { StoredBatch } from '../store/batches.js';
import { OPEN, type Run } from '../store/runs.js';
import type { Records } from '../store/store.js';
import { type Desk, tryTemporal } from './desk.js';

// The store is told first. A workflow that misses its cancellation stops at its next step all the same.

export async function cancelRun(desk: Desk, run: Run): Promise<void> {
  if (run.status === 'cancelled') return;
  if (!(await desk.store.runs.end(run, { status: 'cancelled' })))
    throw new InputError('conflict', `The ${run.kind} has already ended.`);
  await tryTemporal(desk, desk.launcher.cancel(run.workflowId));
}

/** Items that have ended keep their results. `noted` runs in the same transaction, if any item had not. */
export async function cancelBatch(
  desk: Desk,
  { id, workflowId, cancelledAt }: StoredBatch,
  noted: (records: Records) => Promise<void>,
): Promise<void> {
  const running = await desk.store.transaction(async (records) => {
    const { backlog, batches, runs } = records;
    const open = await backlog.hasOpenItems(id);
    if (!open && !cancelledAt) throw new InputError('conflict', 'The batch has already ended.');
    const started = await backlog.runningIn(id);
    await runs.endAll('batchId', id, OPEN, { status: 'cancelled' });
    await batches.update(id, { cancelledAt: cancelledAt ?? now() });
    if (open) await noted(records);
    return started;
  });
  const workflowIds = [workflowId, ...running.map((run) => run.workflowId)];
  await tryTemporal(desk, Promise.all(workflowIds.map(desk.launcher.cancel)));
}
