import { ended, everyStep, gate, itemsOf, operatorAt, refIn, reviewsOf, submit } from '../support/batches.js';
import { startModel } from '../support/model.js';
import { cpir, eventually, startCpir } from '../support/service.js';

let model, service, operator;
beforeAll(async () => {
  [model, operator] = await Promise.all([startModel(), operatorAt()]);
  service = await startCpir(model.settings);
});
afterAll(() => Promise.all([service.stop(), operator.close(), model.close()]));

const NONSENSE = { content: '好的。' };
const failingPlan = (replyFor) =>
  everyStep((request, reply) => (request.step === 'plan' && replyFor(refIn(request))) || reply);

/** A review that failed at its second step. The model is well again, and has forgotten it. */
async function failedReview(reply = NONSENSE, choices = {}) {
  model.play(failingPlan(() => reply));
  const review = await service.review({ ...itemsOf(1)[0], ...choices });
  expect(review).toMatchObject({ status: 'failed', verdict: null });
  model.play();
  return review;
}

const replay = ({ id }, body = {}, headers = {}) =>
  service.post(`/v1/reviews/${id}/replay?wait=60`, body, headers);

describe('a failed review', () => {
  test('resumes at the step that failed, under the same id, with every attempt on record', async () => {
    const failed = await failedReview();
    const { body } = await replay(failed);
    expect(model.steps()).toEqual(['plan']);
    expect(body).toMatchObject({
      id: failed.id,
      verdict: 'pass',
      error: null,
      attempt: 2,
      workflowId: `${failed.workflowId}-attempt-2`,
    });
    expect((await service.get(`/v1/reviews/${failed.id}/attempts`)).body.items).toEqual([failed, body]);
  });

  test('resumes from the command line', async () => {
    const failed = await failedReview({ status: 401 });
    const { code, stdout } = await cpir(['replay', failed.id, '--json'], service.settings);
    expect([code, JSON.parse(stdout).attempt, model.steps()]).toEqual([0, 2, ['plan']]);
  });

  test('that fails again asks afresh each time', async () => {
    const failed = await failedReview();
    model.play(failingPlan(() => NONSENSE));
    expect((await replay(failed)).body).toMatchObject({ attempt: 2, error: { code: 'bad_tool_call' } });
    expect(new Set(model.steps())).toEqual(new Set(['plan']));
    model.play();
    expect((await replay(failed)).body).toMatchObject({
      attempt: 3,
      verdict: 'pass',
      workflowId: `${failed.workflowId}-attempt-3`,
    });
  });

  test('replayed several times at once starts one run, and cannot be replayed while it runs', async () => {
    const { id } = await failedReview();
    const stuck = gate();
    model.play(stuck.script);
    const send = (headers) => service.post(`/v1/reviews/${id}/replay`, {}, headers);
    const replies = await Promise.all([send(), send(), send()]);
    expect(replies.map(({ status }) => status).sort()).toEqual([202, 409, 409]);
    await stuck.holding(1);
    expect((await replay({ id }, { from: 'start' })).status).toBe(409);
    stuck.open();
    expect((await service.get(`/v1/reviews/${id}?wait=60`)).body).toMatchObject({
      attempt: 2,
      verdict: 'pass',
    });
    expect(model.steps()).toEqual(['plan']);
    expect((await replay({ id })).status).toBe(409);
  });

  test('replayed twice under one key gives the same attempt twice', async () => {
    const failed = await failedReview();
    const send = async () => (await replay(failed, {}, { 'idempotency-key': failed.id })).body;
    expect([await send(), await send()]).toMatchObject([{ attempt: 2 }, { attempt: 2 }]);
  });

  test("keeps its rules when resumed, and takes today's from the start", async () => {
    const failed = await failedReview(NONSENSE, { asOf: '2026-09-01' });
    await service.send('PUT', '/v1/house-rules', { rules: [{ words: ['网点'] }] });
    const resumed = (await replay(failed)).body;
    const afresh = (await replay(failed, { from: 'start' })).body;
    await service.send('PUT', '/v1/house-rules', {});

    expect(resumed).toMatchObject({ findings: [], versions: { rules: failed.versions.rules } });
    expect(afresh).toMatchObject({
      id: failed.id,
      attempt: 3,
      asOf: '2026-09-01',
      findings: [{ quote: '网点' }],
    });
    expect(model.steps()).toEqual(['plan', 'analyse', 'plan']);
  });
});

test("a batch's replay takes just the failed items, and identical ones still pay once", async () => {
  model.play(failingPlan((ref) => ({ a2: NONSENSE, a3: { status: 401 } })[ref]));
  const items = itemsOf(3);
  const batch = await ended(service, await submit(service, [...items, items[1], { text: '' }]));
  expect(batch.failures).toEqual({ bad_tool_call: 2, model_key_refused: 1, empty_copy: 1 });

  model.play();
  const send = (body) => service.post(`/v1/batches/${batch.id}/replay?wait=60`, body);
  await Promise.all([send({ cause: 'bad_tool_call' }), send({ cause: 'bad_tool_call' })]);
  expect(model.requests.map((request) => [refIn(request), request.step])).toEqual([['a2', 'plan']]);

  const { body } = await send({});
  expect(body).toMatchObject({ status: 'completed', counts: { total: 5, completed: 4, failed: 1 } });
  expect((await reviewsOf(service, batch)).map(({ attempt }) => attempt)).toEqual([1, 2, 2, 2, 0]);
  expect(await operator.handle(body).result()).toMatchObject({ total: 1, completed: 1 });
});

test('failures are listed by cause, and one cause is replayed across batches and single reviews', async () => {
  model.play(failingPlan((ref) => ({ status: ref === 'b2' ? 404 : 402 })));
  const batches = [await submit(service, itemsOf(2, 'a')), await submit(service, itemsOf(2, 'b'))];
  const single = await service.review(itemsOf(1, 's')[0]);
  for (const batch of batches) await ended(service, batch);

  const { stdout } = await cpir(['failures'], service.settings);
  expect(stdout).toMatch(/^ +4 +model_no_balance +The model server answered 402/);
  expect((await service.get('/v1/failures')).body.items).toContainEqual({
    cause: 'empty_copy',
    count: 1,
    replayable: 0,
    message: 'text: is empty.',
  });
  expect((await service.get('/v1/reviews?cause=model_not_found')).body.items).toMatchObject([{ ref: 'b2' }]);

  model.play();
  const replayed = await cpir(['replay', '--cause', 'model_no_balance', '--json'], service.settings);
  expect([replayed.code, JSON.parse(replayed.stdout)]).toMatchObject([
    0,
    { replayed: 4, counts: { completed: 4 } },
  ]);
  expect(model.requests.map(refIn).sort()).toEqual(['a1', 'a2', 'b1', 's1']);
  expect((await service.get(`/v1/reviews/${single.id}`)).body.verdict).toBe('pass');
  expect((await ended(service, batches[1])).failures).toEqual({ model_not_found: 1 });
  const query = `CpirBatch = "${batches[0].id}" AND CpirVerdict = "pass"`;
  await eventually(async () => (await operator.list(query)).length === 2);
});
