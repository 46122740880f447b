import { setImmediate as breathe } from 'node:timers/promises';
import type { Logger } from 'pino';
import { repeat, type Repeating } from '../dispatch/repeat.js';
import { withoutMessage } from '../domain/errors.js';
import type { Retained } from '../store/retention.js';
import type { Store } from '../store/store.js';
import type { Settings } from './settings.js';

const HOUR_MS = 3_600_000;

const SETTINGS = {
  traces: 'CPIR_TRACE_RETENTION_DAYS',
  uploads: 'CPIR_UPLOAD_RETENTION_DAYS',
  unsigned: 'CPIR_UNSIGNED_RETENTION_DAYS',
  signed: 'CPIR_SIGNED_RETENTION_DAYS',
} as const satisfies Record<Retained, keyof Settings>;

async function purge(store: Store, kind: Retained, days: number, signal: AbortSignal): Promise<number> {
  const before = new Date(Date.now() - days * 24 * HOUR_MS);
  let deleted = 0;
  try {
    for await (const page of store.upkeep.expire[kind](before)) {
      deleted += page;
      await breathe();
      if (signal.aborted) break;
    }
    return deleted;
  } finally {
    // An inspector who misses a record can see when it went, and under what policy.
    const details = { days, before: before.toISOString(), deleted };
    if (deleted > 0)
      await store.audit.add({ actor: null, action: 'retention.applied', subject: kind, details });
  }
}

/** Deletes what has outlived its retention, now and every hour. Any number of processes may do this at once. */
export function startRetention(settings: Settings, store: Store, log: Logger): Repeating {
  async function pass(signal: AbortSignal): Promise<void> {
    for (const kind of Object.keys(SETTINGS) as Retained[]) {
      const days = settings[SETTINGS[kind]];
      if (days === undefined || signal.aborted) continue;
      log.info({ kind, days, deleted: await purge(store, kind, days, signal) }, 'Applied retention');
    }
  }

  return repeat(HOUR_MS, pass, (error) =>
    log.warn({ error: withoutMessage(error) }, 'Could not apply retention'),
  );
}
