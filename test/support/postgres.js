import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import getPort from 'get-port';
import pg from 'pg';
import which from 'which';

// A real PostgreSQL server on loopback. For tests and benchmarks.

/** Debian keeps the server's programs off PATH. */
const DEBIAN = '/usr/lib/postgresql';
const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((major) => join(DEBIAN, major, 'bin')) : [];
const initdb = which.sync('initdb', { path: [process.env.PATH, ...debian].join(delimiter), nothrow: true });

/** Where initdb, postgres and pg_dump are, or null. */
export const POSTGRES_BIN = initdb && dirname(realpathSync(initdb));

/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : null;

export async function query(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** Makes an empty database on a server (by default the test run's), and returns its address. */
export async function newDatabase(server = process.env.TEST_POSTGRES_URL) {
  const name = `cpir_${randomUUID().replaceAll('-', '')}`;
  await query(server, `create database ${name}`);
  return new URL(`/${name}`, server).href;
}

/** `durable` leaves fsync on, for figures that should include the disk. */
export async function startPostgres({ durable = false } = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'cpir-postgres-'));
  if (NOBODY) chownSync(directory, NOBODY.uid, NOBODY.gid);
  const as = { ...NOBODY, cwd: directory };
  // A language's collation, as most servers have: it orders text differently from SQLite.
  const locale = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en-US'];
  const options = ['-D', directory, '-U', 'cpir', '--auth=trust', '--no-sync', ...locale];
  await promisify(execFile)(join(POSTGRES_BIN, 'initdb'), options, as);

  const port = await getPort({ host: '127.0.0.1' });
  const settings = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    `fsync=${durable}`,
  ];
  let child, exited;

  async function start() {
    const flags = ['-D', directory, ...settings.flatMap((setting) => ['-c', setting])];
    child = spawn(join(POSTGRES_BIN, 'postgres'), flags, {
      ...as,
      env: { LC_ALL: 'C' },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    exited = once(child, 'exit');
    let log = '';
    await new Promise((resolve, reject) => {
      child.stderr.on('data', (words) => {
        log = (log + words).slice(-4000);
        if (log.includes('ready to accept connections')) resolve();
      });
      exited.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)));
    });
  }

  /** With no checkpoint and no goodbye to its clients, so that the next start is a crash recovery. */
  const crash = () => (child.kill('SIGQUIT'), exited);

  await start();
  return {
    url: `postgresql://cpir@127.0.0.1:${port}/postgres`,
    pid: () => child.pid,
    start,
    crash,
    async stop() {
      await crash();
      rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
