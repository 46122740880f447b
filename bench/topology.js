import { readdirSync, readFileSync } from 'node:fs';
import { call, startModel } from '../test/support/model.js';
import { query, startPostgres } from '../test/support/postgres.js';
import { startTopology } from '../test/support/topology.js';
import {
  adsOf,
  completed,
  cpuMsOf,
  peakMegabytesOf,
  report,
  reportLoad,
  secondsOf,
  withTemporal,
} from './support/gauges.js';

// What one review costs each part of a deployment: two APIs, two workers, PostgreSQL and Temporal's dev server.
// The model is scripted and answers at once. Processor time holds on a busy machine; the rate does not.

const ITEMS = Number(process.argv[2] ?? 600);
const WARM_UP = 150;
const MILLION_A_DAY = 1e6 / 86_400;
const MS_A_TICK = 10;
const FINDING = { quote: '像放进了自家抽屉', ruleId: 'compare-with-deposit', explanation: '暗示没有风险' };
const CLAIM = `这款年金保险的钱${FINDING.quote}，比存款划算。`;
const TRACES = ['journal', 'events'];

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** PostgreSQL forks for each connection, and its own account takes in a child's time when that ends. */
function familyCpuMsOf(parent) {
  const family = readdirSync('/proc').flatMap((pid) => {
    try {
      const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
      return [pid, fields[1]].includes(`${parent}`) ? fields.slice(11, 15).map(Number) : [];
    } catch {
      return [];
    }
  });
  return sum(family) * MS_A_TICK;
}

async function bytesIn(url) {
  // Autovacuum keeps a busy table near this size.
  await query(url, 'vacuum');
  const tables = await query(
    url,
    'select relname, pg_total_relation_size(relid) as bytes from pg_stat_user_tables',
  );
  const of = (traces) =>
    sum(
      tables.filter(({ relname }) => TRACES.includes(relname) === traces).map(({ bytes }) => Number(bytes)),
    );
  return { records: of(false), traces: of(true) };
}

/** One finding that the rules miss, so that each review takes all three of its model calls. */
const plan = () => call('submit_review', { findings: [FINDING] });

async function measure(depth, { apis, workers, settings }, { temporal, postgres, model }) {
  const run = async (count) =>
    completed(
      apis[1],
      (
        await apis[0].post('/v1/batches', {
          depth,
          items: adsOf(count).map(({ text }) => ({ text: CLAIM + text })),
        })
      ).body,
    );
  const cpuMs = () => ({
    workers: sum(workers.map(({ pid }) => cpuMsOf(pid))),
    APIs: sum(apis.map(({ pid }) => cpuMsOf(pid))),
    PostgreSQL: familyCpuMsOf(postgres.pid()),
    Temporal: cpuMsOf(temporal.pid()),
  });
  await run(WARM_UP);
  model.play({ plan });
  const [bytesBefore, before] = [await bytesIn(settings.DATABASE_URL), cpuMs()];
  const seconds = await secondsOf(() => run(ITEMS));
  const [after, bytesAfter] = [cpuMs(), await bytesIn(settings.DATABASE_URL)];

  console.log(`\nDepth ${depth}, a batch of ${ITEMS} ads`);
  const rate = ITEMS / seconds;
  report(
    'reviews a second, all parts on this machine',
    rate.toFixed(1),
    `${MILLION_A_DAY.toFixed(1)}, a million a day`,
    rate >= MILLION_A_DAY,
  );
  for (const part of Object.keys(after)) {
    const ms = (after[part] - before[part]) / ITEMS;
    report(
      `${part}: CPU ms a review; cores at a million a day`,
      `${ms.toFixed(1)}; ${((ms * MILLION_A_DAY) / 1000).toFixed(2)}`,
    );
  }
  for (const kind of Object.keys(bytesAfter))
    report(
      `${kind}: kB a review, which is GB a million`,
      ((bytesAfter[kind] - bytesBefore[kind]) / ITEMS / 1000).toFixed(1),
    );
  if (depth === 'rules') return;
  report('model calls a review', (model.requests.length / ITEMS).toFixed(1));
  const sent = sum(model.requests.map(({ text, body }) => text.length + JSON.stringify(body.tools).length));
  report('characters sent to the model a review', (sent / ITEMS).toFixed(0));
}

await withTemporal(async (temporal) => {
  const [postgres, model] = await Promise.all([startPostgres({ durable: true }), startModel({ plan })]);
  const settings = { ...model.settings, TEMPORAL_ADDRESS: temporal.address, CPIR_MODEL_CONCURRENCY: '16' };
  let topology;
  try {
    topology = await startTopology(postgres, settings);
    for (const depth of ['rules', 'standard']) await measure(depth, topology, { temporal, postgres, model });
    const peak = (processes) => Math.max(...processes.map(({ pid }) => peakMegabytesOf(pid)));
    console.log();
    report(
      'peak MB: an API; a worker; Temporal',
      `${peak(topology.apis)}; ${peak(topology.workers)}; ${peakMegabytesOf(temporal.pid())}`,
    );
    reportLoad();
  } finally {
    await topology?.stop();
    await postgres.stop();
    model.close();
  }
});
