import { batchWhen, ended, gate, itemsOf, operatorAt, reviewsOf, submit } from '../support/batches.js';
import { startModel } from '../support/model.js';
import { eventually, startCpir, temporaryDirectory } from '../support/service.js';

const WINDOW = 3;
const TERMINATED = { status: 'failed', verdict: null, error: { code: 'terminated' } };

let model, service, operator, plans;
beforeAll(async () => {
  [model, operator] = await Promise.all([startModel(), operatorAt()]);
  const settings = {
    CPIR_DATA_DIR: temporaryDirectory(),
    CPIR_BATCH_WINDOW: `${WINDOW}`,
    CPIR_DRAIN_SECONDS: '60',
  };
  service = await startCpir({ ...model.settings, ...settings });
});
beforeEach(() => model.play((plans = gate(({ step }) => step === 'plan')).script));
afterAll(() => Promise.all([service.stop(), operator.close(), model.close()]));

const count = (step) => model.steps().filter((name) => name === step).length;

test('a review terminated in Temporal is marked failed, and replays from the step that it was at', async () => {
  const { body: review } = await service.post('/v1/reviews', itemsOf(1)[0]);
  await plans.holding(1);
  await operator.handle(review).terminate();
  expect((await service.get(`/v1/reviews/${review.id}?wait=60`)).body).toMatchObject(TERMINATED);
  await eventually(() => model.open === 0);

  plans.open();
  expect((await service.post(`/v1/reviews/${review.id}/replay?wait=60`, {})).body.verdict).toBe('pass');
  expect(model.steps()).toEqual(['analyse', 'plan', 'plan']);
});

test('an item, and then its batch, terminated in Temporal leave no item open, and replay', async () => {
  const batch = await submit(service, itemsOf(6));
  await plans.holding(WINDOW);
  await operator.handle((await reviewsOf(service, batch))[0]).terminate();
  await plans.holding(WINDOW + 1);
  await operator.handle(batch).terminate();
  await batchWhen(service, batch, ({ counts }) => counts.queued === 0);
  plans.open();

  await ended(service, batch);
  const passed = { verdict: 'pass' };
  expect(await reviewsOf(service, batch)).toMatchObject([
    TERMINATED,
    passed,
    passed,
    passed,
    TERMINATED,
    TERMINATED,
  ]);
  expect((await service.post(`/v1/batches/${batch.id}/replay?wait=60`, {})).body.counts.completed).toBe(6);
  expect(count('analyse')).toBe(6);
});

test('SIGTERM lets the calls in flight finish and starts no more, so that none is repeated', async () => {
  const batch = await submit(service, itemsOf(6));
  await plans.holding(WINDOW);
  const exited = service.kill('SIGTERM');
  await eventually(() => service.log().includes('Draining'));
  plans.open();
  expect(await exited).toBe(0);
  expect(model.requests.map(({ answered }) => answered)).toEqual(Array(WINDOW * 2).fill(true));

  service = await startCpir(service.settings);
  expect((await ended(service, batch)).counts.completed).toBe(6);
  expect([count('analyse'), count('plan')]).toEqual([6, 6]);
});

test('a call that outlasts the drain is cut off, and made again after the restart', async () => {
  await service.kill('SIGTERM');
  service = await startCpir({ ...service.settings, CPIR_DRAIN_SECONDS: '0.2' });
  const { body: review } = await service.post('/v1/reviews', itemsOf(1)[0]);
  await plans.holding(1);
  expect(await service.kill('SIGTERM')).toBe(0);

  plans.open();
  service = await startCpir(service.settings);
  expect((await service.get(`/v1/reviews/${review.id}?wait=60`)).body).toMatchObject({
    verdict: 'pass',
    attempt: 1,
  });
  expect(model.steps()).toEqual(['analyse', 'plan', 'plan']);
});

test('a batch waits while the model server drops every connection, and goes on when it is back', async () => {
  const crash = () => Promise.reject(new Error('The server has crashed.'));
  model.play({ plan: crash });
  const batch = await submit(service, itemsOf(4));
  await eventually(() => count('plan') >= WINDOW * 2);
  expect((await service.get(`/v1/batches/${batch.id}`)).body).toMatchObject({
    counts: { running: WINDOW, queued: 1, failed: 0 },
    waiting: { code: 'model_unavailable' },
  });

  model.script = {};
  expect(await ended(service, batch)).toMatchObject({ counts: { completed: 4 }, waiting: null });
  expect(count('analyse')).toBe(4);
});
