import { ended, gate, itemsOf, refIn, reviewsOf, submit } from '../support/batches.js';
import { startModel } from '../support/model.js';
import { addUser, browserAt, invite, PASSWORD } from '../support/people.js';
import { startPostgres } from '../support/postgres.js';
import { ADMIN_KEY, eventually, formOf } from '../support/service.js';
import { describePostgres } from '../support/stores.js';
import { startTopology } from '../support/topology.js';
import { COPY, made } from './furnish.js';
import { monitorOf, sampled } from './metrics.js';

const SLOTS = 2;

describePostgres('two APIs and two workers that share no disk', () => {
  let postgres, model, topology, one, other;
  beforeAll(async () => {
    [postgres, model] = await Promise.all([startPostgres(), startModel()]);
    topology = await startTopology(postgres, { ...model.settings, CPIR_MODEL_CONCURRENCY: `${SLOTS}` });
    [one, other] = topology.apis;
  }, 180_000);
  afterAll(async () => {
    await topology?.stop();
    await postgres.stop();
    model.close();
  });
  beforeEach(() => model.play());

  test('a file sent to one is reviewed by a worker, and fetched from the other', async () => {
    const { id } = await made(one.post('/v1/reviews', formOf({ '海报.txt': COPY })));
    expect(await made(other.get(`/v1/reviews/${id}?wait=80`))).toMatchObject({
      verdict: 'reject',
      meaningChecked: true,
    });
    expect(await made(other.get(`/v1/reviews/${id}/file`))).toBe(COPY);
  });

  test('one request sent to both under one Idempotency-Key makes one review', async () => {
    const send = (api) =>
      made(api.post('/v1/reviews', { text: COPY, depth: 'rules' }, { 'idempotency-key': 'k' }));
    const reviews = await Promise.all([one, other, one, other].map(send));
    expect(new Set(reviews.map(({ id }) => id)).size).toBe(1);
  });

  test('an event stream shows steps as a worker takes them, and is resumed on the other API', async () => {
    const planning = gate(({ step }) => step === 'plan');
    model.play(planning.script);
    const { id } = await made(one.post('/v1/reviews', { text: COPY }));
    const path = `/v1/reviews/${id}/events`;
    const live = await fetch(other.url + path, { headers: { authorization: `Bearer ${ADMIN_KEY}` } });
    let heard = '';
    for await (const words of live.body.pipeThrough(new TextDecoderStream()))
      if (/"step":"retrieve".*\n\n/.test((heard += words))) break;
    planning.open();

    const idsIn = (stream) => [...stream.matchAll(/^id: (\d+)/gm)].map(([, seq]) => Number(seq));
    const rest = await made(one.get(path, { 'last-event-id': `${idsIn(heard).at(-1)}` }));
    expect(rest).toMatch(/"step":"plan"[^]*event: end/);
    expect(idsIn(heard + rest)).toEqual(idsIn(await made(other.get(path))));
  });

  test('a login on one holds on the other, and so do a logout and a revoked key', async () => {
    const user = await addUser(one, 'reviewer');
    await invite(other, user);
    const login = await one.as(null).post('/v1/session', { username: user.username, password: PASSWORD });
    const [here, there] = [browserAt(one.url, login), browserAt(other.url, login)];
    expect((await there.post('/v1/screen', { text: COPY })).status).toBe(200);
    await made(there.send('DELETE', '/v1/session'));
    expect((await here.get('/v1/status')).status).toBe(401);

    expect((await other.as(user.key).get('/v1/status')).status).toBe(200);
    await made(one.send('DELETE', `/v1/users/${user.id}/keys/${user.keyId}`));
    expect((await other.as(user.key).get('/v1/status')).status).toBe(401);
  });

  test('house rules uploaded to one are applied by the other, and by the workers', async () => {
    await made(one.send('PUT', '/v1/house-rules', { rules: [{ words: ['尊享至上'] }] }));
    const text = '尊享至上的服务';
    for (const { findings } of [await made(other.post('/v1/screen', { text })), await other.review({ text })])
      expect(findings).toMatchObject([{ quote: '尊享至上' }]);
  });

  test('a document imported on one is found by the other and by a worker, until it is removed', async () => {
    const words = '第一条 员工出差的住宿费每晚不超过五百元，凭发票报销。';
    const search = `/v1/knowledge/search?kind=document&q=${encodeURIComponent('出差住宿费')}`;
    const found = async (api) => (await made(api.get(search))).items.map(({ text }) => text);
    async function shownToTheModel() {
      model.play({ answer: () => ({ status: 400 }) });
      const { id } = await made(other.post('/v1/conversations', {}));
      await made(other.post(`/v1/conversations/${id}/messages?wait=80`, { text: '出差住宿费怎么报销？' }));
      return model.requests.some(({ text }) => text.includes('五百元'));
    }
    expect([await found(other), await shownToTheModel()]).toEqual([[], false]);

    const { items } = await made(one.post('/v1/knowledge/documents', formOf({ '差旅办法.txt': words })));
    expect([await found(other), await shownToTheModel()]).toEqual([
      [expect.stringContaining('五百元')],
      true,
    ]);

    await made(other.send('DELETE', `/v1/knowledge/documents/${items[0].id}`));
    expect([await found(one), await shownToTheModel()]).toEqual([[], false]);
  });

  test('a worker killed and PostgreSQL crashed during a batch lose nothing', async () => {
    const items = itemsOf(16).map((item, index) => ({
      ...item,
      text: item.text + (index % 2 ? '保本保息。' : ''),
    }));
    const planning = gate((request) => request.step === 'plan' && Number(refIn(request).slice(1)) > 4);
    model.play(planning.script);
    const batch = await submit(one, items);
    // Every slot is taken, so both workers have calls in hand.
    await planning.holding(2 * SLOTS);
    const [doomed, survivor] = topology.workers;
    const monitor = await monitorOf(survivor);

    await Promise.all([doomed.kill(), postgres.crash()]);
    const refused = await other.post('/v1/reviews', { text: COPY });
    expect([refused.status, refused.body.code]).toEqual([503, 'store_unavailable']);
    expect([(await monitor.get('/readyz')).status, (await monitor.get('/healthz')).status]).toEqual([
      503, 200,
    ]);
    expect(sampled((await monitor.get('/metrics')).body, 'cpir_store_up')).toBe(0);
    // The survivor's replies arrive while it has nowhere to keep them.
    planning.open();
    await eventually(() => model.open === 0);
    await postgres.start();

    expect(await ended(other, batch)).toMatchObject({
      status: 'completed',
      counts: { total: 16, completed: 16 },
    });
    const reviews = await reviewsOf(one, batch);
    expect(reviews.map(({ ref, verdict, attempt }) => [ref, verdict, attempt])).toEqual(
      items.map(({ ref }, index) => [ref, index % 2 ? 'reject' : 'pass', 1]),
    );
    // Only the calls that the dead worker had in hand are made again.
    expect(model.requests.length).toBeLessThanOrEqual(2 * items.length + SLOTS);
    expect((await monitor.get('/readyz')).status).toBe(200);
    expect(sampled((await monitor.get('/metrics')).body, 'cpir_step_retries_total')).toBeGreaterThan(0);
  }, 180_000);
});
