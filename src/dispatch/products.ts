import { InputError } from '../domain/errors.js';
import type { Terms } from '../domain/run.js';
import type { Desk } from './desk.js';

export const NO_SUCH_PRODUCT = 'productId: no registered product has this id, code or name.';

/** Adds the product's facts as they stand now, so that a later change cannot alter the review. */
export async function withProduct<T extends Terms>(
  { store }: Desk,
  terms: T,
  productId: string | null | undefined,
): Promise<T> {
  if (!productId) return terms;
  const registeredProduct = await store.products.find(productId);
  if (registeredProduct) return { ...terms, registeredProduct };
  throw new InputError('invalid', NO_SUCH_PRODUCT);
}
