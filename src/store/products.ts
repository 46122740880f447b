import type { Database } from './database.js';

export const productsIn = (db: Database) => ({ db });
