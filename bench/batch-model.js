// Sharing a model: what a review adds to its time, how busy a batch keeps it, and a review's wait in a batch.
// The model is scripted, and only takes time. Usage: node bench/batch-model.js [ITEMS]
import { setTimeout as sleep } from 'node:timers/promises';
import { everyStep, refIn, submit } from '../test/support/batches.js';
import { call, startModel } from '../test/support/model.js';
import { STEPS_AT, withBareWorker } from './support/bare.js';
import {
  adsOf,
  completed,
  median,
  report,
  reportLoad,
  secondsOf,
  withCpir,
  withTemporal,
} from './support/gauges.js';

const [ITEMS = 300] = process.argv.slice(2).map(Number);
const [SLOTS, CALL_MS, WARM_UP, REVIEWS] = [8, 1000, 10, 21];

/** The longest path of an ordinary review: the model finds something, and so reflects on it. */
const SINGLE = { text: '这款年金保险的钱放进去就像放进了自家抽屉，比存款划算（编号single）。' };
const FINDING = { quote: '像放进了自家抽屉', ruleId: 'compare-with-deposit', explanation: '暗示没有风险' };

const model = await startModel();
const taking = (delayMs) =>
  model.play(
    everyStep((request, reply) => {
      const finds = refIn(request) === 'single' && request.step === 'plan';
      return { ...(finds ? call('submit_review', { findings: [FINDING] }) : reply), delayMs };
    }),
  );
const sum = (values) => values.reduce((total, value) => total + value, 0);
const modelMsOf = (requests) => sum(requests.map(({ startedAt, endedAt }) => endedAt - startedAt));
const busyShare = (seconds) => modelMsOf(model.requests) / (SLOTS * seconds * 10);

async function sample(measure) {
  const values = [];
  while (values.length < WARM_UP + REVIEWS) values.push(await measure());
  const kept = values.slice(WARM_UP);
  return {
    median: median(kept),
    words: `${Math.round(median(kept))} ms at the median, ${Math.round(Math.max(...kept))} ms at most`,
  };
}

/** The milliseconds that one review takes beyond the model's own time. */
async function addedBy(service) {
  const from = model.requests.length;
  const seconds = await secondsOf(() => service.review(SINGLE));
  const own = model.requests.slice(from).filter((request) => refIn(request) === 'single');
  if (own.length !== 3) throw new Error(`The review made ${own.length} model calls, not 3.`);
  return seconds * 1000 - modelMsOf(own);
}

async function askDirectly() {
  const body = JSON.stringify({ messages: [], tools: [{ function: { name: 'submit_analysis' } }] });
  for (let calls = 0; calls < 4; calls++)
    await (await fetch(`${model.url}/chat/completions`, { method: 'POST', body })).text();
}

await withTemporal(async (temporal) => {
  const bare = await withBareWorker(temporal.address, (run) =>
    sample(async () => 1000 * (await secondsOf(() => run('review', STEPS_AT.standard)))),
  );
  report('a bare workflow with the same steps', bare.words);

  await withCpir(temporal, { ...model.settings, CPIR_MODEL_CONCURRENCY: `${SLOTS}` }, async (service) => {
    taking(50);
    const alone = await sample(() => addedBy(service));
    report(
      "a review at standard, beyond the model's time",
      alone.words,
      '300 ms at most',
      alone.median <= 300,
    );

    taking(CALL_MS);
    const direct = await secondsOf(() => Promise.all(Array.from({ length: SLOTS }, askDirectly)));
    report(`${SLOTS} slots kept busy by plain HTTP calls`, `${busyShare(direct).toFixed(1)}%`);

    taking(CALL_MS);
    const batch = secondsOf(async () => completed(service, await submit(service, adsOf(ITEMS))));
    const waits = [];
    await sleep(3 * CALL_MS);
    while (model.requests.length < ITEMS) waits.push(((await addedBy(service)) - alone.median) / 3);
    const busy = busyShare(await batch);
    report(
      `${SLOTS} slots kept busy by ${ITEMS} items, from request to reply`,
      `${busy.toFixed(1)}%`,
      '90% or more',
      busy >= 90,
    );
    report('most calls open at once', `${model.mostOpen}`, `${SLOTS} at most`, model.mostOpen <= SLOTS);
    const worst = Math.max(...waits);
    const words = `${Math.round(median(waits))} ms at the median, ${Math.round(worst)} ms at most`;
    report(
      `wait for each step of ${waits.length} reviews during the batch`,
      words,
      `one call, ${CALL_MS} ms`,
      worst <= CALL_MS,
    );
  });
});
model.close();
reportLoad();
