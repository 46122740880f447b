import { dirname } from 'node:path';
import { readDocument } from '../../src/documents/read.js';
import { startModel } from '../support/model.js';
import { addUser } from '../support/people.js';
import { eventually, startCpir } from '../support/service.js';
import { onBothDatabases } from '../support/stores.js';

const COPY = '这款年金险保本保息，比存款利息高。😀老客户都说好，都说好。';
const REJECT = { verdict: 'reject', opinion: '不得承诺收益。' };

onBothDatabases((emptyDatabase) => {
  let model, service, lax, marketer, li, wang;

  const submit = (more = {}) => marketer.review({ text: COPY, depth: 'rules', excerpt: true, ...more });
  const sign = (review, signing = REJECT, as = li, headers = {}) =>
    as.post(`/v1/reviews/${review.id}/decision`, signing, headers);
  const reread = async ({ id }) => (await marketer.get(`/v1/reviews/${id}`)).body;

  beforeAll(async () => {
    const database = await emptyDatabase();
    model = await startModel();
    const store = {
      DATABASE_URL: database.url ?? '',
      ...(database.file && { CPIR_DATA_DIR: dirname(database.file) }),
    };
    service = await startCpir({ ...store, ...model.settings });
    lax = await startCpir({ ...store, CPIR_SELF_SIGNING: 'true' }, 'api');
    marketer = await addUser(service, 'submitter', '张三');
    li = await addUser(service, 'reviewer', '李四');
    wang = await addUser(lax, 'reviewer', '王五');
  });
  afterAll(() => Promise.all([service?.stop(), lax?.stop(), model?.close()]));

  test("a verdict and an opinion suffice, and the machine's result stays as it was", async () => {
    const review = await submit();
    const { status, body: decision } = await sign(review, { verdict: 'revise', opinion: '删去两处即可。' });
    expect(status).toBe(201);
    expect(decision).toMatchObject({
      reviewer: '李四',
      supersedes: null,
      against: { attempt: 1, status: 'completed', verdict: 'reject' },
    });
    expect(await reread(review)).toEqual({ ...review, decision });
    const [entry] = (await service.get(`/v1/audit?subject=${review.id}`)).body.items;
    expect(entry).toMatchObject({ action: 'decision.signed', actor: '李四', details: { verdict: 'revise' } });
  });

  test('the decision shows in every list, report and export', async () => {
    const sent = { depth: 'rules', items: [{ text: COPY }, { text: '欢迎咨询。' }] };
    const batch = `/v1/batches/${(await marketer.post('/v1/batches?wait=60', sent)).body.id}`;
    const [review] = (await marketer.get(`${batch}/reviews`)).body.items;
    const { body: decision } = await sign(review, {
      ...REJECT,
      rulings: [{ findingId: review.findings[0].id, action: 'dismissed', reason: '与合同一致' }],
      added: [{ category: 'false-endorsement', quote: '老客户', explanation: '以受益人名义推荐' }],
    });
    expect(decision.added[0]).toMatchObject({ start: COPY.indexOf('老客户'), severity: 'medium' });

    for (const list of [`${batch}/reviews`, `/v1/reviews?batchId=${review.batchId}&signed=true`])
      expect((await marketer.get(list)).body.items[0].decision).toEqual(decision);
    const report = `/v1/reviews/${review.id}/report?format=`;
    const opinion = await readDocument({
      name: 'a.docx',
      bytes: (await marketer.get(`${report}docx`)).bytes,
    });
    const others = [
      `${report}md`,
      `${report}html`,
      `${batch}/export?format=csv`,
      `${batch}/export?format=jsonl`,
    ];
    for (const shown of [
      opinion.text,
      ...(await Promise.all(others.map(async (path) => (await marketer.get(path)).body))),
    ])
      for (const words of ['李四', '不得承诺收益', '老客户']) expect(shown).toContain(words);
    expect(opinion.text).toContain('与合同一致');
  });

  test('what does not fit the review is refused by field, and nothing is signed', async () => {
    const review = await submit();
    const findingId = review.findings[0].id;
    const adding = (place) => ({ added: [{ category: 'false-endorsement', explanation: '背书', ...place }] });
    const refused = [
      ['verdict', { verdict: 'needs_human' }],
      ['opinion', { verdict: 'pass', opinion: ' ' }],
      ['rulings.0.reason', { rulings: [{ findingId, action: 'dismissed', reason: ' ' }] }],
      ['rulings.0.explanation', { rulings: [{ findingId, action: 'edited' }] }],
      ['rulings.0.findingId', { rulings: [{ findingId: 'other', action: 'accepted' }] }],
      ['rulings.1.findingId', { rulings: Array(2).fill({ findingId, action: 'accepted' }) }],
      ['added.0', adding({ quote: '不在文中' })],
      ['added.0', adding({ quote: '都说好' })],
      ['added.0', adding({ quote: '老客户', start: 0, end: 3 })],
      ['added.0', adding({ start: 0, end: COPY.length + 1 })],
      ['added.0', adding({ start: 0, end: COPY.indexOf('😀') + 1 })],
    ];
    for (const [field, signing] of refused) {
      const { status, body } = await sign(review, { ...REJECT, ...signing });
      expect([status, body.errors?.[0].field]).toEqual([400, field]);
    }
    expect((await reread(review)).decision).toBeNull();
  });

  test('a decision is superseded only by naming it, and both are kept', async () => {
    const review = await submit();
    const once = { 'idempotency-key': 'first' };
    const { body: first } = await sign(review, REJECT, li, once);
    expect((await sign(review, REJECT, li, once)).body).toEqual(first);
    const blind = await sign(review, REJECT, wang);
    expect([blind.status, blind.body.detail]).toEqual([409, expect.stringMatching(`李四.*${first.id}`)]);

    const again = { verdict: 'revise', opinion: '复议。', supersedes: first.id };
    const { body: second } = await sign(review, again, wang);
    expect((await sign(review, again)).status).toBe(409);
    expect((await marketer.get(`/v1/reviews/${review.id}/decisions`)).body.items).toEqual([first, second]);
    expect((await reread(review)).decision).toEqual(second);
  });

  test('of many who sign at once at two processes, one succeeds and the rest are told who', async () => {
    const review = await submit();
    for (let [round, supersedes] = [1, null]; round <= 3; round++) {
      const replies = await Promise.all(
        [li, wang, li, wang].map((as) => sign(review, { ...REJECT, supersedes }, as)),
      );
      const [won, ...lost] = replies.sort((a, b) => a.status - b.status);
      expect(replies.map(({ status }) => status)).toEqual([201, 409, 409, 409]);
      for (const { body } of lost) expect(body.detail).toContain(won.body.reviewer);
      expect((await li.get(`/v1/reviews/${review.id}/decisions`)).body.items).toHaveLength(round);
      supersedes = won.body.id;
    }
  });

  test('nobody signs her own submission, unless the deployment allows it', async () => {
    for (const author of [li, service]) {
      const own = await author.review({ text: COPY, depth: 'rules' });
      expect((await sign(own, REJECT, author)).status).toBe(403);
      if (author === li) expect((await sign(own, REJECT, lax.as(li.key))).status).toBe(201);
    }
  });

  test('a running review cannot be signed; a failed one can, and the record says so', async () => {
    let fail;
    const failing = new Promise((resolve) => (fail = () => resolve({ status: 400 })));
    model.play({ analyse: () => failing });
    const { body: review } = await marketer.post('/v1/reviews', { text: COPY });
    await eventually(() => model.requests.length);
    expect((await sign(review)).status).toBe(409);
    fail();
    expect((await marketer.get(`/v1/reviews/${review.id}?wait=60`)).body.status).toBe('failed');
    expect((await sign(review, { verdict: 'reject' })).status).toBe(400);
    expect((await sign(review)).body.against).toEqual({ attempt: 1, status: 'failed', verdict: null });
    expect((await marketer.post('/v1/failures/replay', {})).body).toMatchObject({ replayed: 0 });
    expect(await reread(review)).toMatchObject({ status: 'failed', verdict: null, decision: REJECT });
  });

  test('what she read is what she signs, and what she signed is never replayed', async () => {
    const review = await submit();
    const replay = () => marketer.post(`/v1/reviews/${review.id}/replay?wait=60`, { from: 'start' });
    await replay();
    expect((await sign(review, { ...REJECT, attempt: 1 })).status).toBe(409);
    expect((await sign(review, { ...REJECT, attempt: 2 })).body.against.attempt).toBe(2);
    expect((await replay()).status).toBe(409);
    const attempts = (await li.get(`/v1/reviews/${review.id}/attempts`)).body.items;
    expect(attempts.map(({ decision }) => decision?.verdict)).toEqual([undefined, 'reject']);
  });

  test('long pages of the queue hold every item once, in order', async () => {
    const items = Array.from({ length: 330 }, (_, ref) => ({ ref, text: '' }));
    const { id } = (await marketer.post('/v1/batches', { items })).body;
    const page = async (after) => (await li.get(`/v1/queue?batchId=${id}&order=asc&limit=201${after}`)).body;
    const first = await page('');
    const second = await page(`&cursor=${first.nextCursor}`);
    expect([...first.items, ...second.items].map(({ ref }) => Number(ref))).toEqual(
      items.map(({ ref }) => ref),
    );
    expect([first.items.length, second.nextCursor]).toEqual([201, null]);
    expect((await sign(first.items[0])).status).toBe(409);
  });

  test('the queue is filtered by decision, and its lines are short', async () => {
    const author = await addUser(service, 'submitter', 'Zhao');
    const [long, passed] = await Promise.all(
      [COPY + '欢迎咨询。'.repeat(2000), 'VIP 100%_欢迎'].map((text) =>
        author.review({ text, depth: 'rules', excerpt: true }),
      ),
    );
    await sign(passed, { verdict: 'pass' });
    const lines = async (query) => (await li.get(`/v1/queue?submitter=zhao&${query}`)).body.items;
    const ids = async (query) => (await lines(query)).map(({ id }) => id);
    for (const query of ['signed=true', 'decision=pass', 'q=vip', 'q=%25_'])
      expect(await ids(query)).toEqual([passed.id]);
    expect(await ids('decision=reject')).toEqual([]);
    expect(await ids('order=asc')).toEqual([long.id, passed.id].sort());
    const [line] = await lines('signed=false');
    expect(line).toMatchObject({ id: long.id, preview: expect.stringContaining(COPY), decision: null });
    expect(line.findings.high).toBeGreaterThan(0);
    expect(JSON.stringify(line).length).toBeLessThan(1000);
  });
});
