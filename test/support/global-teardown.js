import { rm } from 'node:fs/promises';

export default async function tearDown() {
  await globalThis.temporal.stop();
  await globalThis.postgres?.stop();
  await rm(process.env.TEST_SCRATCH, { recursive: true, force: true, maxRetries: 5 });
}
