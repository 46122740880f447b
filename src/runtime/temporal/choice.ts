import { join } from 'node:path';
import type { Logger } from 'pino';
import { Fault } from '../../domain/errors.js';
import { lockDirectory } from '../lock.js';
import { presenceIn } from '../presence.js';
import type { Defer, Roles } from '../roles.js';
import type { Settings } from '../settings.js';
import { type Cluster, configuredCluster } from './cluster.js';
import { startEmbedded } from './embedded.js';
import { temporalExecutable } from './executable.js';

/** The configured cluster. Failing that an API starts the embedded server, and a worker joins its API's. */
export async function clusterFor(
  settings: Settings,
  roles: Roles,
  log: Logger,
  defer: Defer,
): Promise<Cluster> {
  const { CPIR_DATA_DIR, CPIR_TEMPORAL_UI_URL } = settings;
  const configured = configuredCluster(CPIR_TEMPORAL_UI_URL);
  if (configured) return configured;
  if (!roles.api) {
    const beside = presenceIn(CPIR_DATA_DIR)?.temporal;
    if (beside) return { ...beside, connection: { address: beside.address } };
    throw new Fault(
      'bad_setting',
      'TEMPORAL_ADDRESS: must be set, unless `cpir api` is running on this data directory.',
    );
  }
  defer(lockDirectory(CPIR_DATA_DIR));
  const executable = await temporalExecutable(settings.CPIR_TEMPORAL_PATH, (words) => console.error(words));
  const [file, namespace] = [join(CPIR_DATA_DIR, 'temporal.db'), 'default'];
  const server = await startEmbedded({ executable, file, namespace, usualPorts: !roles.brief, log });
  defer(() => server.stop());
  return { connection: { address: server.address }, namespace, ui: CPIR_TEMPORAL_UI_URL ?? server.ui };
}
