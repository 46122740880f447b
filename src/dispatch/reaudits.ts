import { setImmediate as breathe } from 'node:timers/promises';
import { MAX_BATCH_ITEMS } from '../domain/batch.js';
import { shanghaiDate } from '../domain/dates.js';
import { InputError } from '../domain/errors.js';
import { type Breach, newlyInBreach, type ReauditChoices } from '../domain/reaudit.js';
import type { User } from '../domain/user.js';
import type { Once } from '../store/idempotency.js';
import type { Baseline, StoredReaudit } from '../store/reaudits.js';
import type { Paging } from '../store/reviews.js';
import type { Records, Store } from '../store/store.js';
import { approvedMaterial } from './approved.js';
import { type BatchOrder, submitBatch } from './batches.js';
import type { Desk } from './desk.js';

const OPENING_LENGTH = 80;
const PAGE = 200;

/** Submits the approved material as a batch, and returns its id. `noted` runs in the same transaction. */
export async function submitReaudit(
  desk: Desk,
  user: User,
  choices: ReauditChoices,
  once: Once | undefined,
  noted: (reaudit: StoredReaudit, records: Records) => Promise<void>,
): Promise<string> {
  const approved = await approvedMaterial(desk.store, choices);
  if (approved.length === 0)
    throw new InputError(
      'conflict',
      'There is nothing to audit again: no such review is signed pass or revise.',
    );
  if (approved.length > MAX_BATCH_ITEMS)
    throw new InputError(
      'too_large',
      `${approved.length} pieces are approved, and a re-audit takes ${MAX_BATCH_ITEMS}. Narrow it by since or product.`,
    );
  const [depth, asOf] = [choices.depth, choices.asOf ?? shanghaiDate()];
  const order: BatchOrder = {
    ...{ name: choices.name ?? `复审（按 ${asOf} 的规定）`, depth, asOf, columns: [] },
    items: approved.map(({ item }) => item),
    async alongside(records, { id, terms, reviewIds }) {
      const reaudit = { id, asOf, rules: terms.library };
      const items = approved.map(({ pieceId, baseline }, index) => ({
        runId: reviewIds[index] ?? '',
        pieceId,
        baseline,
      }));
      await records.reaudits.add(reaudit, items);
      await noted(reaudit, records);
    },
  };
  return submitBatch(desk, user, order, once);
}

async function compare(store: Store, items: { id: string; baseline: Baseline }[]): Promise<Breach[]> {
  const compared: Breach[] = [];
  for (const { id, baseline } of items) {
    const run = await store.reviews.find(id);
    if (run?.status !== 'completed' || !run.result) continue;
    const { approval, seen, productVersion } = baseline;
    const { rules } = await store.libraries.read(approval.rules);
    const { regulations } = await store.libraries.read(run.request.library);
    const before = {
      ...{ asOf: approval.asOf, seen, rules },
      rulesChanged: approval.rules !== run.request.library,
      productChanged: productVersion !== (run.request.registeredProduct?.version ?? null),
    };
    compared.push({
      ...{ id, ref: run.request.ref, submitter: run.submitter, attempt: run.attempt, approval },
      opening: Array.from(run.text.slice(0, OPENING_LENGTH * 2))
        .slice(0, OPENING_LENGTH)
        .join(''),
      findings: newlyInBreach(run.result.findings, before, regulations),
    });
  }
  return compared;
}

/** Notes which of the items that have completed since the last look are in breach, so that each is read once. */
async function catchUp(store: Store, id: string): Promise<void> {
  for (let cursor = '', more = true; more;) {
    // SQLite blocks the thread, so other work gets a turn between pages.
    await breathe();
    const items = await store.reaudits.uncompared(id, { limit: PAGE, cursor });
    const results = (await compare(store, items)).map((item) => ({
      ...item,
      inBreach: item.findings.length > 0,
    }));
    if (results.length > 0) await store.transaction(({ reaudits }) => reaudits.compared(results));
    [cursor, more] = [items.at(-1)?.id ?? '', items.length === PAGE];
  }
}

export async function countBreaches(store: Store, id: string): Promise<number> {
  await catchUp(store, id);
  return store.reaudits.countBreaches(id);
}

export async function breachesIn(store: Store, id: string, paging: Paging): Promise<Breach[]> {
  await catchUp(store, id);
  return compare(store, await store.reaudits.breaches(id, paging));
}
