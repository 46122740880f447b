import { join } from 'node:path';
import { newDatabase } from './postgres.js';
import { temporaryDirectory } from './service.js';

/** In place of `describe`, for suites that need PostgreSQL. They are skipped where it is not installed. */
export const describePostgres = process.env.TEST_POSTGRES_URL
  ? globalThis.describe
  : globalThis.describe.skip;

/** Runs a suite on each database. It is given a function that resolves to the settings of an empty one. */
export function onBothDatabases(suite) {
  const sqlite = async () => ({ kind: 'sqlite', file: join(temporaryDirectory(), 'cpir.db') });
  const postgresql = async () => ({ kind: 'postgresql', url: await newDatabase() });
  globalThis.describe('on SQLite', () => suite(sqlite));
  describePostgres('on PostgreSQL', () => suite(postgresql));
}
