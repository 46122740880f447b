import type { RegisteredProduct } from '../domain/product.js';
import type { Records } from '../store/store.js';

export type Catalogue = (named: string) => Promise<RegisteredProduct | undefined>;

/** Finds registered products for many reviews at once, looking each name up only once. */
export function catalogueOf({ products }: Pick<Records, 'products'>): Catalogue {
  const found = new Map<string, RegisteredProduct | undefined>();
  return async (named) => {
    if (!found.has(named)) found.set(named, await products.find(named));
    return found.get(named);
  };
}

/** The product of an earlier review with today's facts or, if it has been removed, with those that it had. */
export const asItStands = async (product: RegisteredProduct | undefined, catalogue: Catalogue) =>
  product && ((await catalogue(product.id)) ?? product);
