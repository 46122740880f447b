import { z } from 'zod';
import { TraceStep } from '../../domain/event.js';
import { Review } from '../../domain/review.js';
import { reportMarkdown } from '../../reports/markdown.js';
import { listOf } from '../fields.js';
import { presentReview } from '../present.js';
import { notFound } from '../problem.js';
import { route } from '../route.js';
import { streamEvents } from '../stream.js';
import { visibleReview } from './reviews.js';

const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

/** What is on record about a review: its report, its process, its attempts and its file. */
export const reviewRecordRoutes = [
  route({
    method: 'get',
    path: '/v1/reviews/:id/report',
    name: 'getReport',
    summary: 'The report, as Markdown, a page that prints, or a Word opinion',
    access: 'submitter',
    query: z.object({ format: z.enum(['markdown', 'md', 'html', 'docx', 'json']).default('markdown') }),
    replies: {
      200: { description: 'The report.', json: Review, types: ['text/markdown', 'text/html', DOCX] },
    },
    async handle(call) {
      const { services, id, query, response } = call;
      const review = presentReview(services, await visibleReview(call, id));
      if (query.format === 'json') return review;
      if (query.format === 'docx') {
        const { opinionDocx } = await import('../../reports/opinion.js');
        response.attachment(`消保审查意见书-${id}.docx`).send(await opinionDocx(review));
      } else if (query.format === 'html') {
        const { reportHtml } = await import('../../reports/html.js');
        response.set('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'");
        response.type('html').send(reportHtml(review));
      } else
        response.type('text/markdown').send(reportMarkdown(review, await services.store.events.trace(id)));
      return undefined;
    },
  }),

  route({
    method: 'get',
    path: '/v1/reviews/:id/events',
    name: 'streamReviewEvents',
    summary: "Steps and the model's thinking as they happen, resumed by Last-Event-ID",
    access: 'submitter',
    replies: {
      200: {
        description: 'Events named step, thinking, waiting and, last, end.',
        types: ['text/event-stream'],
      },
      204: { description: 'The review has ended, and its last event has been seen.' },
    },
    handle: async (call) => streamEvents(call, (await visibleReview(call, call.id)).id),
  }),

  route({
    method: 'get',
    path: '/v1/reviews/:id/trace',
    name: 'getTrace',
    summary: 'The steps of every attempt so far',
    access: 'submitter',
    replies: { 200: { description: 'The steps, in order.', json: listOf(TraceStep) } },
    async handle(call) {
      const { id } = await visibleReview(call, call.id);
      return { items: await call.services.store.events.trace(id), nextCursor: null };
    },
  }),

  route({
    method: 'get',
    path: '/v1/reviews/:id/attempts',
    name: 'listAttempts',
    summary: 'The review as each attempt left it',
    access: 'submitter',
    replies: {
      200: { description: 'Oldest first. The last is the review as it stands.', json: listOf(Review) },
    },
    async handle(call) {
      const run = await visibleReview(call, call.id);
      const attempts = [...(await call.services.store.attempts.before({ ...run, decision: null })), run];
      return { items: attempts.map((attempt) => presentReview(call.services, attempt)), nextCursor: null };
    },
  }),

  route({
    method: 'get',
    path: '/v1/reviews/:id/file',
    name: 'getOriginalFile',
    summary: 'The file as it was submitted',
    access: 'submitter',
    replies: { 200: { description: 'Its bytes.', types: ['application/octet-stream'] } },
    async handle(call) {
      const { file } = (await visibleReview(call, call.id)).request;
      const bytes = file && (await call.services.store.files.read(file.sha256));
      if (!bytes) throw notFound('file');
      call.response.attachment(file.name).type('application/octet-stream').send(bytes);
    },
  }),
];
