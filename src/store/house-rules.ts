import type { Database } from './database.js';

export const houseRulesIn = (db: Database) => ({ db });
