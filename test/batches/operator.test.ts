import { ended, everyStep, itemsOf, operatorAt, refIn, reviewsOf, submit } from '../support/batches.js';
import { call, startModel } from '../support/model.js';
import { eventually, startCpir } from '../support/service.js';

// What an operator can learn from Temporal alone.

const UI = 'http://temporal.example';
const COPY = '这款分红险保证收益，比存款利息高（编号x1）。';

let model, service, operator, batch, rejected, failed;
beforeAll(async () => {
  let searched = false;
  model = await startModel(
    everyStep((request, reply) => {
      if (refIn(request) === 'a1') return { status: 401 };
      if (request.step !== 'plan' || searched) return reply;
      searched = true;
      return call('search_rules', { query: '保证收益' });
    }),
  );
  [operator, service] = await Promise.all([
    operatorAt(),
    startCpir({ ...model.settings, CPIR_TEMPORAL_UI_URL: UI }),
  ]);
  batch = await ended(
    service,
    await submit(service, [{ ref: '机密编号', text: COPY }, ...itemsOf(1)], { name: '机密批次' }),
  );
  [rejected, failed] = await reviewsOf(service, batch);
  await operator.handle(batch).result();
});
afterAll(() => Promise.all([service.stop(), operator.close(), model.close()]));

const eventsOf = async (run) => (await operator.handle(run).fetchHistory()).events;

/** Every payload within, as text. */
const wordsIn = (value) => {
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  return typeof value === 'object' && value ? Object.values(value).map(wordsIn).join('\n') : `${value}`;
};

test('workflow ids name the batch and the item, and the API links to them', () => {
  expect([batch, rejected, failed].map(({ workflowUrl }) => workflowUrl)).toEqual(
    ['', '-item-1', '-item-2'].map((item) => `${UI}/namespaces/default/workflows/batch-${batch.id}${item}`),
  );
});

test('workflows and their steps have summaries', async () => {
  const summaryOf = async (run) => (await operator.handle(run).describe()).staticSummary();
  expect(await summaryOf(batch)).toBe('Batch of 2');
  expect(await summaryOf(rejected)).toContain(rejected.id);
  const steps = (await eventsOf(rejected))
    .slice(1)
    .flatMap(({ userMetadata }) =>
      userMetadata?.summary ? JSON.parse(wordsIn(userMetadata.summary.data)) : [],
    );
  expect(steps).toEqual([
    'screen',
    'analyse',
    'retrieve',
    'plan, round 1',
    'search_rules',
    'plan, round 2',
    'ground',
    'save',
  ]);
});

test.each([
  ['CpirVerdict = "reject"', [1]],
  ['CpirProduct = "participating"', [1]],
  ['CpirFailure = "model_key_refused"', [2]],
  ['CpirDepth = "standard" AND WorkflowType = "review"', [1, 2]],
])('runs can be found by batch and %s', async (filter, positions) => {
  const found = await eventually(async () => {
    const runs = await operator.list(`CpirBatch = "${batch.id}" AND ${filter}`);
    return runs.length >= positions.length && runs;
  });
  expect(found.map(({ workflowId }) => workflowId).sort()).toEqual(
    positions.map((position) => `batch-${batch.id}-item-${position}`),
  );
});

test('results say how each run ended, and the grounding query what was retrieved', async () => {
  expect(await operator.handle(batch).result()).toMatchObject({ total: 2, completed: 1, failed: 1 });
  expect(await operator.handle(rejected).result()).toBe('reject');
  await expect(operator.handle(failed).result()).rejects.toMatchObject({
    cause: { type: 'model_key_refused', message: expect.stringContaining('CPIR_MODEL_KEY') },
  });
  const grounding = await operator.handle(rejected).query('grounding');
  expect(grounding).toEqual(rejected.grounding);
  expect(grounding.rules).toMatchObject({ called: true, found: true });
});

test('histories hold ids, and none of the words that people wrote', async () => {
  const words = wordsIn(await Promise.all([batch, rejected, failed].map(eventsOf)));
  expect(words).toContain(rejected.id);
  expect(words).not.toMatch(/\p{Script=Han}/u);
});
