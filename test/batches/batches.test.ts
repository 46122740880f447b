import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { batchWhen, ended, gate, itemsOf, operatorAt, refIn, reviewsOf, submit } from '../support/batches.js';
import { startModel } from '../support/model.js';
import { cpir, eventually, spawnCpir, startCpir, temporaryDirectory } from '../support/service.js';

const WINDOW = 5;
const UNLAWFUL = '这款年金保险保本保息，比存款利息高。';

let model, service, operator;
beforeAll(async () => {
  [model, operator] = await Promise.all([startModel(), operatorAt()]);
  service = await startCpir({
    ...model.settings,
    CPIR_BATCH_WINDOW: `${WINDOW}`,
    CPIR_MODEL_CONCURRENCY: '8',
  });
});
beforeEach(() => model.play());
afterAll(() => Promise.all([service.stop(), operator.close(), model.close()]));

describe('a batch with bad items among good ones', () => {
  const items = [
    { ref: '0012', text: UNLAWFUL },
    { ref: 'blank', text: ' \u200b\n' },
    { ref: 7, text: '=欢迎到网点，了解"家庭"保障方案。\n' },
    { ref: 'long', text: '保'.repeat(200_001) },
    { ref: 'odd', text: '欢迎咨询。', channel: 'pigeon' },
    null,
  ];
  let batch;
  beforeAll(async () => (batch = await ended(service, await submit(service, items, { depth: 'rules' }))));

  test('reports each bad item by its ref, in the order submitted, and reviews the rest', async () => {
    const reviews = await reviewsOf(service, batch);
    expect(reviews.map(({ ref, verdict, error }) => [ref, verdict ?? error.code])).toEqual([
      ['0012', 'reject'],
      ['blank', 'empty_copy'],
      ['7', 'pass'],
      ['long', 'copy_too_long'],
      ['odd', 'bad_item'],
      [null, 'bad_item'],
    ]);
    expect(reviews[4].error.message).toContain('channel');
  });

  test('counts by status, verdict, category and cause', () => {
    expect(batch).toMatchObject({
      status: 'completed',
      counts: { total: 6, completed: 2, failed: 4, queued: 0, running: 0 },
      verdicts: { reject: 1, pass: 1, revise: 0, needs_human: 0 },
      categories: { 'improper-comparison': 1 },
      failures: { empty_copy: 1, copy_too_long: 1, bad_item: 2 },
    });
  });

  test('pages and filters its items', async () => {
    const first = (await service.get(`/v1/batches/${batch.id}/reviews?limit=4`)).body;
    const rest = await reviewsOf(service, batch, `&cursor=${first.nextCursor}`);
    expect([...first.items, ...rest]).toEqual(await reviewsOf(service, batch));
    expect(await reviewsOf(service, batch, '&cause=empty_copy')).toMatchObject([{ ref: 'blank' }]);
    expect(await reviewsOf(service, batch, '&verdict=reject')).toMatchObject([{ ref: '0012' }]);
  });

  test('streams every item as JSONL and as CSV', async () => {
    const jsonl = await service.get(`/v1/batches/${batch.id}/export?format=jsonl`);
    const lines = jsonl.body.trimEnd().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject(await reviewsOf(service, batch));

    const csv = await service.get(`/v1/batches/${batch.id}/export?format=csv`);
    const [, ...rows] = parse(csv.bytes, { bom: true });
    expect(rows).toHaveLength(items.length);
    expect(rows[0]).toEqual(expect.arrayContaining([UNLAWFUL, '不通过']));
    expect(rows[1]).toContain('审查失败（无结论）');
    for (const { headers } of [jsonl, csv]) expect(headers.get('transfer-encoding')).toBe('chunked');
  });

  test('has nothing to cancel, and does not replay what could never be reviewed', async () => {
    expect((await service.post(`/v1/batches/${batch.id}/cancel`)).status).toBe(409);
    expect((await service.post(`/v1/batches/${batch.id}/replay`, {})).body).toEqual(batch);
    const [blank] = await reviewsOf(service, batch, '&cause=empty_copy');
    expect((await service.post(`/v1/reviews/${blank.id}/replay`, {})).status).toBe(409);
  });
});

test('more than 50,000 items, or none, are refused and nothing is stored', async () => {
  const before = await service.get('/v1/batches');
  const tooMany = await service.post('/v1/batches', { items: Array(50_001).fill({ text: '保' }) });
  expect(tooMany).toMatchObject({ status: 413, body: { detail: expect.stringContaining('50000') } });
  expect((await service.post('/v1/batches', { items: [] })).body.detail).toContain('items');
  expect((await service.get('/v1/batches')).body).toEqual(before.body);
});

test('an unknown registered product fails its item alone, or the whole batch if it is named for all', async () => {
  const items = [{ text: UNLAWFUL, productId: '无此产品' }, { text: UNLAWFUL }];
  const batch = await ended(service, await submit(service, items, { depth: 'rules' }));
  expect(batch).toMatchObject({ counts: { completed: 1 }, failures: { bad_item: 1 } });
  expect((await service.post('/v1/batches', { items, productId: '无此产品' })).status).toBe(400);
});

test('a batch of only bad items ends at once', async () => {
  expect(await submit(service, [{ text: '' }])).toMatchObject({ status: 'completed', counts: { failed: 1 } });
});

test('a batch sent twice under one key is stored once', async () => {
  const send = (items) => service.post('/v1/batches?wait=60', { items }, { 'idempotency-key': 'monday' });
  const [first, second] = await Promise.all([send(itemsOf(2)), send(itemsOf(2))]);
  expect([first.status, second.status, second.body.id]).toEqual([200, 200, first.body.id]);
  expect(model.requests).toHaveLength(4);
  expect((await send(itemsOf(3))).status).toBe(422);
});

test('identical items cost one set of model calls, and each keeps its own record', async () => {
  const [a, b] = itemsOf(2);
  const twins = Array.from({ length: WINDOW + 2 }, (_, index) => ({ text: a.text, ref: `twin${index}` }));
  const batch = await ended(service, await submit(service, [...twins, b, { ...a, channel: 'sms' }]));
  const reviews = await reviewsOf(service, batch);

  expect(model.requests.map(refIn).sort()).toEqual(['a1', 'a1', 'a1', 'a1', 'a2', 'a2']);
  expect(reviews.map(({ usage }) => usage.modelCalls)).toEqual([2, 0, 0, 0, 0, 0, 0, 2, 2]);
  expect(new Set(reviews.map(({ workflowId }) => workflowId)).size).toBe(reviews.length);
  for (const review of reviews) expect(review).toMatchObject({ verdict: 'pass', meaningChecked: true });
});

test('the window slides past a slow item, and finished items can be read meanwhile', async () => {
  const slow = gate((request) => refIn(request) === 'a1');
  model.play(slow.script);
  const batch = await submit(service, itemsOf(WINDOW + 3));
  expect(await batchWhen(service, batch, ({ counts }) => counts.completed === WINDOW + 2)).toMatchObject({
    status: 'running',
    counts: { running: 1 },
    verdicts: { pass: WINDOW + 2 },
  });
  expect(await reviewsOf(service, batch, '&status=completed')).toHaveLength(WINDOW + 2);
  slow.open();
  expect((await ended(service, batch)).counts.completed).toBe(WINDOW + 3);
});

test.each([
  ['over REST', (batch) => service.post(`/v1/batches/${batch.id}/cancel`)],
  ['in Temporal', (batch) => operator.handle(batch).cancel()],
])('a batch cancelled %s keeps what had finished, and stops the rest', async (_, cancel) => {
  const stuck = gate((request) => refIn(request) !== 'a1');
  model.play(stuck.script);
  const batch = await submit(service, itemsOf(20));
  await stuck.holding(WINDOW);
  await cancel(batch);

  expect(await ended(service, batch)).toMatchObject({
    status: 'cancelled',
    counts: { completed: 1, cancelled: 19 },
  });
  await eventually(async () => model.open === 0 && (await operator.statusOf(batch)) === 'CANCELLED');
  expect(model.requests).toHaveLength(2 + WINDOW);
  expect((await service.post(`/v1/batches/${batch.id}/cancel`)).status).toBe(200);
});

test('`cpir batch` shows progress, and attaches again after it was left', async () => {
  const folder = temporaryDirectory();
  const [list, ledger] = [join(folder, 'ads.jsonl'), join(folder, 'ledger.jsonl')];
  writeFileSync(
    list,
    itemsOf(3)
      .map(({ ref, text }) => `${JSON.stringify({ id: ref, text })}\n`)
      .join(''),
  );
  const stuck = gate();
  model.play(stuck.script);

  const first = spawnCpir(['batch', list], service.settings);
  let shown = '';
  first.stderr.on('data', (words) => (shown += words));
  await eventually(() => shown.includes('0/3'));
  first.kill('SIGINT');
  await once(first, 'exit');
  stuck.open();

  const [, id] = /cpir batch --attach (\S+)/.exec(shown);
  const again = await cpir(['batch', '--attach', id, '--json', '--output', ledger], service.settings);
  expect([again.code, JSON.parse(again.stdout).counts.completed]).toEqual([0, 3]);
  expect(readFileSync(ledger, 'utf8').trimEnd().split('\n')).toHaveLength(3);
});
