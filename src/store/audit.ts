import type { Database } from './database.js';

export const auditIn = (db: Database) => ({ db });
