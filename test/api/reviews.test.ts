import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Review } from '../../src/domain/review.js';
import { deskWith, HINT, HINTED, lookUpRule, submit } from '../review/desk.js';
import { call } from '../support/model.js';
import { eventually } from '../support/service.js';

const desk = deskWith();
const post = (...sent) => desk.service.post(...sent);
const get = (...asked) => desk.service.get(...asked);

const eventsIn = (stream) => [...stream.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));

test('health and the description need no key, and nothing under /v1 does without', async () => {
  const nobody = desk.service.as(null);
  for (const path of ['/healthz', '/readyz', '/openapi.json'])
    expect((await nobody.get(path)).status).toBe(200);
  for (const path of ['/v1/status', '/v1/reviews', '/v1/no-such-route'])
    expect((await nobody.get(path)).status).toBe(401);
  expect((await desk.service.as('wrong').get('/v1/status')).status).toBe(401);
  expect((await get('/v1/status')).body).toMatchObject({
    model: 'scripted',
    temporal: { namespace: 'default' },
  });
});

test('a key is nowhere in the store', async () => {
  const { body: user } = await post('/v1/users', { username: 'keyholder', role: 'submitter' });
  const { key } = (await post(`/v1/users/${user.id}/keys`)).body;
  expect((await desk.service.as(key).get('/v1/status')).status).toBe(200);
  const folder = desk.service.settings.CPIR_DATA_DIR;
  for (const name of readdirSync(folder)) expect(readFileSync(join(folder, name)).includes(key)).toBe(false);
});

test('screening answers at once and stores nothing', async () => {
  const before = (await get('/v1/reviews')).body.items.length;
  const { body } = await post('/v1/screen', { text: '\r\n😀 穩 賺 不 賠' });
  expect(body).toMatchObject({ verdict: 'reject', findings: [{ quote: '穩 賺 不 賠', start: 5, end: 12 }] });
  expect((await get('/v1/reviews')).body.items).toHaveLength(before);
});

test('a review is accepted with 202, and read back in the documented shape with its text unchanged', async () => {
  const text = '稳赚不赔\u0000\ud800\r\n';
  const accepted = await post('/v1/reviews', { text, ref: '0012', product: '分红险', asOf: '2026/10/1' });
  expect([accepted.status, accepted.headers.get('location')]).toEqual([
    202,
    `/v1/reviews/${accepted.body.id}`,
  ]);
  const { body } = await get(`/v1/reviews/${accepted.body.id}?wait=60`);
  expect(Review.strict().parse(body)).toMatchObject({
    ...{ text, ref: '0012', asOf: '2026-10-01', depth: 'standard', status: 'completed', verdict: 'reject' },
    assumed: { product: 'participating', channel: null },
    versions: { model: 'scripted' },
  });
});

test.each([
  ['empty text', { text: ' \n\u200b' }, 400, 'text'],
  ['no text', {}, 400, 'text'],
  ['text of the wrong type', { text: 7 }, 400, 'text'],
  ['an unknown depth', { text: '文案', depth: 'deepest' }, 400, 'depth'],
  ['an unknown product', { text: '文案', product: '茶叶' }, 400, 'product'],
  ['a day that does not exist', { text: '文案', asOf: '2026-02-30' }, 400, 'asOf'],
  ['malformed JSON', '{"text": ', 400, 'JSON'],
  ['too long a text', { text: '字'.repeat(200_001) }, 413, '200000'],
])('%s is refused with a problem that names the cause', async (_name, sent, status, named) => {
  const reply = await post('/v1/reviews', sent);
  expect(reply.headers.get('content-type')).toContain('application/problem+json');
  expect(reply.body).toMatchObject({ status, detail: expect.stringContaining(named) });
});

test('an Idempotency-Key gives one review, even to requests that race, and refuses another body', async () => {
  const again = (text) => post('/v1/reviews?wait=60', { text }, { 'idempotency-key': 'once' });
  const replies = await Promise.all([again(HINT), again(HINT), again(HINT)]);
  expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1);
  expect(desk.model.steps()).toEqual(['analyse', 'plan']);
  expect((await again('别的文案')).status).toBe(422);
});

test('the list pages by cursor, newest first', async () => {
  const ids = [];
  for (const text of ['分页甲', '分页乙', '分页丙'])
    ids.unshift((await desk.review(text, { depth: 'rules' })).id);
  const first = (await get('/v1/reviews?q=分页&limit=2')).body;
  const second = (await get(`/v1/reviews?q=分页&limit=2&cursor=${first.nextCursor}`)).body;
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids);
  expect(second.nextCursor).toBeNull();
});

test('steps and thinking stream while the model is still at work, and resume after Last-Event-ID', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const analysis = { ...call('submit_analysis', { refuse: false }), reasoning: '先看收益。' };
  desk.model.play({ analyse: [analysis], plan: () => held.then(() => submit([])) });
  const { id } = (await post('/v1/reviews', { text: HINT })).body;
  const headers = { authorization: `Bearer ${desk.service.settings.CPIR_ADMIN_KEY}` };
  const response = await fetch(`${desk.service.url}/v1/reviews/${id}/events`, { headers });

  let stream = '';
  for await (const words of response.body.pipeThrough(new TextDecoderStream()))
    if ((stream += words).includes('"retrieve"')) release();
  const events = eventsIn(stream);
  expect(events.map(({ type, step }) => step ?? type).join()).toBe(
    'screen,thinking,analyse,retrieve,plan,ground,end',
  );
  expect(events[1]).toMatchObject({ text: '先看收益。', unverified: true });
  const resumed = await get(`/v1/reviews/${id}/events`, { 'last-event-id': String(events[3].seq) });
  expect(eventsIn(resumed.body)).toEqual(events.slice(4));
});

test('a cancelled review has no verdict, and its model call is dropped', async () => {
  desk.model.play({ analyse: [{ chunks: [{ choices: [] }], hang: true }] });
  const { id } = (await post('/v1/reviews', { text: '稳赚不赔' })).body;
  await eventually(() => desk.model.open === 1);
  const { body } = await post(`/v1/reviews/${id}/cancel`);
  expect(body).toMatchObject({ status: 'cancelled', verdict: null, findings: [{ quote: '稳赚不赔' }] });
  await eventually(() => desk.model.open === 0);
});

test('the report gives the findings first and the process below, and copy in it stays text', async () => {
  const explanation = '见 ![图](http://localhost/x.png) <img src=x>';
  desk.model.play({ plan: [lookUpRule(), submit([{ ...HINTED, explanation }])] });
  const { id } = await desk.review(HINT);
  const report = (await get(`/v1/reviews/${id}/report`)).body;
  expect(report).toMatch(/## 问题清单[^]*像老宅的地基[^]*## 审查过程[^]*分析[^]*search_rules[^]*反思/);
  expect(report).not.toMatch(/!\[|(?<!\\)<img/);
});
