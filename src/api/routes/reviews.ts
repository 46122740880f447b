import { z } from 'zod';
import { cancelRun } from '../../dispatch/cancel.js';
import { replayReview } from '../../dispatch/replay.js';
import { submitReview } from '../../dispatch/reviews.js';
import { readDocument } from '../../documents/read.js';
import { Day, ReviewChoices } from '../../domain/choices.js';
import { shanghaiMidnight } from '../../domain/dates.js';
import { SignedVerdict } from '../../domain/decision.js';
import { Review, Status } from '../../domain/review.js';
import { Product } from '../../domain/scope.js';
import { confinedTo, maySee, type User } from '../../domain/user.js';
import { Verdict } from '../../domain/verdict.js';
import type { ReviewFilter, StoredReview } from '../../store/reviews.js';
import { FORM_FIELDS, Id, listOf, Page, paged, Ref } from '../fields.js';
import { presentReview } from '../present.js';
import { notFound } from '../problem.js';
import { type Call, route } from '../route.js';
import { started, startedReplies, Wait, waitForRun } from '../waiting.js';

const Options = ReviewChoices.extend({
  ref: Ref,
  revisionOf: Id.nullish().describe('The review that this revises.'),
});

export const Word = z
  .string()
  .max(200)
  .regex(/^[^\0]*$/);

export const Filter = z.object({
  status: Status.optional(),
  verdict: Verdict.optional(),
  signed: z.stringbool().optional().describe('true or false: whether a reviewer has signed.'),
  decision: SignedVerdict.optional().describe('The verdict that she signed.'),
  product: Product.optional(),
  cause: Word.optional().describe('The code of the error, such as bad_tool_call.'),
  submitter: Word.optional(),
  batchId: Id.optional(),
  q: Word.optional().describe('Words in the copy.'),
  since: Day.optional().describe('The first day of submission, in Asia/Shanghai.'),
  until: Day.optional().describe('The last day.'),
});

/** Days in Asia/Shanghai as times: from, and up to but not including. */
export const timesOf = ({ since, until }: Pick<z.infer<typeof Filter>, 'since' | 'until'>) => ({
  since: since && shanghaiMidnight(since),
  until: until && shanghaiMidnight(until, 1),
});

export const filterFor = (user: User, { cause, ...filter }: z.infer<typeof Filter>): ReviewFilter => ({
  ...filter,
  ...timesOf(filter),
  failure: cause,
  ownerId: confinedTo(user),
});

export const Replay = z.strictObject({
  from: z
    .enum(['failure', 'start'])
    .default('failure')
    .describe("start runs afresh, on today's rules and model."),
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
