import { v7 as uuid } from 'uuid';
import { MAX_BATCH_ITEMS } from '../domain/batch.js';
import { InputError } from '../domain/errors.js';
import { type Cause, faultIn } from '../domain/review.js';
import type { User } from '../domain/user.js';
import { digest } from '../knowledge/digest.js';
import { chunksOf } from '../store/database.js';
import type { Once } from '../store/idempotency.js';
import type { NewRun } from '../store/runs.js';
import { type Choices, type Desk, termsFor } from './desk.js';
import { type Piece, requestFor, tryTemporal } from './reviews.js';

export interface BatchItem extends Piece, Pick<Choices, 'asOf'> {
  /** The item's row in the user's own list. */
  cells?: string[];
  /** Set if the item is already known to be bad. It is recorded as failed, and the rest go on. */
  error?: Cause | null;
}

export interface BatchOrder extends Choices {
  name?: string | null | undefined;
  columns: string[];
  items: BatchItem[];
}

/** How much of an overlong item is kept, so that its sender can tell which it was. */
const KEPT_OF_BAD_ITEM = 1000;

export function assertBatchSize(items: number): void {
  if (items > MAX_BATCH_ITEMS)
    throw new InputError(
      'too_large',
      `items: a batch takes at most ${MAX_BATCH_ITEMS} items, and this has more.`,
    );
}

export async function submitBatch(desk: Desk, user: User, order: BatchOrder, once?: Once): Promise<string> {
  assertBatchSize(order.items.length);
  const terms = termsFor(desk, order);
  const batchId = uuid();
  const dispatcher = `batch-${batchId}`;
  const journals = new Map<string, string>();
  let position = 0;

  function runFor(item: BatchItem): NewRun {
    const id = uuid();
    const error = item.error ?? faultIn(item);
    const text = error ? item.text.slice(0, KEPT_OF_BAD_ITEM) : item.text;
    const request = requestFor(desk, { ...terms, asOf: item.asOf ?? terms.asOf }, item);
    const { asOf, instruction, product, channel, excerpt, file, model, pictures } = request;
    const identity = digest(
      JSON.stringify([text, asOf, instruction, product, channel, excerpt, file?.sha256]),
      32,
    );
    if (!error && (model ?? pictures) && !journals.has(identity)) journals.set(identity, id);
    return {
      ...{ id, kind: 'review', ownerId: user.id, batchId, dispatcher, text, error },
      workflowId: `${dispatcher}-item-${++position}`,
      journalId: journals.get(identity) ?? id,
      request: { ...request, ...(item.cells && { cells: item.cells }) },
    };
  }

  const { depth } = terms;
  const earlier = await desk.store.transaction(async ({ idempotency, batches, files, runs }) => {
    const claimed = await idempotency.claim(once, batchId);
    if (claimed) return claimed;
    const { name = null, columns, items } = order;
    await batches.add({ id: batchId, ownerId: user.id, name, depth, columns, workflowId: dispatcher });
    for (const { document } of items) if (document) await files.keep(document.file.sha256, document.bytes);
    for (const chunk of chunksOf(items)) await runs.add(chunk.map(runFor));
    return undefined;
  });
  if (earlier) return earlier;
  await tryTemporal(
    desk,
    desk.launcher.startBatch({ workflowId: dispatcher, depth, batchId }, `Batch of ${position}`),
  );
  return batchId;
}
