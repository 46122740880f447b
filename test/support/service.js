import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { newDatabase } from './postgres.js';

// The built `cpir`, run as real processes. For tests and benchmarks.

export const CPIR = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
export const ADMIN_KEY = 'admin-key-for-tests';

export const temporaryDirectory = () => mkdtempSync(join(process.env.TEST_SCRATCH ?? tmpdir(), 'cpir-'));

/** The machine's environment without any setting of CPIR's, so that a test gets only those that it names. */
const bareEnvironment = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(CPIR_(?!TEMPORAL_PATH)|TEMPORAL_|QDRANT_|DATABASE_URL|FORCE_COLOR|CI$)/.test(name),
    ),
  );

export const spawnCpir = (args, settings = {}) =>
  spawn(process.execPath, [CPIR, ...args], { env: { ...bareEnvironment(), ...settings } });

/** Runs a command to its end. */
export async function cpir(args, settings = {}, input = '') {
  const child = spawnCpir(args, settings);
  child.stdin.on('error', () => undefined).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    readText(child.stdout),
    readText(child.stderr),
    once(child, 'exit'),
  ]);
  return { code, stdout, stderr };
}

export function formOf(files, fields = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  for (const [name, content] of Object.entries(files)) form.append('file', new Blob([content]), name);
  return form;
}

/** Each call resolves to {status, headers, body}, the body parsed if it is JSON. */
export function apiAt(url, key = ADMIN_KEY) {
  async function send(method, path, sent, headers = {}) {
    const isJson = sent !== undefined && !(sent instanceof FormData);
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(key && { authorization: `Bearer ${key}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: isJson && typeof sent !== 'string' ? JSON.stringify(sent) : sent,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const body = /[/+]json/.test(response.headers.get('content-type'))
      ? JSON.parse(bytes.toString())
      : bytes.toString();
    return { status: response.status, headers: response.headers, body, bytes };
  }
  return {
    send,
    get: (path, headers) => send('GET', path, undefined, headers),
    post: (path, sent, headers) => send('POST', path, sent, headers),
    /** Submits a review, and resolves to it once it has ended. */
    review: async (sent) => (await send('POST', '/v1/reviews?wait=60', sent)).body,
    as: (otherKey) => apiAt(url, otherKey),
  };
}

const databases = new Map();

/** With TEST_STORE=postgresql, each data directory has a database of its own in place of its SQLite file. */
async function storeIn(directory) {
  if (process.env.TEST_STORE !== 'postgresql') return {};
  if (!databases.has(directory)) databases.set(directory, newDatabase());
  return { DATABASE_URL: await databases.get(directory) };
}

/**
 * Starts `cpir serve` (or `api`, or `worker`) on a new data directory unless one is given. It uses the test
 * run's shared Temporal server; pass TEMPORAL_ADDRESS: '' for an embedded one of its own.
 */
export async function startCpir(given = {}, command = 'serve') {
  const directory = given.CPIR_DATA_DIR ?? temporaryDirectory();
  const settings = {
    CPIR_DATA_DIR: directory,
    ...(await storeIn(directory)),
    CPIR_PORT: '0',
    CPIR_ADMIN_KEY: ADMIN_KEY,
    CPIR_DRAIN_SECONDS: '5',
    TEMPORAL_ADDRESS: process.env.TEST_TEMPORAL_ADDRESS ?? '',
    ...given,
  };
  const child = spawnCpir([command, '--json'], settings);
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.setEncoding('utf8').on('data', (words) => (log += words));
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    once(child, 'close').then(() => Promise.reject(new Error(`cpir ${command} did not start:\n${log}`))),
  ]);
  const started = JSON.parse(line);
  /** Resolves to the exit code. The data directory is kept. */
  const kill = async (signal = 'SIGKILL') => (child.kill(signal), (await exited)[0]);
  return {
    ...started,
    ...apiAt(started.url),
    settings,
    pid: child.pid,
    log: () => log,
    kill,
    async stop() {
      await kill();
      if (!given.CPIR_DATA_DIR)
        rmSync(settings.CPIR_DATA_DIR, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** Resolves to the first truthy value that `probe` gives. */
export async function eventually(probe, seconds = 60) {
  for (const giveUp = Date.now() + seconds * 1000; Date.now() < giveUp; await sleep(50)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`Still false after ${seconds} s: ${probe}`);
}

/** A service's log so far, parsed. */
export const logOf = (service) =>
  service
    .log()
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
