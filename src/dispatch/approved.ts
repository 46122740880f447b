import { shanghaiMidnight } from '../domain/dates.js';
import { type ReauditChoices, seenAt } from '../domain/reaudit.js';
import { isA, type Product } from '../domain/scope.js';
import type { ReauditItem } from '../store/reaudits.js';
import type { StoredReview } from '../store/reviews.js';
import type { Store } from '../store/store.js';
import type { BatchItem } from './batches.js';
import { asItStands, type Catalogue, catalogueOf } from './catalogue.js';

export interface Approved extends Omit<ReauditItem, 'runId'> {
  item: BatchItem;
}

/** The copy as it was reviewed. Its pictures were read then, and are not read again. */
async function itemFor(
  { text, ownerId, request, result }: StoredReview,
  catalogue: Catalogue,
): Promise<BatchItem> {
  const { ref, instruction, product, channel, excerpt, file } = request;
  const layout = result?.layout ?? request.layout;
  const registeredProduct = await asItStands(request.registeredProduct, catalogue);
  return {
    ...{ text, ref, instruction, product, channel, excerpt, ...(layout && { layout }) },
    earlier: { ownerId, file, registeredProduct },
  };
}

/** Copy whose product is not known may be about any. */
const mayBeAbout = (wanted: Product, product: Product | null | undefined) =>
  !product || isA(product, wanted) || isA(wanted, product);

/**
 * What may be in circulation: copy signed `pass`, and copy signed `revise` unless a revision of it has been
 * approved. A decision on a re-audit's review takes the place of earlier ones on the same piece.
 */
export async function approvedMaterial(
  store: Store,
  { product, since }: ReauditChoices,
): Promise<Approved[]> {
  const signedAgain = await store.reaudits.signed();
  const pieces = new Map(signedAgain.map(({ runId, pieceId }) => [runId, pieceId]));
  const latest = new Map(signedAgain.map(({ runId, pieceId }) => [pieceId, runId]));
  const pieceOf = (id: string) => pieces.get(id) ?? id;
  const catalogue = catalogueOf(store);
  const revised = new Set<string>();
  const found: Approved[] = [];

  for await (const page of store.reviews.pages({ decision: ['pass', 'revise'] }))
    for (const run of page) {
      const { id, decision, request, result } = run;
      for (let draft = request.revisionOf; draft && !revised.has(pieceOf(draft));) {
        revised.add(pieceOf(draft));
        draft = (await store.reviews.find(draft))?.request.revisionOf ?? null;
      }
      if (!decision || decision.verdict === 'reject' || (latest.get(pieceOf(id)) ?? id) !== id) continue;
      const { verdict, reviewer, signedAt } = decision;
      if (since && signedAt < shanghaiMidnight(since)) continue;
      if (product && !mayBeAbout(product, result?.assumed.product)) continue;
      const approval = {
        reviewId: id,
        asOf: request.asOf,
        rules: request.library,
        verdict,
        reviewer,
        signedAt,
      };
      const baseline = {
        approval,
        seen: seenAt(decision, result?.findings ?? []),
        productVersion: request.registeredProduct?.version ?? null,
      };
      found.push({ pieceId: pieceOf(id), baseline, item: await itemFor(run, catalogue) });
    }
  return found.filter(
    ({ pieceId, baseline }) => baseline.approval.verdict === 'pass' || !revised.has(pieceId),
  );
}
