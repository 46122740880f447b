import { v7 as uuid } from 'uuid';
import type { Document } from '../documents/read.js';
import type { Layout } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import { assertReviewable, hasEnded } from '../domain/review.js';
import type { Terms } from '../domain/run.js';
import type { Channel, Product } from '../domain/scope.js';
import { maySee, type User } from '../domain/user.js';
import type { Once } from '../store/idempotency.js';
import type { ReviewRequest } from '../store/reviews.js';
import type { NewRun } from '../store/runs.js';
import type { Records } from '../store/store.js';
import { type Choices, type Desk, termsFor, tryTemporal } from './desk.js';
import { withProduct } from './products.js';

type Maybe<T> = T | null | undefined;

/** One piece of copy, typed or read from a file, and what its submitter says about it. */
export interface Piece {
  text: string;
  document?: Document & { bytes: Buffer };
  /** For a row of a list that holds a picture. */
  layout?: Layout;
  ref?: Maybe<string>;
  instruction?: Maybe<string>;
  product?: Maybe<Product>;
  channel?: Maybe<Channel>;
  excerpt?: Maybe<boolean>;
  revisionOf?: Maybe<string>;
  productId?: Maybe<string>;
}

export function requestFor({ policy }: Desk, terms: Terms, piece: Piece): ReviewRequest {
  const { text, document, layout = document?.layout } = piece;
  return {
    ...terms,
    ref: piece.ref ?? null,
    instruction: piece.instruction?.trim() ? piece.instruction : null,
    product: terms.registeredProduct?.kind ?? piece.product ?? null,
    channel: piece.channel ?? null,
    excerpt: piece.excerpt ?? false,
    revisionOf: piece.revisionOf ?? null,
    file: document?.file ?? null,
    ...(layout && { layout }),
    ...(document?.scans.length && {
      pictures: { scans: document.scans, typed: text, model: policy.visionModel },
    }),
  };
}

/**
 * Stores a single run, with whatever `alongside` writes, and starts it. Returns its id. If `once` has been seen
 * before, nothing is stored and the id is the earlier run's.
 */
export async function accept(
  desk: Desk,
  run: Omit<NewRun, 'id' | 'workflowId'>,
  once?: Once,
  alongside?: (records: Records) => Promise<void>,
): Promise<string> {
  const id = uuid();
  const { kind, request } = run;
  const workflowId = `${kind}-${id}`;
  const earlier = await desk.store.transaction(async (records) => {
    const claimed = await records.idempotency.claim(once, id);
    if (claimed) return claimed;
    await records.runs.add([{ ...run, id, workflowId }]);
    await alongside?.(records);
    return undefined;
  });
  if (earlier) return earlier;
  const { depth } = request;
  await tryTemporal(desk, desk.launcher.startRun({ id, attempt: 1, kind, workflowId, depth, batchId: null }));
  return id;
}

/** A resubmission keeps what was said about the last round, or a finding could look fixed that was only not sought. */
async function asRevised({ store }: Desk, user: User, piece: Piece): Promise<Piece> {
  if (!piece.revisionOf) return piece;
  const earlier = await store.reviews.find(piece.revisionOf);
  if (!earlier || !maySee(user, earlier.ownerId))
    throw new InputError('invalid', 'revisionOf: there is no such review.');
  if (!hasEnded(earlier.status))
    throw new InputError('conflict', 'revisionOf: that review has not ended yet.');
  const { product, channel, excerpt, registeredProduct } = earlier.request;
  const productId = registeredProduct && (await store.products.find(registeredProduct.id))?.id;
  return {
    ...piece,
    product: piece.product ?? product,
    channel: piece.channel ?? channel,
    excerpt: piece.excerpt ?? excerpt,
    productId: piece.productId ?? (piece.product && piece.product !== product ? null : productId),
  };
}

export async function submitReview(
  desk: Desk,
  user: User,
  given: Piece & Choices,
  once?: Once,
): Promise<string> {
  assertReviewable(given);
  const piece = await asRevised(desk, user, given);
  const { text, document, productId } = piece;
  const request = requestFor(desk, await withProduct(desk, termsFor(desk, given), productId), piece);
  if (document) await desk.store.files.keep(document.file.sha256, document.bytes);
  return accept(desk, { kind: 'review', ownerId: user.id, text, request }, once);
}
