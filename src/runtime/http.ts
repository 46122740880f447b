import { once } from 'node:events';
import {
  createServer,
  maxHeaderSize,
  type RequestListener,
  type Server,
  type ServerResponse,
  STATUS_CODES,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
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

const UNREADABLE = { status: 400, code: 'invalid', detail: 'The request is not valid HTTP.' };
const PARSER_PROBLEMS: Record<string, typeof UNREADABLE> = {
  HPE_HEADER_OVERFLOW: {
    status: 431,
    code: 'too_large',
    detail: `The address and headers may total ${maxHeaderSize} bytes.`,
  },
  HPE_INVALID_URL: {
    ...UNREADABLE,
    detail: 'The address holds a character that must be percent-encoded, such as Chinese.',
  },
  ERR_HTTP_REQUEST_TIMEOUT: { status: 408, code: 'invalid', detail: 'The request took too long to arrive.' },
};

/** What Node refuses before the app sees it is answered with a problem document too. */
function refuse({ code = '' }: NodeJS.ErrnoException, socket: Duplex): void {
  const problem = PARSER_PROBLEMS[code] ?? UNREADABLE;
  const title = STATUS_CODES[problem.status] ?? '';
  const body = JSON.stringify({ type: 'about:blank', title, ...problem });
  const head = `HTTP/1.1 ${problem.status} ${title}\r\nconnection: close\r\ncontent-type: application/problem+json`;
  socket.end(`${head}\r\ncontent-length: ${body.length}\r\n\r\n${body}`, () => socket.destroy());
}

/** Listens on the given port, or with none given on the usual one, or any free one if that is taken. */
export async function listen(
  app: RequestListener,
  host: string,
  port: number | undefined,
  setting = 'CPIR_PORT',
) {
  const server = createServer({ keepAliveTimeout: 65_000 }, app);
  const open = new Set<ServerResponse>();
  let lastAt = 0;
  server.on('request', (_request, response) => {
    open.add(response);
    response.once('close', () => {
      open.delete(response);
      lastAt = Date.now();
    });
  });
  server.on('clientError', (error, socket) => {
    const midReply = [...open].some((response) => response.socket === socket && response.headersSent);
    if (socket.writable && !midReply) refuse(error, socket);
    else socket.destroy();
  });
  await bind(server, host, port, setting);
  const bound = server.address() as AddressInfo;
  const reachable = ['0.0.0.0', '::'].includes(bound.address) ? '127.0.0.1' : bound.address;

  return {
    url: `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${bound.port}`,

    /** Resolves once nobody has asked for anything for a moment. */
    async idle(): Promise<void> {
      while (open.size > 0 || Date.now() - lastAt < IDLE_MS) await sleep(50);
    },

    async close(): Promise<void> {
      server.close();
      for (const giveUp = Date.now() + CLOSE_GRACE_MS; open.size > 0 && Date.now() < giveUp;) await sleep(20);
      server.closeAllConnections();
    },
  };
}
