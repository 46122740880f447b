import type { Database } from './database.js';

export const reauditsIn = (db: Database) => ({ db });
