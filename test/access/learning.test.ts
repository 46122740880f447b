import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CopyCase } from '../../src/evaluation/copy.js';
import { call, startModel } from '../support/model.js';
import { addUser, tokenOf } from '../support/people.js';
import { cpir, startCpir } from '../support/service.js';

const linesOf = (jsonl) =>
  jsonl
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

let model, service, marketer, reviewer;

const run = (args, CPIR_KEY = service.settings.CPIR_ADMIN_KEY) =>
  cpir(args, { CPIR_URL: service.url, CPIR_KEY, CPIR_DATA_DIR: service.settings.CPIR_DATA_DIR });
const submit = (text, depth = 'rules') => marketer.review({ text, depth, excerpt: true });
const sign = async ({ id }, signing) => {
  const { status, body } = await reviewer.post(`/v1/reviews/${id}/decision`, {
    opinion: '见各项。',
    ...signing,
  });
  expect(status).toBe(201);
  return body;
};

beforeAll(async () => {
  model = await startModel();
  service = await startCpir(model.settings);
  [marketer, reviewer] = [await addUser(service, 'submitter'), await addUser(service, 'reviewer', '李四')];
});
afterAll(() => Promise.all([service?.stop(), model?.close()]));

describe('signed decisions', () => {
  let reviews, ruleId;

  beforeAll(async () => {
    reviews = await Promise.all(
      [
        '本产品保本保息。',
        '这款保本保息，邻居王姐买了三份。',
        '到期保本保息。',
        '通篇语气不妥。',
        '保本保息，未签署。',
      ].map((text) => submit(text)),
    );
    const [dismissed, amended, reconsidered, unexplained] = reviews;
    ruleId = dismissed.findings[0].ruleId;
    const signed = await run(['sign', dismissed.id, '通过', '--dismiss', '1=这是存款产品'], reviewer.key);
    expect(signed).toMatchObject({ code: 0, stdout: expect.stringContaining('李四 signed 通过') });
    const ruling = ({ findings }, action) => [{ findingId: findings[0].id, action, reason: '一时看错' }];
    await sign(amended, {
      verdict: 'reject',
      added: [{ category: 'false-endorsement', quote: '邻居王姐买了三份', explanation: '以客户名义推荐' }],
    });
    const { id } = await sign(reconsidered, { verdict: 'pass', rulings: ruling(reconsidered, 'dismissed') });
    await sign(reconsidered, {
      verdict: 'revise',
      rulings: ruling(reconsidered, 'accepted'),
      supersedes: id,
    });
    await sign(unexplained, { verdict: 'reject' });
  });

  test('count against each rule, but only those in force', async () => {
    const record = {
      raised: 3,
      accepted: 1,
      edited: 0,
      dismissed: 1,
      dismissalRate: 1 / 3,
      reasons: ['这是存款产品'],
    };
    const { title } = reviews[0].findings[0];
    expect((await reviewer.get('/v1/learning/rules')).body.items).toEqual([{ ruleId, title, ...record }]);
    expect((await reviewer.get('/v1/learning/rules?until=2020-01-01')).body.items).toEqual([]);
    expect((await run(['learning', 'rules'])).stdout).toMatch(
      new RegExp(`33% +1/3 +${ruleId}.*\\n +这是存款产品`),
    );
  });

  test('become cases on which cpir eval finds just what the reviewer corrected', async () => {
    const file = join(service.settings.CPIR_DATA_DIR, 'signed.jsonl');
    expect((await run(['learning', 'cases', '-o', file], reviewer.key)).code).toBe(0);
    const cases = linesOf(readFileSync(file, 'utf8')).map((line) => CopyCase.parse(line));
    const labels = reviews.map(({ id }) => cases.find((each) => each.id === id));
    expect(
      labels.map((label) => label && [label.violating, label.findings?.map(({ quote }) => quote)]),
    ).toEqual([
      [false, []],
      [true, ['保本保息', '邻居王姐买了三份']],
      [true, ['保本保息']],
      [true, undefined],
      undefined,
    ]);

    const { copy } = JSON.parse((await run(['eval', file, '--depth', 'rules', '--json'])).stdout);
    expect(Object.fromEntries(copy.misses.map(({ id, fault }) => [id, fault]))).toEqual({
      [reviews[0].id]: 'false-alarm',
      [reviews[1].id]: 'missed-phrase',
      [reviews[3].id]: 'missed',
    });
  });
});

describe('traces for fine-tuning', () => {
  const tracesOf = async (words) =>
    linesOf((await service.get('/v1/learning/traces')).body).filter((line) =>
      JSON.stringify(line).includes(words),
    );
  const lastCall = ({ messages }) => messages.at(-1).tool_calls[0].function.name;

  test('are the prompts as sent and the good replies, without the bad one', async () => {
    const search = call('search_rules', { query: '承诺收益' });
    model.play({
      plan: [call('submit_review', '{"findings": '), search, call('submit_review', { findings: [] })],
    });
    const review = await submit('甲方案保本保息。', 'standard');
    expect(await tracesOf('甲方案')).toEqual([]);
    await sign(review, { verdict: 'revise' });

    const traces = await tracesOf('甲方案');
    expect(traces.map(lastCall)).toEqual(['submit_analysis', 'search_rules', 'submit_review']);
    const [asked, , again] = model.requests.filter(({ step }) => step === 'plan').map(({ body }) => body);
    expect(traces[1].messages.slice(0, -1)).toEqual(asked.messages);
    expect(traces[2].messages.slice(0, -1)).toMatchObject(again.messages);
    expect(traces[2].tools).toEqual(again.tools);
    const turns = traces[2].messages.filter(({ role }) => role === 'assistant');
    expect(turns.map(({ weight }) => weight)).toEqual([0, undefined]);
    expect(new Set(turns.map(({ tool_calls }) => tool_calls[0].id)).size).toBe(2);
    expect(linesOf((await run(['learning', 'traces'])).stdout)).toEqual(traces);
  });

  test('leave out a review that she corrected, and a reply whose finding she never saw', async () => {
    model.play();
    const corrected = await submit('乙方案保本保息。', 'standard');
    const rulings = [{ findingId: corrected.findings[0].id, action: 'dismissed', reason: '存款' }];
    await sign(corrected, { verdict: 'revise', rulings });
    await sign(await submit('丙方案欢迎咨询。', 'standard'), { verdict: 'reject' });
    expect([await tracesOf('乙方案'), await tracesOf('丙方案')]).toEqual([[], []]);

    const invented = { quote: '文中没有这句', ruleId: corrected.findings[0].ruleId };
    const honest = call('submit_review', { findings: [] });
    model.play({ plan: [call('submit_review', { findings: [invented] }), honest, honest] });
    await sign(await submit('丁方案保本保息。', 'standard'), { verdict: 'reject' });
    const taught = (await tracesOf('丁方案')).map(({ messages }) => messages.at(-1));
    expect(taught.length).toBeGreaterThan(0);
    expect(JSON.stringify(taught)).not.toContain(invented.quote);
  });
});

test('an admin manages a user from the command line, and the log has it all', async () => {
  const user = async (...args) => JSON.parse((await run(['user', ...args, '--json'])).stdout);
  await user('add', '王五');
  expect(await user('role', '王五', 'reviewer')).toMatchObject({ role: 'reviewer' });
  const link = await user('link', '王五');
  expect(link.url).toContain(service.url);
  expect((await service.post('/v1/links/lookup', { token: tokenOf(link.url) })).body.purpose).toBe(
    'invitation',
  );
  const { id, key } = await user('key', 'add', '王五', '--name', 'OA 系统');
  expect((await service.as(key).get('/v1/session')).body).toMatchObject({
    user: { username: '王五' },
    csrfToken: null,
  });
  await user('key', 'revoke', '王五', id);
  expect((await service.as(key).get('/v1/session')).status).toBe(401);
  expect(await run(['user', 'disable', '无此人'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('无此人'),
  });

  const log = linesOf((await run(['audit', '--subject', '王五', '--json'])).stdout).reverse();
  expect(log.map(({ action }) => action)).toEqual([
    'user.added',
    'user.role_changed',
    'link.issued',
    'key.issued',
    'key.revoked',
  ]);
  expect(log[1]).toMatchObject({
    actor: 'admin',
    address: '127.0.0.1',
    details: { from: 'submitter', to: 'reviewer' },
  });
});
