import { setMaxListeners } from 'node:events';
import { createApp } from '../api/app.js';
import type { Services } from '../api/route.js';
import { assertReady } from '../api/routes/service.js';
import { throttleAt } from '../api/throttle.js';
import { newKey } from '../store/users.js';
import { listen } from './http.js';
import { accessFor } from './parts.js';
import { announce } from './presence.js';
import type { Defer, Roles } from './roles.js';
import type { Settings } from './settings.js';
import { createMonitor } from './watch/monitor.js';
import { observedApp } from './watch/observed.js';

type Wired = Omit<Services, 'adminKeys' | 'closing' | 'access' | 'throttle'>;

export async function serveApi(settings: Settings, { brief }: Roles, services: Wired, defer: Defer) {
  const key = newKey();
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const adminKeys = settings.CPIR_ADMIN_KEY ? [key, settings.CPIR_ADMIN_KEY] : [key];
  const app = createApp({
    ...services,
    access: accessFor(settings),
    throttle: throttleAt(settings.CPIR_REQUESTS_PER_MINUTE, key),
    adminKeys,
    closing: closing.signal,
  });
  const server = await (brief
    ? listen(app, '127.0.0.1', 0)
    : listen(observedApp(app), settings.CPIR_HOST, settings.CPIR_PORT));
  const withdraw = announce(settings.CPIR_DATA_DIR, {
    url: server.url,
    key,
    temporal: services.parts.temporal,
  });
  defer(() => {
    withdraw();
    closing.abort();
    return server.close();
  });
  return {
    url: server.url,
    key,
    /** Takes no new commands, and resolves when those that had joined have finished. */
    async seeOut(): Promise<void> {
      withdraw();
      await server.idle();
    },
  };
}

/** Resolves to its address, if CPIR_METRICS_PORT asks for one. */
export async function serveMonitor(
  { CPIR_HOST, CPIR_METRICS_PORT }: Settings,
  services: Wired,
  defer: Defer,
) {
  if (CPIR_METRICS_PORT === undefined) return undefined;
  const monitor = createMonitor(services.metrics, () => assertReady(services));
  const server = await listen(monitor, CPIR_HOST, CPIR_METRICS_PORT, 'CPIR_METRICS_PORT');
  defer(() => server.close());
  return server.url;
}
