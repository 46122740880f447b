import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { batchWhen, ended, gate, itemsOf, operatorAt, refIn, reviewsOf, submit } from '../support/batches.js';
import { startDeployment } from '../support/deployment.js';
import { startModel } from '../support/model.js';
import { eventually, startCpir } from '../support/service.js';
import { SHORT_HISTORIES } from '../support/temporal.js';

const SLOTS = 3;
const ITEMS = 12;
const SETTINGS = { CPIR_MODEL_CONCURRENCY: `${SLOTS}`, CPIR_BATCH_WINDOW: '5' };

let model;
beforeAll(async () => (model = await startModel()));
afterAll(() => model.close());

const callOf = (request) => `${refIn(request)} ${request.step}`;

/**
 * Stops a batch halfway with every slot in a call, and does the harm. Every item must then have one result,
 * and no call may have been repeated but those that were in flight.
 */
async function expectToSurvive(service, harm) {
  const slots = gate(() => model.requests.length > ITEMS);
  model.play(slots.script);
  const items = itemsOf(ITEMS);
  const batch = await submit(service, items);
  await slots.holding(SLOTS);
  const inFlight = slots.held.map(callOf);
  const survivor = (await harm(slots)) ?? service;
  slots.open();

  expect(await ended(survivor, batch)).toMatchObject({
    status: 'completed',
    counts: { total: ITEMS, completed: ITEMS },
  });
  const reviews = await reviewsOf(survivor, batch);
  expect(reviews).toMatchObject(
    items.map(({ ref }) => ({ ref, verdict: 'pass', attempt: 1, usage: { modelCalls: 2 } })),
  );
  const repeated = model.requests.map(callOf).filter((call, index, all) => all.indexOf(call) < index);
  expect(inFlight).toEqual(expect.arrayContaining(repeated));
  return { batch, repeated };
}

describe('the API, a worker and Temporal as three processes', () => {
  let deployment;
  beforeAll(
    async () => (deployment = await startDeployment({ ...model.settings, ...SETTINGS }, SHORT_HISTORIES)),
  );
  afterAll(() => deployment.stop());

  test('a batch survives kill -9 of the worker, which repeats just the calls that it had open', async () => {
    const { repeated } = await expectToSurvive(deployment, async () => {
      await deployment.kill('worker');
      await deployment.start('worker');
    });
    expect(repeated).toHaveLength(SLOTS);
  });

  test('a batch goes on while the API is dead', () =>
    expectToSurvive(deployment, async (slots) => {
      await deployment.kill('api');
      slots.open();
      await eventually(() => model.requests.length >= ITEMS * 2);
      await deployment.start('api');
    }));

  test('a batch survives kill -9 of Temporal, and keeps the replies that came meanwhile', async () => {
    const { repeated } = await expectToSurvive(deployment, async (slots) => {
      await deployment.kill('temporal');
      slots.open();
      await deployment.start('temporal');
    });
    expect(repeated).toEqual([]);
  });

  test('a batch survives kill -9 of all three at once', () =>
    expectToSurvive(deployment, async () => {
      await deployment.kill('api', 'worker', 'temporal');
      await deployment.start('api', 'worker', 'temporal');
    }));

  test('when Temporal loses every history, a batch goes on and a failed review still resumes', async () => {
    model.play({ plan: [{ status: 401 }] });
    const failed = await deployment.review(itemsOf(1, 's')[0]);
    await expectToSurvive(deployment, async () => {
      await deployment.kill('temporal');
      for (const suffix of ['', '-wal', '-shm']) rmSync(join(deployment.folder, `temporal.db${suffix}`));
      await deployment.start('temporal');
    });

    model.play();
    const { body } = await deployment.post(`/v1/reviews/${failed.id}/replay?wait=60`, {});
    expect([body.verdict, body.attempt, model.steps()]).toEqual(['pass', 2, ['plan']]);
  });

  test('work that was stored but never started, when the API died, is started once', async () => {
    model.play();
    await deployment.kill('temporal');
    const [review, batch] = await Promise.all([
      deployment.post('/v1/reviews', itemsOf(1, 's')[0]),
      deployment.post('/v1/batches', { items: itemsOf(2) }),
    ]);
    expect([review, batch]).toMatchObject(Array(2).fill({ status: 202, body: { status: 'queued' } }));
    await deployment.kill('api');
    await deployment.start('temporal', 'api');

    expect((await ended(deployment, batch.body)).counts.completed).toBe(2);
    expect((await deployment.get(`/v1/reviews/${review.body.id}?wait=60`)).body).toMatchObject({
      verdict: 'pass',
      attempt: 1,
    });
    expect(model.requests).toHaveLength(6);
  });

  test('a batch continues as new with a slow item open, and starts every item once', async () => {
    const slow = gate((request) => refIn(request) === 'a1');
    model.play(slow.script);
    const batch = await submit(deployment, [...itemsOf(30), ...itemsOf(1)]);
    await batchWhen(deployment, batch, ({ counts }) => counts.completed === 29);
    slow.open();

    const operator = await operatorAt(deployment.running.temporal.address);
    try {
      expect(await operator.handle(batch).result()).toMatchObject({ total: 31, completed: 31 });
      const runsOf = (type) => operator.list(`CpirBatch = "${batch.id}" AND WorkflowType = "${type}"`);
      await eventually(async () => (await runsOf('review')).length >= 31);
      expect(await runsOf('review')).toHaveLength(31);
      expect((await runsOf('batch')).map(({ status }) => status.name)).toContain('CONTINUED_AS_NEW');
      expect((await operator.handle(batch).query('__temporal_workflow_metadata')).currentDetails).toMatch(
        /^Batch of 31: \d+ reviews have ended/,
      );
      expect(model.requests).toHaveLength(60);
    } finally {
      await operator.close();
    }
  });
});

test('`cpir serve` starts its own Temporal again, and takes up the batch after both are killed', async () => {
  const first = await startCpir({
    ...model.settings,
    ...SETTINGS,
    TEMPORAL_ADDRESS: '',
    CPIR_LOG_LEVEL: 'debug',
  });
  const pids = () => [...first.log().matchAll(/"temporalPid":(\d+)/g)].map(([, pid]) => Number(pid));
  let second;
  try {
    await expectToSurvive(first, async () => {
      process.kill(pids()[0], 'SIGKILL');
      await eventually(async () => pids().length === 2 && (await first.get('/readyz')).status === 200);
      await first.kill();
      return (second = await startCpir(first.settings));
    });
  } finally {
    await second?.stop();
    await first.stop();
  }
});
