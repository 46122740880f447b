import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Connection, type ConnectionOptions } from '@temporalio/client';
import { loadClientConnectConfig } from '@temporalio/envconfig';
import proto from '@temporalio/proto';
import type { Logger } from 'pino';
import { Fault } from '../../domain/errors.js';
import { SEARCH_ATTRIBUTES } from '../../domain/search-attributes.js';
import { givenIn } from '../settings.js';

export interface Cluster {
  connection: Pick<ConnectionOptions, 'tls' | 'metadata'> & { address: string; apiKey?: string };
  namespace: string;
  ui: string | null;
}

const GRPC = { NOT_FOUND: 5, PERMISSION_DENIED: 7, UNAUTHENTICATED: 16 };
const KEYWORD = proto.temporal.api.enums.v1.IndexedValueType.INDEXED_VALUE_TYPE_KEYWORD;

/** A profile that merely lies on disk is not used, and a blank TEMPORAL_API_KEY does not turn TLS on. */
function temporalSettings() {
  const overrideEnvVars = givenIn(process.env);
  const disableFile = !overrideEnvVars.TEMPORAL_PROFILE && !overrideEnvVars.TEMPORAL_CONFIG_FILE;
  try {
    return loadClientConnectConfig({ disableFile, overrideEnvVars });
  } catch (error) {
    // A parser's message goes on to quote the file, which may hold a key.
    throw new Fault('bad_setting', `TEMPORAL_*: ${(error as Error).message.split('\n')[0] ?? ''}`);
  }
}

/** The cluster that Temporal's own settings name, if any. */
export function configuredCluster(ui: string | undefined): Cluster | null {
  const { connectionOptions, namespace = 'default' } = temporalSettings();
  if (!connectionOptions.address) return null;
  return {
    connection: connectionOptions as Cluster['connection'],
    namespace,
    ui: ui ?? null,
  };
}

/** The SDK says only that it gave up. One more call, with no retry, brings the server's or TLS's own reason. */
async function faultAt({ connection: options, namespace }: Cluster): Promise<Fault> {
  const connection = Connection.lazy({ ...options, interceptors: [] });
  const asking = () => connection.workflowService.describeNamespace({ namespace });
  const { code, details = '' } = await connection.withDeadline(Date.now() + 3000, asking).then(
    () => ({ code: 0, details: 'it answered too late' }),
    (error: unknown) => error as { code?: number; details?: string },
  );
  await connection.close();
  const why = details.replace(
    /^No connection established\. Last error: (Error: )?|\.? Resolution note: .*$/g,
    '',
  );
  const advice =
    code === GRPC.NOT_FOUND
      ? `TEMPORAL_NAMESPACE: cannot use "${namespace}"`
      : code === GRPC.UNAUTHENTICATED || code === GRPC.PERMISSION_DENIED
        ? `TEMPORAL_API_KEY or TEMPORAL_TLS_CLIENT_CERT_PATH: ${options.address} does not let us use "${namespace}"`
        : `TEMPORAL_ADDRESS${options.tls ? ' or TEMPORAL_TLS_*' : ''}: cannot connect to ${options.address}`;
  return new Fault('temporal_unavailable', `${advice} (${why}).`);
}

export async function connectTo(cluster: Cluster): Promise<Client> {
  const { namespace } = cluster;
  // gRPC would otherwise wait up to two minutes before it tried a restarted server again.
  const channelArgs = { 'grpc.max_reconnect_backoff_ms': 1000, 'grpc.initial_reconnect_backoff_ms': 200 };
  const connection = Connection.lazy({ ...cluster.connection, channelArgs });
  try {
    await connection.ensureConnected();
    await connection.workflowService.describeNamespace({ namespace });
    return new Client({ connection, namespace });
  } catch {
    await connection.close();
    throw await faultAt(cluster);
  }
}

export function canSearch(client: Client): Promise<boolean> {
  const query = Object.values(SEARCH_ATTRIBUTES).map((name) => `${name} = "-"`);
  return client.workflow.count(query.join(' AND ')).then(Boolean, () => false);
}

/** Says whether our search attributes can be used. Temporal Cloud lets only its own tools add them. */
export async function registerSearchAttributes(client: Client, log: Logger): Promise<boolean> {
  const { namespace } = client.options;
  const names = Object.values(SEARCH_ATTRIBUTES);
  if (await canSearch(client)) return true;

  const { operatorService } = client.connection as Pick<Connection, 'operatorService'> & Client['connection'];
  // One at a time, since a name that another process has just added would fail them all.
  for (const name of names)
    await operatorService
      .addSearchAttributes({ namespace, searchAttributes: { [name]: KEYWORD } })
      .catch(() => undefined);
  for (let tries = 0; tries < 30; tries++) {
    if (await canSearch(client)) return true;
    await sleep(100 + tries * 20);
  }
  log.warn(
    `Runs cannot be searched in Temporal until these Keyword attributes are added: ${names.join(', ')}`,
  );
  return false;
}
