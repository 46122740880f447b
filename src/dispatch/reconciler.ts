import { withoutMessage } from '../domain/errors.js';
import { TERMINATED } from '../domain/run.js';
import type { OpenRun } from '../store/backlog.js';
import type { Desk } from './desk.js';
import { repeat, type Repeating } from './repeat.js';

const INTERVAL_MS = 3000;
const RUNS_A_PASS = 200;

/**
 * Holds the store, which is the proof of what was accepted, against Temporal. Work with no workflow is
 * started; work whose workflow closed without a result is failed, and so can be replayed. Any number of
 * processes may do this at once.
 */
export function startReconciler({ store, launcher, log }: Desk): Repeating {
  const terminated = { status: 'failed', error: TERMINATED } as const;
  let cursor = '';

  async function reconcileRun({ id, attempt, workflowId }: OpenRun): Promise<void> {
    const state = await launcher.stateOf(workflowId);
    if (state === 'closed' && (await store.runs.end({ id, attempt }, terminated)))
      log.warn({ reviewId: id }, 'Failed a run whose workflow was ended in Temporal');
    const run = state === 'absent' ? await store.runs.find(id) : undefined;
    if (run?.attempt !== attempt || run.endedAt) return;
    if (await launcher.startRun({ ...run, depth: run.request.depth }))
      log.info({ reviewId: id }, 'Started a run that had no workflow');
  }

  async function reconcileBatch(workflowId: string): Promise<void> {
    const state = await launcher.stateOf(workflowId);
    if (state === 'closed') await store.runs.endAll('dispatcher', workflowId, ['queued'], terminated);
    const [first] = state === 'absent' ? await store.backlog.queuedFor(workflowId, '', 1) : [];
    const run = first && (await store.runs.find(first.id));
    if (!run) return;
    const { batchId, request } = run;
    const { total } = await store.backlog.countFor(workflowId);
    if (await launcher.startBatch({ workflowId, depth: request.depth, batchId }, `Batch of ${total}`))
      log.info({ batchId }, 'Started a batch that had no workflow');
  }

  async function pass(stopping: AbortSignal): Promise<void> {
    for (const dispatcher of await store.backlog.dispatchers()) await reconcileBatch(dispatcher);
    const runs = await store.backlog.quiet(
      new Date(Date.now() - INTERVAL_MS).toISOString(),
      cursor,
      RUNS_A_PASS,
    );
    for (const run of runs) if (!stopping.aborted) await reconcileRun(run);
    cursor = runs[RUNS_A_PASS - 1]?.id ?? '';
  }

  return repeat(INTERVAL_MS, pass, (error) =>
    log.warn({ error: withoutMessage(error).name }, 'Could not reconcile'),
  );
}
