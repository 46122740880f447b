import { existsSync } from 'node:fs';
import { join } from 'node:path';
import colours from 'picocolors';
import { InputError } from '../../domain/errors.js';
import { createCleanup } from '../../runtime/cleanup.js';
import { presenceIn } from '../../runtime/presence.js';
import { readSettings } from '../../runtime/settings.js';
import { clusterFor } from '../../runtime/temporal/choice.js';
import { configuredCluster, connectTo } from '../../runtime/temporal/cluster.js';
import {
  checkHistories,
  historiesAt,
  historiesIn,
  type Misfit,
  type Recording,
  saveHistories,
} from '../../runtime/temporal/histories.js';
import { installRuntime } from '../../runtime/temporal/workers.js';
import { createLog } from '../../runtime/watch/log.js';
import { EXIT, print, printable, printJson } from '../output.js';

interface Flags {
  query?: string;
  json?: boolean;
}

/**
 * A new version runs this before an upgrade, so it opens no store, which it would migrate, and starts no
 * worker. If the service is stopped, its embedded Temporal is started alone.
 */
async function* inCluster(query: string | undefined): AsyncGenerator<Recording> {
  const settings = readSettings();
  // An empty server, started by mistake, would report that nothing stands in the way of the upgrade.
  if (!configuredCluster(undefined) && !existsSync(join(settings.CPIR_DATA_DIR, 'temporal.db')))
    throw new InputError(
      'invalid',
      `CPIR_DATA_DIR: no service has run on ${settings.CPIR_DATA_DIR}. Give this command the service's settings.`,
    );
  const roles = { api: !presenceIn(settings.CPIR_DATA_DIR), worker: false, brief: true };
  const { defer, undo } = createCleanup();
  try {
    const log = createLog('error');
    const client = await connectTo(await clusterFor(settings, roles, log, defer));
    defer(() => client.connection.close());
    yield* historiesIn(client, settings.CPIR_TEMPORAL_TASK_QUEUE, query);
  } finally {
    await undo();
  }
}

export async function save(folder: string, { query, json }: Flags): Promise<void> {
  const files = await saveHistories(inCluster(query), folder);
  if (json) printJson({ files });
  else print(`Saved ${files.length} histories in ${folder}.`);
}

export async function check(paths: string[], { query, json }: Flags): Promise<void> {
  if (paths.length > 0 && query) throw new InputError('invalid', 'Give files or --query, not both.');
  // The SDK would log each misfit too.
  installRuntime(createLog('silent'));
  const { checked, misfits } = await checkHistories(paths.length > 0 ? historiesAt(paths) : inCluster(query));
  if (misfits.length > 0) process.exitCode = EXIT.verdict;
  if (json) printJson({ checked, misfits });
  else printMisfits(checked, misfits, query);
}

function printMisfits(checked: number, misfits: Misfit[], query: string | undefined): void {
  for (const { workflowId, reason } of misfits) print(colours.red(printable(`${workflowId}: ${reason}`)));
  if (checked === 0) print(query ? 'No workflow matches.' : 'No workflow is running.');
  else print(`This version can take up ${checked - misfits.length} of ${checked} histories.`);
}
