import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault } from '../domain/errors.js';

export const USUAL_PORT = 8315;
const CLOSE_GRACE_MS = 10_000;
/** Longer than a command's pause between one request and its next. */
const IDLE_MS = 700;

async function bind(
  server: Server,
  host: string,
  port: number | undefined,
  portSetting: string,
): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, host), 'listening');
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && port === undefined) return bind(server, host, 0, portSetting);
    const setting = ['EADDRINUSE', 'EACCES'].includes(code) ? portSetting : 'CPIR_HOST';
    const why = code === 'EADDRINUSE' ? 'the port is in use' : code;
    throw new Fault('bad_setting', `${setting}: cannot listen on ${host}:${port ?? USUAL_PORT} (${why}).`);
  }
}

/** Listens on the given port, or with none given on the usual one, or any free one if that is taken. */
export async function listen(
  app: RequestListener,
  host: string,
  port: number | undefined,
  setting = 'CPIR_PORT',
) {
  const server = createServer({ keepAliveTimeout: 65_000 }, app);
  let [open, lastAt] = [0, 0];
  server.on('request', (_request, response) => {
    open++;
    response.once('close', () => ([open, lastAt] = [open - 1, Date.now()]));
  });
  await bind(server, host, port, setting);
  const bound = server.address() as AddressInfo;
  const reachable = ['0.0.0.0', '::'].includes(bound.address) ? '127.0.0.1' : bound.address;

  return {
    url: `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${bound.port}`,

    /** Resolves once nobody has asked for anything for a moment. */
    async idle(): Promise<void> {
      while (open > 0 || Date.now() - lastAt < IDLE_MS) await sleep(50);
    },

    async close(): Promise<void> {
      server.close();
      for (const giveUp = Date.now() + CLOSE_GRACE_MS; open > 0 && Date.now() < giveUp;) await sleep(20);
      server.closeAllConnections();
    },
  };
}
