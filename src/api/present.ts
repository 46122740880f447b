import type { Batch } from '../domain/batch.js';
import { blankOutcome, type Review } from '../domain/review.js';
import type { StoredBatch } from '../store/batches.js';
import type { ReviewResult, StoredReview } from '../store/reviews.js';
import type { Services } from './route.js';

export function presentReview({ launcher }: Services, run: StoredReview): Review {
  const { id, batchId, submitter, status, text, error, waiting, attempt, workflowId, createdAt, endedAt } =
    run;
  const { ref, revisionOf, depth, asOf, excerpt, instruction, file, product, channel } = run.request;
  const { models, ...outcome }: ReviewResult = {
    ...blankOutcome({ product, channel }),
    models: [],
    ...run.result,
  };
  delete outcome.layout;
  return {
    ...{ id, ref, batchId, revisionOf, submitter, status, depth, asOf, excerpt, instruction, text, file },
    ...outcome,
    versions: {
      rules: run.request.library,
      prompts: run.request.prompts,
      model: models.join(', ') || run.request.model,
    },
    decision: run.decision,
    ...{ error, waiting, attempt, workflowId },
    workflowUrl: attempt > 0 ? launcher.urlOf(workflowId) : null,
    ...{ createdAt, endedAt },
  };
}

export async function presentBatch({ store, launcher }: Services, batch: StoredBatch): Promise<Batch> {
  const { id, name, submitter, depth, workflowId, createdAt, cancelledAt } = batch;
  const tally = await store.batches.tally(id);
  const { total, queued, running, cancelled } = tally.counts;
  const open = queued === total ? 'queued' : 'running';
  const ended = cancelledAt && cancelled > 0 ? 'cancelled' : 'completed';
  const status = queued + running > 0 ? open : ended;
  return {
    id,
    name,
    submitter,
    depth,
    status,
    ...tally,
    workflowId,
    workflowUrl: launcher.urlOf(workflowId),
    createdAt,
  };
}
