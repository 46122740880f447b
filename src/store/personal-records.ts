import type { Database } from './database.js';

export const personalRecordsIn = (db: Database) => ({ db });
