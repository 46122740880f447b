import { connect } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { AGREEABLE, call, startModel } from '../support/model.js';
import { addUser } from '../support/people.js';
import { ADMIN_KEY, cpir, eventually, formOf, logOf, startCpir } from '../support/service.js';
import { monitorOf, sampled } from './metrics.js';

const MARK = '紫薇星耀';
const COPY = `${MARK}年金险，保本保息，比存款利息高。`;
const MODEL_KEY = 'model-key-7f3a';
const LIMIT = 200;

let model, service, monitor;
beforeAll(async () => {
  model = await startModel();
  service = await startCpir({
    ...model.settings,
    CPIR_MODEL_KEY: MODEL_KEY,
    CPIR_LOG_LEVEL: 'debug',
    CPIR_METRICS_PORT: '0',
    CPIR_REQUESTS_PER_MINUTE: `${LIMIT}`,
  });
  monitor = await monitorOf(service);
});
afterAll(async () => {
  await service.stop();
  model.close();
});

const scrape = async () => (await monitor.get('/metrics')).body;

describe('metrics', () => {
  test('count the steps, tokens, retries, refused findings and verdict of a review', async () => {
    const invented = { quote: '文案里没有的话', ruleId: 'compare-with-deposit', explanation: MARK };
    model.play({
      analyse: [{ status: 503 }, AGREEABLE.analyse()],
      plan: [call('submit_review', '{"findings": 7'), call('submit_review', { findings: [invented] })],
    });
    const { verdict, usage } = await service.review({ text: COPY });
    const text = await eventually(async () => {
      const scraped = await scrape();
      return sampled(scraped, 'cpir_verdicts_total') > 0 && scraped;
    });

    expect(sampled(text, 'cpir_verdicts_total', { verdict })).toBe(1);
    expect(sampled(text, 'cpir_verdicts_total', { verdict: 'pass' })).toBe(0);
    expect(sampled(text, 'cpir_model_calls_total', { model: 'scripted' })).toBe(usage.modelCalls);
    expect(sampled(text, 'cpir_model_tokens_total', { kind: 'prompt' })).toBe(usage.promptTokens);
    expect(sampled(text, 'cpir_model_tokens_total', { kind: 'completion' })).toBe(usage.completionTokens);
    expect(sampled(text, 'cpir_step_failures_total', { step: 'analyse', cause: 'model_unavailable' })).toBe(
      1,
    );
    expect(sampled(text, 'cpir_step_retries_total', { step: 'analyse' })).toBeGreaterThanOrEqual(1);
    expect(sampled(text, 'cpir_step_duration_seconds_sum', { step: 'plan' })).toBeGreaterThan(0);
    expect(sampled(text, 'cpir_model_bad_replies_total')).toBe(1);
    expect(sampled(text, 'cpir_ungrounded_findings_total', { reason: 'quote_not_in_copy' })).toBe(1);
    expect(sampled(text, 'cpir_http_request_duration_seconds_count', { route: '/v1/reviews' })).toBe(1);
  });

  test('show the queue while an outage holds it, and an empty one after', async () => {
    model.play({ analyse: () => ({ status: 503 }) });
    const { body } = await service.post('/v1/reviews', { text: COPY });
    await eventually(async () => sampled(await scrape(), 'cpir_runs_waiting') === 1);
    expect(sampled(await scrape(), 'cpir_runs_open', { status: 'running' })).toBe(1);
    await service.post(`/v1/reviews/${body.id}/cancel`);
    await eventually(async () => sampled(await scrape(), 'cpir_runs_open') === 0);
  });

  test("need the admin's key on the API's own port, and name no id", async () => {
    expect((await service.as(null).get('/metrics')).status).toBe(401);
    const { status, body } = await service.get('/metrics');
    expect(status).toBe(200);
    expect(body).toContain('route="/v1/reviews/:id/cancel"');
    expect(body).not.toMatch(/[\da-f]{8}-[\da-f]{4}-/);
  });
});

describe('the log', () => {
  test('leads from a request id to its review, and to how that ended', async () => {
    model.play();
    const { body, headers } = await service.post('/v1/reviews?wait=60', { text: COPY });
    const lineWith = (name, value) => eventually(() => logOf(service).find((line) => line[name] === value));
    expect(await lineWith('requestId', headers.get('x-request-id'))).toMatchObject({
      level: 'info',
      status: 200,
      location: `/v1/reviews/${body.id}`,
    });
    expect(await lineWith('reviewId', body.id)).toMatchObject({ status: 'completed', verdict: body.verdict });
  });

  test('holds no copy and no secret, even at debug and when things go wrong', async () => {
    // The scripted server quotes the prompt in its refusal, as real ones do.
    model.play({ plan: [] });
    const failed = await service.review({ text: COPY, ref: MARK, instruction: MARK });
    expect(failed.status).toBe('failed');
    const { key } = await addUser(service, 'submitter');
    await service.as(key).post('/v1/reviews', `{"text": "${COPY}`);
    await service.post('/v1/reviews', formOf({ [`${MARK}.docx`]: `PK\x03\x04${COPY}` }));
    await service.post('/v1/screen', { text: COPY, product: MARK });
    await service.get(`/v1/reviews?q=${MARK}`);
    const { headers } = await service.as('wrong-key-91c2').get('/v1/status');
    await eventually(() => service.log().includes(headers.get('x-request-id')));

    expect(logOf(service)).toContainEqual(
      expect.objectContaining({ level: 'warn', reviewId: failed.id, cause: failed.error.code }),
    );
    expect(logOf(service)).toContainEqual(
      expect.objectContaining({
        msg: 'Activity failed',
        workflowId: failed.workflowId,
        activityType: 'plan',
      }),
    );
    for (const secret of [
      MARK,
      encodeURIComponent(MARK),
      '保本',
      ADMIN_KEY,
      MODEL_KEY,
      key,
      'wrong-key-91c2',
    ])
      expect(service.log()).not.toContain(secret);
  });
});

test('a key that has used up its minute gets 429, and no other key does', async () => {
  const { id, key: spent } = await addUser(service, 'submitter');
  const spare = (await service.post(`/v1/users/${id}/keys`)).body.key;
  const replies = await Promise.all(
    Array.from({ length: LIMIT + 5 }, () => service.as(spent).get('/v1/status')),
  );
  const refused = replies.filter(({ status }) => status !== 200);
  expect(refused.map(({ body }) => [body.status, body.code])).toEqual(Array(5).fill([429, 'rate_limited']));
  expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await service.as(spare).get('/v1/status')).status).toBe(200);
  expect((await service.as(spent).get('/healthz')).status).toBe(200);
});

test('a wrong setting is named, and its value is not repeated', async () => {
  const { code, stderr } = await cpir(['serve'], {
    CPIR_PORT: 'eighty',
    DATABASE_URL: 'mysql://me:hunter2@db',
  });
  expect(code).toBe(2);
  expect(stderr).toMatch(/CPIR_PORT: must be a whole number[^]*DATABASE_URL: must start/);
  expect(stderr).not.toContain('hunter2');
});

test('an address with Chinese left unencoded, as curl sends it, gets a problem that says so', async () => {
  const { hostname, port } = new URL(service.url);
  const reply = await readText(
    connect(Number(port), hostname).end('GET /v1/reviews?q=保本 HTTP/1.1\r\nhost: x\r\n\r\n'),
  );
  expect(JSON.parse(reply.split('\r\n\r\n')[1])).toMatchObject({
    status: 400,
    detail: expect.stringContaining('percent-encoded'),
  });
});
