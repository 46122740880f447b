import { setTimeout as sleep } from 'node:timers/promises';
import { Fault, InputError } from '../domain/errors.js';
import { presenceIn } from '../runtime/presence.js';
import type { Service } from '../runtime/service.js';
import { readSettings, type Settings } from '../runtime/settings.js';
import type { LocalFile } from './files.js';

interface Sending {
  method?: string;
  json?: unknown;
  form?: FormData;
  headers?: Record<string, string>;
}

/** How long to wait for another command that is starting or stopping the service on this directory. */
const TURN_WAIT_MS = 120_000;

export class Unreachable extends Fault {}

function clientFor({ url, key }: { url: string; key: string }) {
  /** Throws the server's own words for anything but a success. */
  async function send(path: string, { json, form, headers, method }: Sending = {}): Promise<Response> {
    const body = form ?? (json === undefined ? null : JSON.stringify(json));
    const response = await fetch(url + path, {
      method: method ?? (body ? 'POST' : 'GET'),
      headers: {
        authorization: `Bearer ${key}`,
        ...(json !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body,
    }).catch(() => {
      throw new Unreachable(
        'unreachable',
        `The service at ${url} cannot be reached. Work that it accepted is kept.`,
      );
    });
    if (response.ok) return response;
    const { code, detail } = (await response.json().catch(() => ({}))) as { code?: string; detail?: string };
    throw new Fault(code ?? 'bad_reply', detail ?? `The service at ${url} answered ${response.status}.`);
  }

  const call = async <Reply>(path: string, sending?: Sending) =>
    (await (await send(path, sending)).json()) as Reply;

  /** Every item of a list, page after page. */
  async function* all<Item>(path: string): AsyncGenerator<Item> {
    let after = '';
    do {
      const query = `${path.includes('?') ? '&' : '?'}limit=200${after}`;
      const page = await call<{ items: Item[]; nextCursor: string | null }>(path + query);
      yield* page.items;
      after = page.nextCursor ? `&cursor=${encodeURIComponent(page.nextCursor)}` : '';
    } while (after);
  }

  return { send, call, all };
}

export type ApiClient = ReturnType<typeof clientFor>;

export async function everything<Item>(client: ApiClient, path: string): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of client.all<Item>(path)) items.push(item);
  return items;
}

export function formOf(files: LocalFile[], fields: object = {}): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields))
    if (value !== undefined && value !== null) form.append(name, String(value));
  for (const { name, bytes } of files) form.append('file', new Blob([new Uint8Array(bytes)]), name);
  return form;
}

async function runningService({ CPIR_URL: url, CPIR_KEY, CPIR_ADMIN_KEY, CPIR_DATA_DIR }: Settings) {
  if (url) {
    const key = CPIR_KEY ?? CPIR_ADMIN_KEY;
    if (!key) throw new InputError('invalid', 'CPIR_KEY: must be set, since CPIR_URL is');
    return clientFor({ url, key });
  }
  const presence = presenceIn(CPIR_DATA_DIR);
  if (!presence) return null;
  const answers = await clientFor(presence)
    .call('/v1/status')
    .then(Boolean, () => false);
  return answers ? clientFor({ url: presence.url, key: CPIR_KEY ?? presence.key }) : null;
}

async function reach(settings: Settings): Promise<{ client: ApiClient; own?: Service }> {
  for (const giveUp = Date.now() + TURN_WAIT_MS; ;) {
    const client = await runningService(settings);
    if (client) return { client };
    try {
      const { startService } = await import('../runtime/service.js');
      const own = await startService(settings, { api: true, worker: true, brief: true });
      if (own.api)
        return { client: clientFor({ url: own.api.url, key: settings.CPIR_KEY ?? own.api.key }), own };
    } catch (error) {
      if (!(error instanceof Fault) || error.code !== 'directory_in_use' || Date.now() > giveUp) throw error;
    }
    await sleep(300);
  }
}

/** Uses the running service, or starts the embedded one for as long as the work takes. */
export async function withService<T>(work: (client: ApiClient) => Promise<T>): Promise<T> {
  const { client, own } = await reach(readSettings());
  try {
    return await (own ? Promise.race([work(client), own.running as Promise<never>]) : work(client));
  } finally {
    await own?.api?.seeOut();
    await own?.stop();
  }
}
