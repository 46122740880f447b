import { v7 as uuid } from 'uuid';
import { InputError } from '../domain/errors.js';
import { type Depth, hasEnded } from '../domain/review.js';
import type { StoredBatch } from '../store/batches.js';
import type { Once } from '../store/idempotency.js';
import type { ReviewFilter, ReviewRun } from '../store/reviews.js';
import type { Records } from '../store/store.js';
import { type Desk, termsFor } from './desk.js';
import { tryTemporal } from './reviews.js';

/** `failure` resumes over the journal. `start` begins afresh, on today's rules. */
export type From = 'failure' | 'start';

interface Restarting {
  from: From;
  dispatcher: string | null;
  /** New journals by old, so that identical items replayed together still share one. */
  journals: Map<string, string>;
}

function assertReplayable({ status, attempt, error }: ReviewRun, from: From): void {
  if (!hasEnded(status)) throw new InputError('conflict', `The review is still ${status}.`);
  if (attempt === 0)
    throw new InputError(
      'conflict',
      `This item could not be reviewed (${error?.code ?? ''}). Submit it again, corrected.`,
    );
  if (from === 'failure' && status !== 'failed' && status !== 'cancelled')
    throw new InputError(
      'conflict',
      `The review is ${status}, so there is nothing to resume. Use from: "start".`,
    );
}

/**
 * A resumed review keeps its rules and date. Its remaining calls go to today's model, since changing that
 * is how a failure is often cured; the result names every model that it rests on.
 */
function requestAgain(desk: Desk, { request }: ReviewRun, from: From): ReviewRun['request'] {
  const today = termsFor(desk, request);
  const pictures = request.pictures && { pictures: { ...request.pictures, model: desk.policy.visionModel } };
  const { model, prompts, outageSeconds } = today;
  return { ...request, ...pictures, ...(from === 'start' ? today : { model, prompts, outageSeconds }) };
}

/** Queues the next attempt, and returns its workflow id. Null if someone else has just done so. */
async function restart(
  desk: Desk,
  records: Records,
  run: ReviewRun,
  { from, dispatcher, journals }: Restarting,
) {
  const workflowId = `${run.workflowId.replace(/-attempt-\d+$/, '')}-attempt-${run.attempt + 1}`;
  const journalId = from === 'start' ? (journals.get(run.journalId) ?? uuid()) : run.journalId;
  const request = requestAgain(desk, run, from);
  if (!(await records.attempts.restart(run, { workflowId, dispatcher, journalId, request }))) return null;
  journals.set(run.journalId, journalId);
  if (from === 'failure') await records.journal.discardFailedStep(journalId);
  return workflowId;
}

export async function replayReview(desk: Desk, run: ReviewRun, from: From, once?: Once): Promise<void> {
  const workflowId = await desk.store.transaction(async (records) => {
    if (await records.idempotency.claim(once, run.id)) return null;
    assertReplayable(run, from);
    const next = await restart(desk, records, run, { from, dispatcher: null, journals: new Map() });
    if (!next) throw new InputError('conflict', 'The review has just been replayed.');
    return next;
  });
  if (!workflowId) return;
  const { id, kind, batchId, request } = run;
  const next = { id, kind, batchId, workflowId, attempt: run.attempt + 1, depth: request.depth };
  await tryTemporal(desk, desk.launcher.startRun(next));
}

/** Replays the failed reviews that match under one batch workflow, and returns how many there were. */
export async function replayFailures(
  desk: Desk,
  filter: ReviewFilter,
  { from, batch, once }: { from: From; batch?: StoredBatch; once?: Once | undefined },
): Promise<number> {
  const dispatcher = `${batch ? `batch-${batch.id}-` : ''}replay-${uuid()}`;
  const restarting = { from, dispatcher, journals: new Map<string, string>() };
  // One transaction, so that no workflow can start on half of them and take that for the whole.
  const depths = await desk.store.transaction(async (records) => {
    const queued: Depth[] = [];
    if (await records.idempotency.claim(once, dispatcher)) return queued;
    for await (const page of records.reviews.pages({ ...filter, status: 'failed' }))
      for (const run of page)
        if (run.attempt > 0 && (await restart(desk, records, run, restarting)))
          queued.push(run.request.depth);
    if (batch && queued.length > 0) await records.batches.update(batch.id, { workflowId: dispatcher });
    return queued;
  });
  const [depth] = depths;
  if (depth) {
    const labelled = { workflowId: dispatcher, depth, batchId: batch?.id ?? null };
    await tryTemporal(desk, desk.launcher.startBatch(labelled, `Replay of ${depths.length} failed reviews`));
  }
  return depths.length;
}
