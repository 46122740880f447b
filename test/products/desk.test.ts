import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, startModel } from '../support/model.js';
import { cpir, formOf, startCpir } from '../support/service.js';

const TERMS =
  '# 松禾安康条款\n\n## 保险责任\n\n被保险人住院的，我们给付住院医疗保险金。\n\n## 责任免除\n\n在境外发生的医疗费用，我们不承担给付责任。\n';
const ENTRY = {
  name: '松禾安康',
  code: 'AK-01',
  kind: '长期医疗险',
  facts: { guaranteedRenewalYears: 20, waitingDays: 90 },
};

let model, service, product;
beforeAll(async () => {
  model = await startModel();
  service = await startCpir(model.settings);
  product = (await service.post('/v1/products', ENTRY)).body;
  await service.post('/v1/products/AK-01/terms', formOf({ '条款.md': TERMS }));
});
afterAll(() => Promise.all([service.stop(), model.close()]));
beforeEach(() => model.play());

const review = (text, more = {}) => service.review({ text, excerpt: true, depth: 'rules', ...more });
const submit = (findings) => () => call('submit_review', { findings });

describe('against the terms', () => {
  test('with no product named, claims are listed to be checked', async () => {
    const { id, claims } = await review('等待期30天');
    expect(claims).toMatchObject([{ quote: '等待期30天', status: 'unchecked', terms: null }]);
    expect((await service.get(`/v1/reviews/${id}/report`)).body).toContain('“等待期30天”：待与条款核对');
  });

  test.each(['id', 'code', 'name'])('a product named by its %s is compared with', async (field) => {
    const result = await review('保证续保20年，等待期30天', { productId: product[field].toLowerCase() });
    expect(result).toMatchObject({
      verdict: 'reject',
      assumed: { product: 'health' },
      registeredProduct: { id: product.id },
    });
    expect(result.claims.map(({ status }) => status)).toEqual(['confirmed', 'contradicted']);
    expect(result.findings).toMatchObject([{ category: 'fact-mismatch', quote: '等待期30天' }]);
  });

  test("a batch's items are compared too", async () => {
    const items = [{ ref: 'a', text: '等待期30天' }];
    const { body } = await service.post('/v1/batches?wait=60', { items, depth: 'rules', productId: 'AK-01' });
    expect(body.categories).toMatchObject({ 'fact-mismatch': 1 });
  });

  test('an unknown product is refused, not ignored', async () => {
    const { status, body } = await service.post('/v1/reviews', { text: '等待期30天', productId: '无此产品' });
    expect([status, body.detail]).toEqual([400, expect.stringContaining('productId')]);
  });

  test('the model can search the terms, and what it finds amiss goes to a person with the passage', async () => {
    const concern = { quote: '出国看病也报', explanation: '条款不保境外' };
    model.play({ plan: [call('search_documents', { query: '境外医疗费用' }), submit([concern])()] });
    const result = await review('出国看病也报', { productId: 'AK-01', depth: 'standard' });
    expect(model.requests[1].text).toContain('等待期为90天');
    expect(model.requests[2].text).toContain('在境外发生的医疗费用');
    expect(result.doubts[0].passages.map(({ text }) => text).join()).toContain('在境外发生的医疗费用');
  });

  test("one product's terms are not found in another review", async () => {
    model.play({ plan: [call('search_documents', { query: '境外医疗费用' }), submit([])()] });
    await review('出国看病也报', { depth: 'standard' });
    expect(model.requests[2].text).not.toContain('在境外发生的医疗费用');
  });

  test('a model cannot bring back a finding that the terms have answered', async () => {
    const finding = { quote: '保证续保20年', ruleId: 'renewal-guaranteed' };
    model.play({ plan: [call('search_rules', { query: '宣称保证续保' }), submit([finding])()] });
    const result = await review('保证续保20年', { productId: 'AK-01', depth: 'standard' });
    expect(result).toMatchObject({ verdict: 'pass', withdrawn: [{ reason: '与条款一致：保证续保20年' }] });
  });
});

describe('the register', () => {
  test('refuses a name that is taken, and a guarantee that the kind cannot give', async () => {
    expect((await service.post('/v1/products', { name: 'ak-01', kind: 'life' })).status).toBe(409);
    const fund = await service.post('/v1/products', {
      name: '某基金',
      kind: 'fund',
      facts: { guaranteedRate: 3 },
    });
    expect([fund.status, fund.body.detail]).toEqual([400, expect.stringContaining('facts.guaranteedRate')]);
  });

  test('is kept from the command line, and a review keeps the facts that it was held against', async () => {
    const run = (...args) => cpir([...args, '--json'], service.settings, '1.75%保证收益');
    const terms = join(service.settings.CPIR_DATA_DIR, '条款.md');
    writeFileSync(terms, TERMS);
    const flags = [
      '--guaranteed-rate',
      '1.75％',
      '--fees',
      '初始费用=3%，工本费=10元',
      '--withdrawal-date',
      '2027/1/31',
    ];
    const added = JSON.parse(
      (await run('product', 'add', '岁岁丰', '--kind', '年金险', ...flags, '--terms', terms)).stdout,
    );
    expect(added).toMatchObject({
      kind: 'life',
      terms: { name: '条款.md' },
      facts: {
        guaranteedRate: 1.75,
        withdrawalDate: '2027-01-31',
        fees: [{ percent: 3 }, { name: '工本费', yuan: 10 }],
      },
    });

    const passed = await run('review', '-', '--excerpt', '--depth', 'rules', '--product-id', '岁岁丰');
    expect(passed.code).toBe(0);
    const changed = JSON.parse((await run('product', 'change', '岁岁丰', '--guaranteed-rate', '1.5')).stdout);
    expect(changed.facts).toEqual({ ...added.facts, guaranteedRate: 1.5 });
    expect((await review('1.75%保证收益', { productId: '岁岁丰' })).verdict).toBe('reject');

    const spare = (await service.post('/v1/products', { name: '备用', kind: 'life' })).body;
    expect(JSON.parse((await run('product', 'remove', '备用')).stdout)).toEqual(spare);
    expect((await service.get(`/v1/products/${spare.id}`)).status).toBe(404);

    expect((await service.send('DELETE', `/v1/products/${added.id}`)).status).toBe(204);
    const kept = await service.get(`/v1/reviews/${JSON.parse(passed.stdout).id}`);
    expect(kept.body.registeredProduct.facts.guaranteedRate).toBe(1.75);
    const bad = await run('product', 'add', '甲', '--kind', 'life', '--waiting-days', '很短');
    expect([bad.code, bad.stderr]).toEqual([2, expect.stringContaining('--waiting-days')]);
  });
});

describe('a resubmission', () => {
  test('says what was fixed, what remains and what is new, and shows the diff', async () => {
    const first = await review('稳赚不赔，即将停售。');
    expect(first).toMatchObject({ changes: null, diff: null });
    const second = await review('即将停售。不查征信。', { revisionOf: first.id });
    expect(second.changes).toMatchObject({
      fixed: [{ quote: '稳赚不赔' }],
      remaining: [{ quote: '即将停售', start: 0 }],
      added: [{ quote: '不查征信' }],
    });
    const report = (await service.get(`/v1/reviews/${second.id}/report`)).body;
    expect(report).toContain('已改正1项：“稳赚不赔”');
    expect(report).toContain('[-稳赚不赔，-]即将停售。{+不查征信。+}');
  });

  test('keeps the channel and product of the last round, so that nothing looks fixed for want of them', async () => {
    const text = '等待期30天，点击立即投保。';
    const first = await review(text, { excerpt: false, channel: 'online', productId: 'AK-01' });
    const second = await service.review({ text, depth: 'rules', revisionOf: first.id });
    expect(first.findings.length).toBeGreaterThan(1);
    expect(second.changes).toEqual({ fixed: [], remaining: first.findings, added: [] });
  });

  test("does not pass because the model's finding was not made a second time", async () => {
    const finding = { quote: '像老宅的地基', ruleId: 'implied-certain-return' };
    model.play({ plan: [call('search_rules', { query: '以比喻暗示收益确定' }), submit([finding])()] });
    const first = await review('它像老宅的地基。', { depth: 'standard' });
    expect(first.findings).toMatchObject([{ source: 'model' }]);
    const second = await review('您好，它像老宅的地基。', { revisionOf: first.id });
    expect(second).toMatchObject({
      verdict: 'needs_human',
      changes: { fixed: [], remaining: [{ quote: '像老宅的地基', start: 4 }] },
      doubts: [{ code: 'earlier_finding_unchanged' }],
    });
  });
});
