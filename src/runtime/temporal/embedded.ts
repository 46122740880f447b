import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import type { Logger } from 'pino';
import { Fault } from '../../domain/errors.js';
import { SEARCH_ATTRIBUTES } from '../../domain/search-attributes.js';

const HOST = '127.0.0.1';
const START_TRIES = 3;

const TUNING = {
  // The default rate of 20 makes each activity wait about 100 ms to be handed out.
  'history.transferProcessorMaxPollRPS': 1000,
  'system.enableActivityEagerExecution': true,
  // Priority is exact only within one partition.
  'matching.numTaskqueueReadPartitions': 1,
  'matching.numTaskqueueWritePartitions': 1,
  'matching.enableFairness': true,
};

/**
 * Becomes the server, after forking a watcher that kills it when descriptor 3 closes. So however this
 * process dies, kill -9 included, no server is left holding the file.
 */
const TETHER = '(read -r _ <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" 3<&-';

interface EmbeddedOptions {
  executable: string;
  file: string;
  namespace: string;
  /** Whether to try for Temporal's usual ports, 7233 and 8233. */
  usualPorts: boolean;
  log: Logger;
}

interface Ports {
  port: number;
  uiPort: number;
}

/** Resolves once the server is listening. */
export function launch(
  { executable, file, namespace }: Pick<EmbeddedOptions, 'executable' | 'file' | 'namespace'>,
  { port, uiPort }: Ports,
  tuning: Record<string, number | boolean> = {},
): Promise<ChildProcess> {
  const flags = [
    ...['server', 'start-dev', '--ip', HOST, '--port', `${port}`, '--ui-port', `${uiPort}`],
    ...['--db-filename', file, '--namespace', namespace, '--log-level', 'error'],
    ...['--sqlite-pragma', 'journal_mode=WAL', '--sqlite-pragma', 'synchronous=NORMAL'],
    ...Object.entries({ ...TUNING, ...tuning }).flatMap(([key, value]) => [
      '--dynamic-config-value',
      `${key}=${String(value)}`,
    ]),
    ...Object.values(SEARCH_ATTRIBUTES).flatMap((name) => ['--search-attribute', `${name}=Keyword`]),
  ];
  // Detached, so that Ctrl-C reaches only us, and the worker can drain while the server is still up.
  const child = spawn('/bin/sh', ['-c', TETHER, 'temporal', executable, ...flags], {
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  return new Promise((resolve, reject) => {
    let complaint = '';
    child.stderr?.on('data', (words: Buffer) => (complaint = (complaint + words.toString()).slice(-600)));
    child.stdout?.on('data', (words: Buffer) => words.includes(`:${uiPort}`) && resolve(child));
    child.on('error', reject).on('exit', () => {
      child.stdio[3]?.destroy();
      reject(
        new Fault(
          'temporal_unavailable',
          `Temporal's server (${executable}) did not start: ${complaint.trim()}`,
        ),
      );
    });
  });
}

/** Another program may take a port between our finding it free and the server's binding it. */
async function launchOnFreePorts(
  options: EmbeddedOptions,
  tries = START_TRIES,
): Promise<{ ports: Ports; child: ChildProcess }> {
  const free = (usual: number) =>
    getPort({ host: HOST, ...(options.usualPorts && tries === START_TRIES && { port: usual }) });
  const ports = { port: await free(7233), uiPort: await free(8233) };
  try {
    return { ports, child: await launch(options, ports) };
  } catch (error) {
    if (tries === 1) throw error;
    return launchOnFreePorts(options, tries - 1);
  }
}

/** Temporal's dev server as a child process, on a file, with its UI. It is started again if it dies. */
export async function startEmbedded(options: EmbeddedOptions) {
  const { ports, child: first } = await launchOnFreePorts(options);
  const stopping = new AbortController();
  const stopped = once(stopping.signal, 'abort');

  async function supervise(child: ChildProcess | null): Promise<void> {
    for (;;) {
      options.log.debug({ temporalPid: child?.pid }, "Watching Temporal's server");
      const exited = child ? once(child, 'exit') : sleep(1000);
      await Promise.race([exited, stopped]);
      if (stopping.signal.aborted) {
        // Its writes are in the log already, and a polite stop takes seconds.
        child?.kill('SIGKILL');
        await exited;
        return;
      }
      options.log.warn("Temporal's server has stopped, and is being started again");
      child = await launch(options, ports).catch(() => null);
    }
  }

  const supervising = supervise(first);
  return {
    address: `${HOST}:${ports.port}`,
    ui: `http://${HOST}:${ports.uiPort}`,
    stop() {
      stopping.abort();
      return supervising;
    },
  };
}
