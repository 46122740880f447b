import { v7 as uuid } from 'uuid';
import { Decision } from '../../domain/decision.js';
import { InputError } from '../../domain/errors.js';
import { conflictIn, Signing, signingOf } from '../../domain/signing.js';
import type { Records } from '../../store/store.js';
import { audited } from '../audit.js';
import { listOf } from '../fields.js';
import { presentReview } from '../present.js';
import { notFound, valid } from '../problem.js';
import { type Call, route } from '../route.js';
import { visibleReview } from './reviews.js';

async function sign(call: Call<unknown, Signing>, id: string, records: Records): Promise<Decision> {
  const { services, user, body } = call;
  const run = await records.reviews.find(call.id);
  if (!run) throw notFound('review');
  if (run.ownerId === user.id && !services.access.selfSigning)
    throw new InputError(
      'forbidden',
      'You submitted this, so another reviewer must sign it. CPIR_SELF_SIGNING=true lifts that rule.',
    );
  const review = presentReview(services, run);
  const conflict = conflictIn(review, body);
  if (conflict) throw new InputError('conflict', conflict);

  const { attempt, status, verdict } = review;
  const decision = Decision.parse({
    id,
    ...valid(signingOf(review), body, 'body'),
    reviewer: user.username,
    signedAt: new Date().toISOString(),
    supersedes: body.supersedes ?? null,
    against: { attempt, status, verdict },
  });
  // Someone got in between. Reading the review again finds out who, and refuses in those words.
  if (!(await records.decisions.add(run.id, decision, review.findings)))
    return sign({ ...call, body: { ...body, attempt } }, id, records);
  const details = { decisionId: id, verdict: decision.verdict, supersedes: decision.supersedes };
  await audited(call, 'decision.signed', run.id, details, records);
  return decision;
}

export const decisionRoutes = [
  route({
    method: 'post',
    path: '/v1/reviews/:id/decision',
    name: 'signDecision',
    summary: "Sign a decision, which is kept beside the machine's result",
    access: 'reviewer',
    body: Signing,
    idempotent: true,
    replies: { 201: { description: 'The decision, now in force.', json: Decision } },
    async handle(call) {
      const decision = await call.services.store.transaction(async (records) => {
        const id = uuid();
        const earlier = await records.idempotency.claim(call.once(), id);
        if (!earlier) return sign(call, id, records);
        return (await records.decisions.history(call.id)).find((each) => each.id === earlier);
      });
      if (!decision) throw notFound('review');
      call.response.status(201);
      return decision;
    },
  }),

  route({
    method: 'get',
    path: '/v1/reviews/:id/decisions',
    name: 'listDecisions',
    summary: 'Every decision signed on a review',
    access: 'submitter',
    replies: { 200: { description: 'Oldest first. The last is in force.', json: listOf(Decision) } },
    async handle(call) {
      const { id } = await visibleReview(call, call.id);
      return { items: await call.services.store.decisions.history(id), nextCursor: null };
    },
  }),
];
