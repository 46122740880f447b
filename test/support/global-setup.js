import { join } from 'node:path';
import { pino } from 'pino';
import { startEmbedded } from '../../dist/runtime/temporal/embedded.js';
import { temporalExecutable } from '../../dist/runtime/temporal/executable.js';
import { temporaryDirectory } from './service.js';

/** One real Temporal server for the whole run. Each store has its own task queue, so suites do not meet. */
export default async function setUp() {
  process.env.TEST_SCRATCH = temporaryDirectory();
  globalThis.temporal = await startEmbedded({
    executable: await temporalExecutable(process.env.CPIR_TEMPORAL_PATH, console.error),
    file: join(process.env.TEST_SCRATCH, 'temporal.db'),
    namespace: 'default',
    usualPorts: false,
    log: pino(),
  });
  process.env.TEST_TEMPORAL_ADDRESS = globalThis.temporal.address;
}
