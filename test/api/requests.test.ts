import { startModel } from '../support/model.js';
import { addUser } from '../support/people.js';
import { formOf, startCpir } from '../support/service.js';

let model, service;
beforeAll(async () => {
  model = await startModel();
  service = await startCpir(model.settings);
});
afterAll(() => Promise.all([service.stop(), model.close()]));

const reviewed = (text) => service.review({ text, depth: 'rules' });
const entriesAbout = async (subject) =>
  (await service.get(`/v1/audit?subject=${subject}`)).body.items.map(({ action }) => action);

test('a message that is sent again, or refused, does not turn the conversation back to its review', async () => {
  const [first, second] = [await reviewed('欢迎咨询'), await reviewed('欢迎光临')];
  const path = `/v1/conversations/${(await service.post('/v1/conversations', {})).body.id}`;
  const ask = (key, text, { id: reviewId }) =>
    service.post(`${path}/messages`, { text, reviewId, depth: 'rules' }, { 'idempotency-key': key });
  await ask('first', '为什么？', first);
  await ask('second', '这篇呢？', second);
  const { body: before } = await service.get(path);

  expect((await ask('first', '为什么？', first)).status).toBe(202);
  expect((await ask('first', '别的问题', first)).status).toBe(422);
  expect((await service.get(path)).body).toEqual({ ...before, reviewId: second.id });
});

test('a re-audit that is asked for twice under one key is logged once', async () => {
  const reviewer = await addUser(service, 'reviewer');
  const { id } = await reviewed('欢迎到网点了解。');
  await reviewer.post(`/v1/reviews/${id}/decision`, { verdict: 'pass', opinion: '已审' });
  const start = () =>
    reviewer.post('/v1/reaudits?wait=60', { depth: 'rules' }, { 'idempotency-key': 'once' });
  await start();
  expect(await entriesAbout((await start()).body.id)).toEqual(['reaudit.started']);
});

test('a batch that is cancelled twice is logged once', async () => {
  model.play({ analyse: [{ chunks: [{ choices: [] }], hang: true }] });
  const { id } = (await service.post('/v1/batches', { items: [{ text: '欢迎咨询' }] })).body;
  const cancel = async () => (await service.post(`/v1/batches/${id}/cancel`)).status;
  expect([await cancel(), await cancel()]).toEqual([200, 200]);
  expect(await entriesAbout(id)).toEqual(['batch.cancelled']);
});

test('an answer that is too late to cancel is not called a review', async () => {
  const { id } = (await service.post('/v1/conversations', {})).body;
  const asked = await service.post(`/v1/conversations/${id}/messages?wait=60`, {
    text: '你好',
    depth: 'rules',
  });
  const { body } = await service.post(`/v1/messages/${asked.body.id}/cancel`);
  expect(body).toMatchObject({ status: 409, detail: 'The answer has already ended.' });
});

test('a list does not begin again when the row that its cursor names has been removed', async () => {
  const files = Object.fromEntries(
    ['甲', '乙', '丙'].map((name) => [`${name}.md`, `# ${name}\n\n宣传须经审查。`]),
  );
  await service.post('/v1/knowledge/documents', formOf(files));
  for (const name of Object.keys(files))
    await service.post('/v1/records', { name, rows: [{ username: 'admin', days: 5 }] });

  for (const path of ['/v1/knowledge/documents', '/v1/records']) {
    const { nextCursor } = (await service.get(`${path}?limit=2`)).body;
    await service.send('DELETE', `${path}/${nextCursor}`);
    expect((await service.get(`${path}?cursor=${nextCursor}`)).body.items).toMatchObject([{ name: '丙.md' }]);
  }
});

test("an item's null is no choice of its own, so the batch's stands", async () => {
  const choices = { product: 'loan', channel: 'sms', excerpt: true, instruction: '注意利率' };
  const items = [{ text: '欢迎咨询', product: null, channel: null, excerpt: null, instruction: null }];
  const { id } = (await service.post('/v1/batches?wait=60', { ...choices, depth: 'rules', items })).body;
  expect((await service.get(`/v1/batches/${id}/reviews`)).body.items).toMatchObject([
    { assumed: { product: 'loan', channel: 'sms' }, excerpt: true, instruction: '注意利率' },
  ]);
});
