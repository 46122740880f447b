import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { RuleRecord } from '../../domain/learning.js';
import { caseOf } from '../../evaluation/signed-cases.js';
import { examplesOf, isAccepted } from '../../evaluation/training.js';
import { audited } from '../audit.js';
import { listOf } from '../fields.js';
import { Filter, filterFor, timesOf } from '../filters.js';
import { presentReview } from '../present.js';
import { type Call, route } from '../route.js';

const JSONL = 'application/x-ndjson';

const Choice = Filter.pick({ decision: true, product: true, batchId: true, since: true, until: true });
type Exporting = Call<z.infer<typeof Choice>>;

async function* signedReviews({ services, user, query }: Exporting) {
  for await (const page of services.store.reviews.pages({ ...filterFor(user, query), signed: true }))
    for (const run of page) yield { journalId: run.journalId, review: presentReview(services, run) };
}

async function* cases(call: Exporting) {
  for await (const { review } of signedReviews(call)) {
    const labelled = caseOf(review);
    if (labelled) yield labelled;
  }
}

async function* traces(call: Exporting) {
  // Identical items of a batch share one journal.
  const exported = new Set<string>();
  for await (const { review, journalId } of signedReviews(call)) {
    if (!isAccepted(review) || exported.has(journalId)) continue;
    exported.add(journalId);
    yield* examplesOf(review, await call.services.store.decisions.modelCalls(journalId));
  }
}

async function download(call: Exporting, name: string, values: AsyncIterable<object>): Promise<void> {
  await audited(call, `${name}.exported`, null, call.query);
  async function* lines() {
    for await (const value of values) yield `${JSON.stringify(value)}\n`;
  }
  await pipeline(lines, call.response.attachment(`${name}.jsonl`).type(JSONL));
}

export const learningRoutes = [
  route({
    method: 'get',
    path: '/v1/learning/rules',
    name: 'listRuleRecords',
    summary: "How often reviewers dismissed each rule's findings",
    access: 'reviewer',
    query: z.object({
      since: Filter.shape.since.describe('The first day of signing, in Asia/Shanghai.'),
      until: Filter.shape.until,
    }),
    replies: { 200: { description: 'The most dismissed first.', json: listOf(RuleRecord) } },
    handle: async ({ services, query }) => ({
      items: await services.store.decisions.ruleRecords(timesOf(query)),
      nextCursor: null,
    }),
  }),

  route({
    method: 'get',
    path: '/v1/learning/cases',
    name: 'exportCases',
    summary: 'Signed decisions as cases for `cpir eval`, streamed',
    access: 'reviewer',
    query: Choice,
    replies: { 200: { description: 'One case a line.', types: [JSONL] } },
    handle: (call) => download(call, 'cases', cases(call)),
  }),

  route({
    method: 'get',
    path: '/v1/learning/traces',
    name: 'exportTraces',
    summary: 'The model calls of accepted reviews, in chat format for fine-tuning, streamed',
    access: 'admin',
    query: Choice,
    replies: { 200: { description: 'One {messages, tools} a line.', types: [JSONL] } },
    handle: (call) => download(call, 'traces', traces(call)),
  }),
];
