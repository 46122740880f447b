import colours from 'picocolors';
import { newLink } from '../../api/links.js';
import { ADMIN } from '../../domain/user.js';
import type { Roles } from '../../runtime/roles.js';
import { type Service, startService } from '../../runtime/service.js';
import { readSettings } from '../../runtime/settings.js';
import { print, printJson } from '../output.js';

/** Made on the first start that someone is watching, and never shown again. */
async function firstAdminKey({ store: { users } }: Service): Promise<string | null> {
  const admin = await users.named(ADMIN);
  return admin && (await users.keysOf(admin.id)).length === 0 ? (await users.addKey(admin.id)).key : null;
}

/** A new one on every start, until an admin can log in. */
const setupUrlFor = async ({ store }: Service, base: string) =>
  (await store.users.hasAdminWhoCanLogIn()) ? null : (await newLink(store, base, null)).url;

/** Resolves on the first signal. A second one does not wait for the drain. */
const signalled = () =>
  new Promise<void>((resolve) => {
    let signals = 0;
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => (++signals > 1 ? process.exit(130) : resolve()));
  });

export async function serve(roles: Roles, { json }: { json?: boolean }): Promise<void> {
  const settings = readSettings();
  const stopping = signalled();
  const service = await startService(settings, roles);
  try {
    const { api, parts } = service;
    const adminKey = api && !settings.CPIR_ADMIN_KEY ? await firstAdminKey(service) : null;
    const setupUrl = api && (await setupUrlFor(service, settings.CPIR_PUBLIC_URL ?? api.url));
    const lines = {
      Workbench: api && (settings.CPIR_PUBLIC_URL ?? api.url),
      API: api && `${api.url}/v1`,
      'Temporal UI': parts.temporal.ui,
      Temporal: `${parts.temporal.address}, namespace ${parts.temporal.namespace}, task queue ${parts.temporal.taskQueue}`,
      Store: parts.store === 'sqlite' ? `SQLite in ${settings.CPIR_DATA_DIR}` : 'PostgreSQL',
      Model: parts.model ?? 'none, so meaning is not checked (set CPIR_MODEL_URL and CPIR_MODEL)',
      'Admin key': adminKey && `${colours.bold(adminKey)}  (shown only this once)`,
      'First login': setupUrl && `${colours.bold(setupUrl)}  (creates the admin; works once)`,
    };
    const rows = Object.entries(lines).flatMap(([name, value]) =>
      value ? `  ${name.padEnd(13)}${value}` : [],
    );
    if (json) printJson({ url: api?.url ?? null, adminKey, setupUrl, ...parts });
    else
      print(
        [colours.green(`CPIR${api ? '' : "'s worker"} is running. Ctrl-C stops it.`), ...rows].join('\n'),
      );
    await Promise.race([stopping, service.running]);
  } finally {
    await service.stop();
  }
}
