import { breachesIn, countBreaches, submitReaudit } from '../../dispatch/reaudits.js';
import { Breach, Reaudit, ReauditChoices } from '../../domain/reaudit.js';
import type { StoredReaudit } from '../../store/reaudits.js';
import { audited } from '../audit.js';
import { listOf, Page, paged } from '../fields.js';
import { presentBatch } from '../present.js';
import { notFound } from '../problem.js';
import { type Call, route } from '../route.js';
import { started, startedReplies, Wait } from '../waiting.js';
import { visibleBatch, waitForBatch } from './batches.js';

async function existing({ services }: Call, id: string): Promise<StoredReaudit> {
  const reaudit = await services.store.reaudits.find(id);
  if (!reaudit) throw notFound('re-audit');
  return reaudit;
}

async function shown(call: Call, { id, asOf, rules }: StoredReaudit): Promise<Reaudit> {
  // The batch is read first, so that one shown as completed has all its breaches counted.
  const batch = await presentBatch(call.services, await visibleBatch(call, id));
  const { failed, refused, cancelled } = batch.counts;
  const unsettled = failed + refused + cancelled + batch.verdicts.needs_human;
  return { ...batch, asOf, rules, breaches: await countBreaches(call.services.store, id), unsettled };
}

export const reauditRoutes = [
  route({
    method: 'post',
    path: '/v1/reaudits',
    name: 'startReaudit',
    summary: 'Audit the approved material again, as a batch',
    access: 'reviewer',
    query: Wait,
    body: ReauditChoices,
    idempotent: true,
    replies: startedReplies(Reaudit),
    async handle(call) {
      const { services, user, body } = call;
      const id = await submitReaudit(services, user, body, call.once(), (reaudit, records) =>
        audited(call, 'reaudit.started', reaudit.id, { asOf: reaudit.asOf }, records),
      );
      const reaudit = await existing(call, id);
      started(call, `/v1/reaudits/${id}`, await waitForBatch(call, id));
      return shown(call, reaudit);
    },
  }),

  route({
    method: 'get',
    path: '/v1/reaudits',
    name: 'listReaudits',
    summary: 'Re-audits, newest first',
    access: 'reviewer',
    query: Page,
    replies: { 200: { description: 'A page of re-audits.', json: listOf(Reaudit) } },
    handle: (call) =>
      paged(
        call.query,
        (paging) => call.services.store.reaudits.list(paging),
        (reaudit) => shown(call, reaudit),
      ),
  }),

  route({
    method: 'get',
    path: '/v1/reaudits/:id',
    name: 'getReaudit',
    summary: "A re-audit's progress",
    access: 'reviewer',
    query: Wait,
    replies: { 200: { description: 'The re-audit. Its id is also that of its batch.', json: Reaudit } },
    async handle(call) {
      const reaudit = await existing(call, call.id);
      await waitForBatch(call, reaudit.id);
      return shown(call, reaudit);
    },
  }),

  route({
    method: 'get',
    path: '/v1/reaudits/:id/breaches',
    name: 'listBreaches',
    summary: 'The approved pieces that are newly in breach, and why',
    access: 'reviewer',
    query: Page,
    replies: { 200: { description: 'A page of those found so far.', json: listOf(Breach) } },
    async handle(call) {
      const { id } = await existing(call, call.id);
      return paged(
        call.query,
        (paging) => breachesIn(call.services.store, id, paging),
        (breach) => breach,
      );
    },
  }),
];
