import { z } from 'zod';
import { cancelRun } from '../../dispatch/cancel.js';
import { replayReview } from '../../dispatch/replay.js';
import { submitReview } from '../../dispatch/reviews.js';
import { readDocument } from '../../documents/read.js';
import { ReviewChoices } from '../../domain/choices.js';
import { Review } from '../../domain/review.js';
import { maySee } from '../../domain/user.js';
import type { StoredReview } from '../../store/reviews.js';
import { FORM_FIELDS, Id, listOf, Page, paged, Ref, Replay } from '../fields.js';
import { Filter, filterFor } from '../filters.js';
import { presentReview } from '../present.js';
import { notFound } from '../problem.js';
import { type Call, route } from '../route.js';
import { started, startedReplies, Wait, waitForRun } from '../waiting.js';

const Options = ReviewChoices.extend({
  ref: Ref,
  revisionOf: Id.nullish().describe('The review that this revises.'),
});

export async function visibleReview({ services, user }: Call, id: string): Promise<StoredReview> {
  const run = await services.store.reviews.find(id);
  if (!run || !maySee(user, run.ownerId)) throw notFound('review');
  return run;
}

const shown = async (call: Call, id: string) => presentReview(call.services, await visibleReview(call, id));

async function startedReview(call: Call<z.infer<typeof Wait>>, id: string) {
  started(call, `/v1/reviews/${id}`, await waitForRun(call, id));
  return shown(call, id);
}

const theReview = { 200: { description: 'The review.', json: Review } };

export const reviewRoutes = [
  route({
    method: 'post',
    path: '/v1/reviews',
    name: 'submitReview',
    summary: 'Submit a text or a file for review',
    access: 'submitter',
    query: Wait,
    body: Options.extend({ text: z.string() }),
    form: Options.extend(FORM_FIELDS),
    idempotent: true,
    replies: startedReplies(Review),
    async handle(call) {
      const { services, user, body, upload } = call;
      const [file] = upload?.files ?? [];
      const document = file && { ...(await readDocument(file)), bytes: file.bytes };
      const piece = document ? { ...upload?.fields, text: document.text, document } : body;
      return startedReview(call, await submitReview(services, user, piece, call.once()));
    },
  }),

  route({
    method: 'get',
    path: '/v1/reviews',
    name: 'listReviews',
    summary: 'Reviews, newest first',
    access: 'submitter',
    query: Filter.extend(Page.shape),
    replies: { 200: { description: 'A page of reviews.', json: listOf(Review) } },
    handle: ({ services, user, query }) =>
      paged(
        query,
        (paging) => services.store.reviews.list(filterFor(user, query), paging),
        (run) => presentReview(services, run),
      ),
  }),

  route({
    method: 'get',
    path: '/v1/reviews/:id',
    name: 'getReview',
    summary: 'A review',
    access: 'submitter',
    query: Wait,
    replies: theReview,
    async handle(call) {
      const review = await shown(call, call.id);
      if (review.endedAt || !call.query.wait) return review;
      await waitForRun(call, call.id);
      return shown(call, call.id);
    },
  }),

  route({
    method: 'post',
    path: '/v1/reviews/:id/replay',
    name: 'replayReview',
    summary: 'Resume a failed review at the step that failed',
    access: 'submitter',
    query: Wait,
    body: Replay,
    idempotent: true,
    replies: startedReplies(Review),
    async handle(call) {
      await replayReview(call.services, await visibleReview(call, call.id), call.body.from, call.once());
      return startedReview(call, call.id);
    },
  }),

  route({
    method: 'post',
    path: '/v1/reviews/:id/cancel',
    name: 'cancelReview',
    summary: 'Cancel a review that has not ended',
    access: 'submitter',
    replies: theReview,
    async handle(call) {
      await cancelRun(call.services, await visibleReview(call, call.id));
      return shown(call, call.id);
    },
  }),
];
