import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { Fault } from '../../domain/errors.js';
import { PATHS } from '../settings.js';

const CACHED = join(PATHS.cache, 'temporal');

async function fromCondaForge(folder: string): Promise<string> {
  const prefix = join(folder, 'environment');
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge', '--prefix', prefix];
  await promisify(execFile)('micromamba', ['create', '--always-copy', ...options, 'temporalio-cli']);
  return join(prefix, 'bin', 'temporal');
}

/** The SDK offers its download only as part of starting a server, so one is started and stopped. */
async function fromTemporal(downloadDir: string): Promise<string> {
  const { TestWorkflowEnvironment } = await import('@temporalio/testing');
  const server = { executable: { type: 'cached-download' as const, downloadDir } };
  await (await TestWorkflowEnvironment.createLocal({ server })).teardown();
  const names = await readdir(downloadDir);
  return join(downloadDir, names.find((name) => name.startsWith('temporal')) ?? 'temporal');
}

/** The `temporal` program, from the setting, PATH or the user's cache. */
export async function installedTemporal(configured: string | undefined): Promise<string | null> {
  const found = await which(configured ?? 'temporal', { nothrow: true });
  if (!found && configured)
    throw new Fault('bad_setting', `CPIR_TEMPORAL_PATH: ${configured} is not an executable file.`);
  return found ?? (existsSync(CACHED) ? CACHED : null);
}

/** The `temporal` program, which is installed in the user's cache if there is none. */
export async function temporalExecutable(
  configured: string | undefined,
  say: (words: string) => void,
): Promise<string> {
  const installed = await installedTemporal(configured);
  if (installed) return installed;

  const sources = (await which('micromamba', { nothrow: true }))
    ? [fromCondaForge, fromTemporal]
    : [fromTemporal];
  say(`Installing the Temporal CLI, once, as ${CACHED}`);
  await mkdir(PATHS.cache, { recursive: true });
  const reasons: string[] = [];
  for (const source of sources) {
    const folder = await mkdtemp(join(PATHS.cache, 'install-'));
    try {
      // Renamed into place, so that an install cut short leaves no half of a program.
      await rename(await source(folder), CACHED);
      return CACHED;
    } catch (error) {
      reasons.push((error as Error).message.trim().split('\n').at(-1) ?? '');
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
  throw new Fault(
    'temporal_missing',
    `The Temporal CLI could not be installed (${reasons.join('; ')}).\n` +
      'Install it (https://docs.temporal.io/cli, or conda-forge\'s "temporalio-cli") and put `temporal` on PATH or in ' +
      'CPIR_TEMPORAL_PATH, or set TEMPORAL_ADDRESS to use a cluster. `cpir screen` works without it.',
  );
}
