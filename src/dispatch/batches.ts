import { v7 as uuid } from 'uuid';
import { MAX_BATCH_ITEMS } from '../domain/batch.js';
import type { SourceFile } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import type { RegisteredProduct } from '../domain/product.js';
import { type Cause, faultIn } from '../domain/review.js';
import type { Terms } from '../domain/run.js';
import type { User } from '../domain/user.js';
import { digest } from '../knowledge/digest.js';
import { chunksOf } from '../store/database.js';
import type { Once } from '../store/idempotency.js';
import type { NewRun } from '../store/runs.js';
import type { Records } from '../store/store.js';
import { catalogueOf } from './catalogue.js';
import { type Choices, type Desk, termsFor, tryTemporal } from './desk.js';
import { NO_SUCH_PRODUCT, withProduct } from './products.js';
import { type Piece, requestFor } from './reviews.js';

export interface BatchItem extends Piece, Pick<Choices, 'asOf'> {
  /** The item's row in the user's own list. */
  cells?: string[];
  /** Set if the item is already known to be bad. It is recorded as failed, and the rest go on. */
  error?: Cause | null;
  /** For copy that is audited again: whose it is, and what the store already holds of it. */
  earlier?: { ownerId: string; file: SourceFile | null; registeredProduct: RegisteredProduct | undefined };
}

export interface BatchOrder extends Choices, Pick<Piece, 'productId'> {
  name?: string | null | undefined;
  columns: string[];
  items: BatchItem[];
  /** Stores more with the batch, in the same transaction. `reviewIds` are in the order of the items. */
  alongside?: (records: Records, batch: { id: string; terms: Terms; reviewIds: string[] }) => Promise<void>;
}

const UNKNOWN_PRODUCT = { code: 'bad_item', message: NO_SUCH_PRODUCT };

/** How much of an overlong item is kept, so that its sender can tell which it was. */
const KEPT_OF_BAD_ITEM = 1000;

export function assertBatchSize(items: number): void {
  if (items > MAX_BATCH_ITEMS)
    throw new InputError(
      'too_large',
      `items: a batch takes at most ${MAX_BATCH_ITEMS} items, and this has more.`,
    );
}

/** Returns the function that makes each item's run in turn. */
function runsFor(desk: Desk, terms: Terms, batch: { id: string; ownerId: string; workflowId: string }) {
  const journals = new Map<string, string>();
  let position = 0;

  return (item: BatchItem, named: RegisteredProduct | undefined): NewRun => {
    const id = uuid();
    const { asOf, cells, earlier, productId } = item;
    const registeredProduct = named ?? earlier?.registeredProduct;
    const own = {
      ...terms,
      ...(asOf && { asOf, asOfGiven: true }),
      ...(registeredProduct && { registeredProduct }),
    };
    const request = { ...requestFor(desk, own, item), ...(earlier && { file: earlier.file }) };
    const error = item.error ?? faultIn(item) ?? (productId && !named ? UNKNOWN_PRODUCT : null);
    const text = error ? item.text.slice(0, KEPT_OF_BAD_ITEM) : item.text;

    // Items that would put the same questions to a model share a journal, and so its answers.
    const asks = !error && (request.model ?? request.pictures);
    const identity = asks
      ? digest(
          JSON.stringify([
            text,
            { ...request, ref: null, layout: null, asOfGiven: null, file: request.file?.sha256 },
          ]),
          32,
        )
      : '';
    if (asks && !journals.has(identity)) journals.set(identity, id);
    return {
      ...{ id, kind: 'review', batchId: batch.id, dispatcher: batch.workflowId, text, error },
      ownerId: earlier?.ownerId ?? batch.ownerId,
      workflowId: `${batch.workflowId}-item-${++position}`,
      journalId: journals.get(identity) ?? id,
      request: { ...request, ...(cells && { cells }) },
    };
  };
}

export async function submitBatch(desk: Desk, user: User, order: BatchOrder, once?: Once): Promise<string> {
  const { name = null, columns, items } = order;
  assertBatchSize(items.length);
  const terms = await withProduct(desk, termsFor(desk, order), order.productId);
  const id = uuid();
  const batch = { id, ownerId: user.id, name, depth: terms.depth, columns, workflowId: `batch-${id}` };
  const runFor = runsFor(desk, terms, batch);

  const earlier = await desk.store.transaction(async (records) => {
    const claimed = await records.idempotency.claim(once, id);
    if (claimed) return claimed;
    await records.batches.add(batch);
    for (const { document } of items)
      if (document) await records.files.keep(document.file.sha256, document.bytes);
    const productNamed = catalogueOf(records);
    const reviewIds: string[] = [];
    for (const chunk of chunksOf(items)) {
      const runs: NewRun[] = [];
      for (const item of chunk)
        runs.push(runFor(item, item.productId ? await productNamed(item.productId) : undefined));
      await records.runs.add(runs);
      reviewIds.push(...runs.map((run) => run.id));
    }
    await order.alongside?.(records, { id, terms, reviewIds });
    return undefined;
  });
  if (earlier) return earlier;
  await tryTemporal(desk, desk.launcher.startBatch({ ...batch, batchId: id }, `Batch of ${items.length}`));
  return id;
}
