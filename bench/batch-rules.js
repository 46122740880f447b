// Batches at depth `rules`: the rate beside bare Temporal's, memory by batch size, and taking in 50,000 items.
// Usage: node bench/batch-rules.js [SMALL [LARGE]]. A LARGE of 0 leaves out the long run.
import { join } from 'node:path';
import Sqlite from 'libsql';
import { submit } from '../test/support/batches.js';
import { STEPS_AT, withBareWorker } from './support/bare.js';
import {
  adsOf,
  completed,
  cpuMsOf,
  peakMegabytesOf,
  report,
  reportLoad,
  secondsOf,
  withCpir,
  withTemporal,
} from './support/gauges.js';

const [SMALL = 1000, LARGE = 10_000] = process.argv.slice(2).map(Number);
const LARGEST = 50_000;
const WARM_UP = 100;
const WINDOW = 50;

/** Runs a batch after a small one that warms the processes up. */
async function rateOf(name, items, pids, run) {
  await run(WARM_UP);
  const before = pids.map(cpuMsOf);
  const rate = items / (await secondsOf(() => run(items)));
  const [worker, server] = pids.map((pid, index) => ((cpuMsOf(pid) - before[index]) / items).toFixed(1));
  report(
    `${name}, ${items} items`,
    `${rate.toFixed(1)} a second; CPU for each: ${worker} ms, and ${server} ms in Temporal`,
  );
  return rate;
}

const bare = await withTemporal((temporal) =>
  withBareWorker(temporal.address, (run) =>
    rateOf('bare Temporal', SMALL, [process.pid, temporal.pid()], (items) =>
      run('batch', { items, window: WINDOW, steps: STEPS_AT.rules }),
    ),
  ),
);

const batchOf = (size) =>
  withTemporal((temporal) =>
    withCpir(temporal, {}, async (service) => {
      const run = async (items) => completed(service, await submit(service, adsOf(items)));
      const rate = await rateOf('depth rules', size, [service.pid, temporal.pid()], run);
      return { rate, megabytes: peakMegabytesOf(service.pid) };
    }),
  );

const small = await batchOf(SMALL);
report('rate', `${small.rate.toFixed(1)} a second`, '20 or more', small.rate >= 20);
report(
  'share of the bare rate',
  `${Math.round((100 * small.rate) / bare)}%`,
  '75% or more',
  small.rate >= 0.75 * bare,
);
report(`peak memory, ${SMALL} items`, `${small.megabytes} MB`, 'under 700 MB', small.megabytes < 700);
if (LARGE > 0) {
  const { megabytes } = await batchOf(LARGE);
  const met = megabytes < Math.min(700, small.megabytes * 1.25);
  report(`peak memory, ${LARGE} items`, `${megabytes} MB`, 'under 700 MB, and within 25% of the above', met);
}

/** The least that accepting them could take: parsing the body, and one row for each in one transaction. */
function storeBare(body, file) {
  const database = new Sqlite(file);
  database.exec(
    'pragma journal_mode = WAL; pragma synchronous = FULL; create table items (ref text primary key, text text)',
  );
  const insert = database.prepare('insert into items values (?, ?)');
  database.transaction(() => JSON.parse(body).items.forEach(({ ref, text }) => insert.run(ref, text)))();
  database.close();
}

await withTemporal((temporal) =>
  withCpir(temporal, {}, async (service) => {
    const body = JSON.stringify({ items: adsOf(LARGEST) });
    const plain = await secondsOf(() => storeBare(body, join(service.settings.CPIR_DATA_DIR, 'bare.db')));
    report(`${LARGEST} items into a bare SQLite table`, `${plain.toFixed(1)} s`);
    const seconds = await secondsOf(async () => {
      const { body: batch } = await service.post('/v1/batches', body);
      if (batch.counts.total !== LARGEST) throw new Error('The batch was not stored whole.');
    });
    report(`${LARGEST} items accepted`, `${seconds.toFixed(1)} s`, 'within 10 s', seconds <= 10);
    const megabytes = peakMegabytesOf(service.pid);
    report('peak memory while accepting them', `${megabytes} MB`, 'under 700 MB', megabytes < 700);
  }),
);
reportLoad();
