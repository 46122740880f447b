import type { Database } from './database.js';

export const loginsIn = (db: Database) => ({ db });
