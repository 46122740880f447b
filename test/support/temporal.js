import { once } from 'node:events';
import { join } from 'node:path';
import getPort from 'get-port';
import { launch } from '../../dist/runtime/temporal/embedded.js';
import { temporalExecutable } from '../../dist/runtime/temporal/executable.js';

/** Makes a batch continue as new every twenty items or so. */
export const SHORT_HISTORIES = { 'limit.historyCount.suggestContinueAsNew': 120 };

/** A Temporal server on a file in `folder`, which stays dead when killed until it is started again. */
export async function startTemporal(folder, tuning = {}) {
  const executable = await temporalExecutable(process.env.CPIR_TEMPORAL_PATH, console.error);
  const ports = { port: await getPort(), uiPort: await getPort() };
  let child;
  const server = {
    address: `127.0.0.1:${ports.port}`,
    pid: () => child.pid,
    async start() {
      child = await launch(
        { executable, file: join(folder, 'temporal.db'), namespace: 'default' },
        ports,
        tuning,
      );
    },
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
  };
  await server.start();
  return server;
}
