import type { Database } from './database.js';

export const conversationsIn = (db: Database) => ({ db });
