import type { RegisteredProduct } from '#src/domain/product.js';
import { useAll } from '../api/queries.js';

export const PRODUCTS = '/v1/products';

export const useProducts = () => useAll<RegisteredProduct>(PRODUCTS);
