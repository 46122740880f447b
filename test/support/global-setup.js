import { join } from 'node:path';
import { pino } from 'pino';
import { startEmbedded } from '../../dist/runtime/temporal/embedded.js';
import { temporalExecutable } from '../../dist/runtime/temporal/executable.js';
import { POSTGRES_BIN, startPostgres } from './postgres.js';
import { temporaryDirectory } from './service.js';

/** One Temporal and one PostgreSQL for the whole run. Each store has its own task queue, so suites do not meet. */
export default async function setUp() {
  if (!POSTGRES_BIN && (process.env.CI || process.env.TEST_STORE))
    throw new Error('These tests need PostgreSQL 15 or later: put its `initdb` on PATH.');
  process.env.TEST_SCRATCH = temporaryDirectory();
  globalThis.temporal = await startEmbedded({
    executable: await temporalExecutable(process.env.CPIR_TEMPORAL_PATH, console.error),
    file: join(process.env.TEST_SCRATCH, 'temporal.db'),
    namespace: 'default',
    usualPorts: false,
    log: pino(),
  });
  process.env.TEST_TEMPORAL_ADDRESS = globalThis.temporal.address;
  globalThis.postgres = POSTGRES_BIN && (await startPostgres());
  process.env.TEST_POSTGRES_URL = globalThis.postgres?.url ?? '';
}
