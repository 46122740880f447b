import { v7 as uuid } from 'uuid';
import { InputError } from '../domain/errors.js';
import { hasEnded } from '../domain/review.js';
import type { Restart } from '../store/attempts.js';
import type { Once } from '../store/idempotency.js';
import type { ReviewFilter, ReviewRun } from '../store/reviews.js';
import type { Records } from '../store/store.js';
import { asItStands, type Catalogue, catalogueOf } from './catalogue.js';
import { type Desk, termsFor, tryTemporal } from './desk.js';
import type { Labelled } from './launcher.js';

/** `failure` resumes over the journal. `start` begins afresh, on today's rules. */
export type From = 'failure' | 'start';

interface Restarting {
  from: From;
  dispatcherFor: (run: ReviewRun) => string | null;
  /** New journals by old, so that identical items replayed together still share one. */
  journals: Map<string, string>;
}

function assertReplayable({ status, attempt, error, decisionId }: ReviewRun, from: From): void {
  if (decisionId)
    throw new InputError(
      'conflict',
      'The review has been signed, so it stays as it is. Submit the copy again with revisionOf.',
    );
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
async function requestAgain(desk: Desk, { request }: ReviewRun, from: From, products: Catalogue) {
  const today = termsFor(desk, { depth: request.depth, asOf: request.asOfGiven ? request.asOf : null });
  const pictures = request.pictures && { pictures: { ...request.pictures, model: desk.policy.visionModel } };
  const { model, prompts, outageSeconds } = today;
  if (from === 'failure') return { ...request, ...pictures, model, prompts, outageSeconds };
  const registeredProduct = await asItStands(request.registeredProduct, products);
  return {
    ...request,
    ...pictures,
    ...today,
    ...(registeredProduct && { registeredProduct, product: registeredProduct.kind }),
  };
}

/** Queues each run's next attempt, but for those that someone else has just replayed. */
async function restart(desk: Desk, records: Records, runs: ReviewRun[], restarting: Restarting) {
  const { from, dispatcherFor, journals } = restarting;
  if (from === 'start')
    for (const run of runs) if (!journals.has(run.journalId)) journals.set(run.journalId, uuid());
  const products = catalogueOf(records);
  const restarts: Restart<ReviewRun>[] = [];
  for (const run of runs)
    restarts.push({
      run,
      workflowId: `${run.workflowId.replace(/-attempt-\d+$/, '')}-attempt-${run.attempt + 1}`,
      dispatcher: dispatcherFor(run),
      journalId: journals.get(run.journalId) ?? run.journalId,
      request: await requestAgain(desk, run, from, products),
    });
  const restarted = await records.attempts.restart(restarts);
  await records.journal.discardFailedSteps(restarted.map(({ journalId }) => journalId));
  return restarted;
}

export async function replayReview(desk: Desk, run: ReviewRun, from: From, once?: Once): Promise<void> {
  const workflowId = await desk.store.transaction(async (records) => {
    if (await records.idempotency.claim(once, run.id)) return null;
    assertReplayable(run, from);
    const [next] = await restart(desk, records, [run], {
      from,
      dispatcherFor: () => null,
      journals: new Map(),
    });
    if (!next) throw new InputError('conflict', 'The review has just been replayed.');
    return next.workflowId;
  });
  if (!workflowId) return;
  const { id, kind, batchId, request } = run;
  const next = { id, kind, batchId, workflowId, attempt: run.attempt + 1, depth: request.depth };
  await tryTemporal(desk, desk.launcher.startRun(next));
}

/**
 * Replays the failed reviews that match, and returns the replay's id. Each batch's items get a batch workflow
 * of their own, so that they keep their labels and their share of the model, and can be cancelled with it.
 */
export async function replayFailures(
  desk: Desk,
  filter: ReviewFilter,
  { from, once }: { from: From; once: Once | undefined },
): Promise<string> {
  const replayId = uuid();
  const dispatcherFor = ({ batchId, request }: ReviewRun) =>
    `${batchId ? `batch-${batchId}` : `reviews-${request.depth}`}-replay-${replayId}`;
  const restarting = { from, dispatcherFor, journals: new Map<string, string>() };
  const workflows = new Map<string, Labelled & { size: number }>();

  // One transaction, so that no workflow can start on half of them and take that for the whole.
  const earlier = await desk.store.transaction(async (records) => {
    const claimed = await records.idempotency.claim(once, replayId);
    if (claimed) return claimed;
    for await (const page of records.reviews.pages({ ...filter, status: 'failed', signed: false })) {
      const replayable = page.filter(({ attempt }) => attempt > 0);
      for (const { run } of await restart(desk, records, replayable, restarting)) {
        const workflowId = dispatcherFor(run);
        const size = (workflows.get(workflowId)?.size ?? 0) + 1;
        workflows.set(workflowId, { workflowId, batchId: run.batchId, depth: run.request.depth, size });
      }
    }
    for (const { batchId, workflowId } of workflows.values())
      if (batchId) await records.batches.update(batchId, { workflowId });
    return undefined;
  });
  const starting = [...workflows.values()].map(({ size, ...labelled }) =>
    desk.launcher.startBatch(labelled, `Replay of ${size} failed reviews`),
  );
  await tryTemporal(desk, Promise.all(starting));
  return earlier ?? replayId;
}
