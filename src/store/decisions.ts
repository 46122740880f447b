import type { Database } from './database.js';

export const decisionsIn = (db: Database) => ({ db });
