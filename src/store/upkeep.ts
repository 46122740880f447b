import type { Database } from './database.js';

export const upkeepIn = (db: Database) => ({ db });
