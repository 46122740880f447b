import {
  batchWhen,
  ended,
  everyStep,
  gate,
  itemsOf,
  operatorAt,
  refIn,
  reviewsOf,
  submit,
} from '../support/batches.js';
import { startModel } from '../support/model.js';
import { eventually, startCpir } from '../support/service.js';

const SLOTS = 2;
const LARGE = 24;

let model, service, operator;
beforeAll(async () => {
  [model, operator] = await Promise.all([startModel(), operatorAt()]);
  service = await startCpir({
    ...model.settings,
    CPIR_MODEL_CONCURRENCY: `${SLOTS}`,
    CPIR_OUTAGE_SECONDS: '0',
  });
});
afterAll(() => Promise.all([service.stop(), operator.close(), model.close()]));

async function wantsModel(run) {
  const { pendingActivities } = (await operator.handle(run).describe()).raw;
  return pendingActivities.some(({ activityOptions }) => activityOptions.taskQueue.name.endsWith('-model'));
}

describe('while a large batch queues for the model', () => {
  let slots, large;
  beforeAll(async () => {
    slots = gate((request) => refIn(request)?.startsWith('a'));
    model.play(slots.script);
    large = await submit(service, itemsOf(LARGE));
    await batchWhen(service, large, ({ counts }) => counts.running === LARGE);
    for (const review of await reviewsOf(service, large)) await eventually(() => wantsModel(review));
  });
  afterAll(() => service.post(`/v1/batches/${large.id}/cancel`));

  /** Ends the large batch's calls one at a time, each once the run is queueing too, and counts them. */
  async function callsWaitedBy(run, path) {
    const isOver = async () => (await service.get(path)).body.status === 'completed';
    for (let calls = 0; ; calls++) {
      await eventually(
        async () => (await isOver()) || (slots.held.length === SLOTS && (await wantsModel(run))),
      );
      if (await isOver()) return calls;
      const asked = model.requests.length;
      slots.held.shift().go();
      await eventually(() => model.requests.length > asked);
    }
  }

  // In order of arrival, each would wait for over twenty calls at each step.
  test('a single review goes ahead of it', async () => {
    const { body: review } = await service.post('/v1/reviews', itemsOf(1, 's')[0]);
    expect(await callsWaitedBy(review, `/v1/reviews/${review.id}`)).toBeLessThanOrEqual(4);
  });

  test('a small batch takes turns with it', async () => {
    const small = await submit(service, itemsOf(1, 'b'));
    await batchWhen(service, small, ({ counts }) => counts.running === 1);
    const [item] = await reviewsOf(service, small);
    expect(await callsWaitedBy(item, `/v1/reviews/${item.id}`)).toBeLessThanOrEqual(8);
  });

  test('the worker has filled CPIR_MODEL_CONCURRENCY, and never passed it', () => {
    expect(model.mostOpen).toBe(SLOTS);
  });
});

test('while the model is down a batch waits past the deadline of a single review, and says why', async () => {
  let down = true;
  model.play(everyStep((_, reply) => (down ? { status: 503 } : reply)));
  const batch = await submit(service, itemsOf(3, 'c'));
  expect(await service.review(itemsOf(1, 's')[0])).toMatchObject({
    status: 'failed',
    error: { code: 'model_unavailable' },
  });
  await eventually(() => model.requests.filter((request) => refIn(request) === 'c3').length >= 3);

  expect((await service.get(`/v1/batches/${batch.id}`)).body).toMatchObject({
    status: 'running',
    counts: { running: 3, failed: 0 },
    waiting: { code: 'model_unavailable', message: expect.stringContaining('503') },
  });
  const [pending] = (await operator.handle((await reviewsOf(service, batch))[0]).describe()).raw
    .pendingActivities;
  expect(pending.lastFailure.message).toContain('503');

  down = false;
  expect(await ended(service, batch)).toMatchObject({ counts: { completed: 3 }, waiting: null });
});
