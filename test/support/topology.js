import { newDatabase } from './postgres.js';
import { startCpir } from './service.js';

/**
 * Two APIs and two workers on one new database, each with a data directory of its own, as if on four machines.
 * They start at the same moment, so they race to create the tables.
 */
export async function startTopology(postgres, given) {
  const settings = { ...given, DATABASE_URL: await newDatabase(postgres.url), CPIR_METRICS_PORT: '0' };
  const outcomes = await Promise.allSettled(
    ['api', 'api', 'worker', 'worker'].map((role) => startCpir(settings, role)),
  );
  const all = outcomes.flatMap(({ value }) => value ?? []);
  const stop = () => Promise.all(all.map((each) => each.stop()));
  const failed = outcomes.find(({ reason }) => reason);
  if (failed) throw await stop().then(() => failed.reason);
  return { apis: all.slice(0, 2), workers: all.slice(2), settings, stop };
}
