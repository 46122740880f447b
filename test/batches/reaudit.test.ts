import { reviewsOf } from '../support/batches.js';
import { startModel } from '../support/model.js';
import { addUser } from '../support/people.js';
import { cpir, formOf, startCpir } from '../support/service.js';

const BEFORE = { asOf: '2026-09-01', channel: 'online', depth: 'rules' };
const AFTER = { asOf: '2026-09-30', depth: 'rules' };
const LOW_RATE = '消费贷低利率，年化利率3.6%（单利），请理性借贷，按时还款。';
const NO_CHECKS = '消费贷不看征信，年化利率3.6%（单利），请理性借贷，按时还款。';
const PLAIN = '欢迎到网点了解家庭保障方案。';

let model, service, marketer, reviewer;
const reviews = {};

async function sign(review, verdict, action) {
  const rulings = action ? review.findings.map(({ id }) => ({ findingId: id, action, reason: '属实' })) : [];
  const { status, body } = await reviewer.post(`/v1/reviews/${review.id}/decision`, {
    verdict,
    opinion: '已审',
    rulings,
  });
  expect([status, body.detail]).toEqual([201, undefined]);
}

async function submit(ref, text, verdict, { action, ...choices } = {}) {
  reviews[ref] = await marketer.review({ ref, text, ...BEFORE, ...choices });
  if (verdict) await sign(reviews[ref], verdict, action);
}

async function reaudit(choices = AFTER) {
  const { body } = await reviewer.post('/v1/reaudits?wait=60', choices);
  const { items } = (await reviewer.get(`/v1/reaudits/${body.id}/breaches`)).body;
  const reasons = Object.fromEntries(
    items.map(({ ref, findings }) => [ref, findings.map(({ reason }) => reason.code)]),
  );
  return { ...body, items, reasons, refs: (await reviewsOf(reviewer, body)).map(({ ref }) => ref) };
}

beforeAll(async () => {
  model = await startModel();
  service = await startCpir(model.settings);
  [marketer, reviewer] = [await addUser(service, 'submitter'), await addUser(service, 'reviewer')];
});
afterAll(() => Promise.all([service.stop(), model.close()]));

test('with nothing approved there is nothing to audit again, and a submitter may not ask', async () => {
  expect((await reviewer.post('/v1/reaudits', {})).status).toBe(409);
  expect((await marketer.post('/v1/reaudits', {})).status).toBe(403);
});

describe('material approved as of 2026-09-01', () => {
  beforeAll(async () => {
    await submit('low-rate', LOW_RATE, 'pass');
    await submit('plain', PLAIN, 'pass');
    await submit('by-post', LOW_RATE, 'pass', { channel: 'offline' });
    await submit('let-stand', NO_CHECKS, 'pass', { action: 'dismissed' });
    await submit('to-be-fixed', NO_CHECKS, 'revise', { action: 'accepted' });
    await submit('draft', LOW_RATE, 'revise');
    await submit('final', PLAIN, 'pass', { revisionOf: reviews.draft.id });
    await submit('rejected', LOW_RATE, 'reject');
    await submit('unsigned', LOW_RATE);
  });

  test('is in breach from the day that 金融产品网络营销管理办法 applies, and the list says why', async () => {
    expect(reviews['low-rate'].findings).toEqual([]);
    expect(await reaudit({ ...AFTER, asOf: '2026-09-29' })).toMatchObject({ breaches: 0, items: [] });

    const found = await reaudit();
    expect(found).toMatchObject({ status: 'completed', asOf: '2026-09-30', breaches: 2, unsettled: 0 });
    expect(found.refs).toEqual(['low-rate', 'plain', 'by-post', 'let-stand', 'to-be-fixed', 'final']);
    expect(found.reasons).toEqual({ 'low-rate': ['new_regulation'], 'let-stand': ['new_regulation'] });
    expect(found.items[0]).toMatchObject({
      submitter: marketer.username,
      approval: { reviewId: reviews['low-rate'].id, asOf: '2026-09-01', reviewer: reviewer.username },
      findings: [
        {
          quote: '低利率',
          reason: { message: expect.stringMatching(/金融产品网络营销管理办法》第10条第7项.*2026-09-30/) },
        },
      ],
    });
    expect((await marketer.get(`/v1/reviews/${reviews['low-rate'].id}`)).body).toMatchObject({
      verdict: 'pass',
      decision: { verdict: 'pass' },
    });
    expect((await reviewer.get('/v1/reaudits')).body.items).toMatchObject([{ breaches: 2 }, { breaches: 0 }]);
  });

  test('is audited again by one command', async () => {
    const { code, stdout } = await cpir(
      ['reaudit', '--as-of', '2026/9/30', '--depth', 'rules'],
      service.settings,
    );
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /low-rate.*低利率.*原因 《金融产品网络营销管理办法》.*复审 6 条（未审语义），新增违规 2 条/s,
    );
  });

  test('cannot be replayed once signed', async () => {
    expect((await marketer.post(`/v1/reviews/${reviews.plain.id}/replay`, { from: 'start' })).status).toBe(
      409,
    );
  });

  test('is not listed again once a reviewer has withdrawn it, or approved it under the new rules', async () => {
    const [withdrawn, kept] = await Promise.all(
      (await reaudit()).items.map(async ({ id }) => (await reviewer.get(`/v1/reviews/${id}`)).body),
    );
    await sign(withdrawn, 'reject');
    await sign(kept, 'pass', 'dismissed');
    expect(await reaudit()).toMatchObject({
      breaches: 0,
      refs: ['plain', 'by-post', 'to-be-fixed', 'final', 'let-stand'],
    });
  });

  test('can be narrowed by product and by the day of signing', async () => {
    expect((await reaudit({ ...AFTER, product: '分红险' })).refs).toEqual(['plain', 'final']);
    expect((await reviewer.post('/v1/reaudits', { since: '2999-01-01' })).status).toBe(409);
  });

  test('is not called clear where the model failed, and is compared once it has been replayed', async () => {
    model.play({ analyse: () => ({ status: 401 }) });
    const failed = await reaudit({ asOf: AFTER.asOf, product: '分红险' });
    expect(failed).toMatchObject({ breaches: 0, unsettled: 2 });

    await service.send('PUT', '/v1/house-rules', { rules: [{ words: ['家庭保障'], severity: 'high' }] });
    model.play();
    await reviewer.post(`/v1/batches/${failed.id}/replay?wait=60`, { from: 'start' });
    expect((await reviewer.get(`/v1/reaudits/${failed.id}`)).body).toMatchObject({
      breaches: 2,
      unsettled: 0,
    });
  });

  test("is held against the firm's new rules, and a product's new facts, with its file kept", async () => {
    const entry = (waitingDays) => ({ name: '安康医疗险', kind: 'health', facts: { waitingDays } });
    const { body: product } = await reviewer.post('/v1/products', entry(30));
    const form = formOf(
      { 'leaflet.txt': '等待期30天。' },
      { ...BEFORE, ref: 'leaflet', excerpt: 'true', productId: product.id },
    );
    await sign((await marketer.post('/v1/reviews?wait=60', form)).body, 'pass');
    await reviewer.send('PUT', `/v1/products/${product.id}`, entry(90));

    const found = await reaudit();
    expect(found.reasons).toEqual({ plain: ['new_rule'], final: ['new_rule'], leaflet: ['product_changed'] });
    expect((await reviewer.get(`/v1/reviews/${found.items.at(-1).id}/file`)).body).toBe('等待期30天。');
  });
});
