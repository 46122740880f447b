import { z } from 'zod';
import { submitBatch } from '../../dispatch/batches.js';
import { cancelBatch } from '../../dispatch/cancel.js';
import { replayFailures } from '../../dispatch/replay.js';
import { MEGABYTE } from '../../documents/limits.js';
import { Batch } from '../../domain/batch.js';
import { Review } from '../../domain/review.js';
import { confinedTo, maySee } from '../../domain/user.js';
import type { StoredBatch } from '../../store/batches.js';
import { audited } from '../audit.js';
import { BatchBody, BatchForm, orderOf } from '../batch-order.js';
import { listOf, Page, paged, Replay } from '../fields.js';
import { Filter, filterFor } from '../filters.js';
import { presentBatch, presentReview } from '../present.js';
import { notFound } from '../problem.js';
import { type Call, route } from '../route.js';
import { started, startedReplies, Wait, waitFor } from '../waiting.js';

const MAX_BATCH_BYTES = 100 * MEGABYTE;

export async function visibleBatch({ services, user }: Call, id: string): Promise<StoredBatch> {
  const batch = await services.store.batches.find(id);
  if (!batch || !maySee(user, batch.ownerId)) throw notFound('batch');
  return batch;
}

const shown = async (call: Call, id: string) => presentBatch(call.services, await visibleBatch(call, id));

export const waitForBatch = (call: Call<z.infer<typeof Wait>>, id: string) =>
  waitFor(call, id, async () => !(await call.services.store.backlog.hasOpenItems(id)));

async function startedBatch(call: Call<z.infer<typeof Wait>>, id: string) {
  started(call, `/v1/batches/${id}`, await waitForBatch(call, id));
  return shown(call, id);
}

const theBatch = { 200: { description: 'The batch.', json: Batch } };

const EXPORTS = {
  xlsx: { write: 'writeLedger', type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' },
  csv: { write: 'writeCsv', type: 'text/csv' },
  jsonl: { write: 'writeJsonl', type: 'application/x-ndjson' },
} as const;

export const batchRoutes = [
  route({
    method: 'post',
    path: '/v1/batches',
    name: 'submitBatch',
    summary: 'Submit up to 50,000 items, or lists and documents',
    access: 'submitter',
    query: Wait,
    body: BatchBody,
    form: BatchForm,
    manyFiles: true,
    maxBodyBytes: MAX_BATCH_BYTES,
    idempotent: true,
    replies: startedReplies(Batch),
    handle: async (call) =>
      startedBatch(call, await submitBatch(call.services, call.user, await orderOf(call), call.once())),
  }),

  route({
    method: 'get',
    path: '/v1/batches',
    name: 'listBatches',
    summary: 'Batches, newest first',
    access: 'submitter',
    query: Page,
    replies: { 200: { description: 'A page of batches.', json: listOf(Batch) } },
    handle: ({ services, user, query }) =>
      paged(
        query,
        (paging) => services.store.batches.list({ ownerId: confinedTo(user) }, paging),
        (batch) => presentBatch(services, batch),
      ),
  }),

  route({
    method: 'get',
    path: '/v1/batches/:id',
    name: 'getBatch',
    summary: "A batch's progress",
    access: 'submitter',
    query: Wait,
    replies: theBatch,
    async handle(call) {
      await waitForBatch(call, (await visibleBatch(call, call.id)).id);
      return shown(call, call.id);
    },
  }),

  route({
    method: 'get',
    path: '/v1/batches/:id/reviews',
    name: 'listBatchReviews',
    summary: "A batch's items, in the order submitted",
    access: 'submitter',
    query: Filter.pick({
      status: true,
      verdict: true,
      product: true,
      cause: true,
      q: true,
      signed: true,
      decision: true,
    }).extend(Page.shape),
    replies: { 200: { description: 'A page of reviews.', json: listOf(Review) } },
    async handle(call) {
      const { services, user, query } = call;
      const filter = filterFor(user, { ...query, batchId: (await visibleBatch(call, call.id)).id });
      return paged(
        query,
        (paging) => services.store.reviews.list(filter, { ...paging, order: 'asc' }),
        (run) => presentReview(services, run),
      );
    },
  }),

  route({
    method: 'get',
    path: '/v1/batches/:id/export',
    name: 'exportBatch',
    summary: 'The ledger, streamed',
    access: 'submitter',
    query: z.object({ format: z.enum(['xlsx', 'csv', 'jsonl']).default('xlsx') }),
    replies: {
      200: { description: 'One row an item.', types: Object.values(EXPORTS).map(({ type }) => type) },
    },
    async handle(call) {
      const { services, query, response } = call;
      const { id, columns } = await visibleBatch(call, call.id);
      async function* rows() {
        for await (const page of services.store.reviews.pages({ batchId: id }))
          for (const run of page) {
            const cells = columns.map((_, index) => run.request.cells?.[index] ?? '');
            yield { review: presentReview(services, run), cells };
          }
      }
      const { write, type } = EXPORTS[query.format];
      const writers = await import('../../reports/export.js');
      await writers[write](
        columns,
        rows(),
        response.attachment(`消保审查台账-${id}.${query.format}`).type(type),
      );
    },
  }),

  route({
    method: 'post',
    path: '/v1/batches/:id/replay',
    name: 'replayBatch',
    summary: "Replay a batch's failed items",
    access: 'submitter',
    query: Wait,
    body: Replay.extend({ cause: Filter.shape.cause }),
    idempotent: true,
    replies: startedReplies(Batch),
    async handle(call) {
      const { from, cause: failure } = call.body;
      const batch = await visibleBatch(call, call.id);
      await replayFailures(call.services, { batchId: batch.id, failure }, { from, once: call.once() });
      return startedBatch(call, batch.id);
    },
  }),

  route({
    method: 'post',
    path: '/v1/batches/:id/cancel',
    name: 'cancelBatch',
    summary: 'Cancel the items that have not ended',
    access: 'submitter',
    replies: theBatch,
    async handle(call) {
      await cancelBatch(call.services, await visibleBatch(call, call.id), (records) =>
        audited(call, 'batch.cancelled', call.id, {}, records),
      );
      return shown(call, call.id);
    },
  }),
];
