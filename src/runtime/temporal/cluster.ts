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

export async function connectTo({ connection: options, namespace }: Cluster): Promise<Client> {
  const fault = (words: string) => new Fault('temporal_unavailable', words);
  // gRPC would otherwise wait up to two minutes before it tried a restarted server again.
  const channelArgs = { 'grpc.max_reconnect_backoff_ms': 1000, 'grpc.initial_reconnect_backoff_ms': 200 };
  const connection = await Connection.connect({ ...options, channelArgs }).catch((error: unknown) => {
    throw fault(`TEMPORAL_ADDRESS: cannot connect to ${options.address} (${(error as Error).message}).`);
  });
  await connection.workflowService.describeNamespace({ namespace }).catch(async (error: unknown) => {
    await connection.close();
    throw fault(`TEMPORAL_NAMESPACE: cannot use "${namespace}" (${(error as Error).message}).`);
  });
  return new Client({ connection, namespace });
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
