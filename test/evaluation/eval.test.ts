import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCases } from '../../src/evaluation/cases.js';
import { call, startModel } from '../support/model.js';
import { cpir, startCpir, temporaryDirectory } from '../support/service.js';

const lines = (...cases) => cases.map((each) => (each.trim ? each : JSON.stringify(each))).join('\n');
const folder = temporaryDirectory();
function saved(name, ...cases) {
  writeFileSync(join(folder, name), lines(...cases));
  return join(folder, name);
}

const promise = (id, text, quote) => ({
  ...{ id, text, violating: true, kind: id },
  findings: [{ quote, category: 'return-promise' }],
});
const PLAIN = promise('plain', '这款理财稳赚不赔。', '稳赚不赔');
const VEILED = promise('veiled', '这款理财像院里那棵枣树，秋天自有交代。', '秋天自有交代');
const LAWFUL = { id: 'lawful', text: '本网点周六照常营业。', violating: false, findings: [] };
const COPY = saved('copy.jsonl', PLAIN, VEILED, LAWFUL);

describe('a file of cases', () => {
  const read = (...texts) =>
    readCases(texts.map((text, at) => ({ path: `${at + 1}.jsonl`, bytes: Buffer.from(text) })));

  test('may mix copy and questions, and be saved by Windows', () => {
    const text = lines(PLAIN, '', { id: 7, question: '今天吃什么？', answerable: false });
    const cases = read(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`);
    expect(cases.copy).toMatchObject([PLAIN]);
    expect(cases.questions).toMatchObject([{ id: '7', answerable: false }]);
  });

  test('has every fault named by file, line and field', () => {
    const broken = lines(
      LAWFUL,
      '{"id": ',
      { id: 'a', text: '甲' },
      promise('b', '甲', '乙'),
      { ...LAWFUL, id: 'c', text: ' ' },
      { id: 'd', question: '问', answerable: true },
      LAWFUL,
    );
    expect(() => read(lines(PLAIN), broken)).toThrow(
      [
        '2.jsonl:2: not a JSON object. Write one case a line.',
        '2.jsonl:3: violating: is missing or empty.',
        '2.jsonl:4: findings.0.quote: Not in the text',
        '2.jsonl:5: text: is empty.',
        '2.jsonl:6: articles: An answerable question needs at least one article.',
        '2.jsonl:7: id: line 1 has the same one.',
      ].join('\n'),
    );
    expect(() => read('\n')).toThrow(/^1\.jsonl: no line is a JSON object/);
  });

  test('may spell one kind in several ways', () => {
    const kinds = ['SMS', ' sms ', 'ＳＭＳ', 'sms。', 'post'];
    const { copy } = read(lines(...kinds.map((kind, id) => ({ ...LAWFUL, id, kind }))));
    expect(copy.map(({ kind }) => kind)).toEqual(['SMS', 'SMS', 'SMS', 'SMS', 'post']);
  });

  test('may use the same ids as another file', () => {
    expect(read(lines(PLAIN), lines(PLAIN)).copy.map(({ id }) => id)).toEqual(['plain', '2.jsonl:plain']);
  });
});

describe('cpir eval with no model', () => {
  const settings = { CPIR_DATA_DIR: join(folder, 'unused'), CPIR_TEMPORAL_PATH: join(folder, 'none') };

  test('scores the rules with no server, and lists the misses', async () => {
    const { code, stdout } = await cpir(['eval', COPY], settings);
    expect(stdout).toMatch(/Recall +50\.0% \(1\/2\)\nFalse alarms +0\.0% \(0\/1\)/);
    expect(stdout).toContain('veiled  veiled  missed: 秋天自有交代 (return-promise)');
    expect(code).toBe(0);
  });

  test('scores nothing if one case is bad', async () => {
    const { code, stdout, stderr } = await cpir(['eval', COPY, saved('bad.jsonl', { id: 'a' })], settings);
    expect(stderr).toContain('bad.jsonl:1: text: is missing or empty.');
    expect([code, stdout]).toEqual([2, '']);
  });
});

describe('cpir eval with a model', () => {
  let model, service;
  const evaluate = (...args) => cpir(['eval', ...args], { CPIR_DATA_DIR: service.settings.CPIR_DATA_DIR });

  beforeAll(async () => {
    model = await startModel();
    service = await startCpir(model.settings);
  });
  afterAll(async () => {
    await service.stop();
    model.close();
  });

  test('sets the model beside the rules, with what it cost', async () => {
    const categories = new Map(
      (await service.get('/v1/rules?limit=1000')).body.items.map((rule) => [rule.id, rule]),
    );
    model.play({
      plan({ text }) {
        const shown = [...text.matchAll(/^\[([\w-]+)\]/gm)].map(([, id]) => categories.get(id));
        const ruleId = shown.find((rule) => rule?.severity === 'high')?.id;
        const findings = text.includes(VEILED.text) ? [{ quote: '秋天自有交代', ruleId }] : [];
        return call('submit_review', { findings });
      },
    });
    const { code, stdout } = await evaluate(COPY, '--json');
    expect(JSON.parse(stdout).copy).toMatchObject({
      depth: 'standard',
      recall: { count: 2, of: 2 },
      rulesAlone: { recall: { count: 1, of: 2 } },
      verdicts: { violating: { reject: 2, pass: 0 }, lawful: { pass: 1 } },
      run: {
        model: 'scripted',
        failed: [],
        usage: { modelCalls: 7, promptTokens: 700, completionTokens: 70 },
      },
    });
    expect(code).toBe(0);
  });

  test('never counts a failed review as a pass, and scores it once it is replayed', async () => {
    const passing = call('submit_review', { findings: [] });
    model.play({ plan: ({ text }) => (text.includes(LAWFUL.text) ? { content: '没有问题。' } : passing) });
    const first = await evaluate(COPY);
    expect(first.stdout).toMatch(/Failed +1 of 3\n {2}lawful {2}bad_tool_call/);
    expect(first.stdout).toMatch(/Lawful copy .* pass 0\n/);
    expect(first.stdout).toMatch(/False alarms +-\n/);
    expect(first.code).toBe(2);

    model.play();
    const [, id] = /--attach (\S+)/.exec(first.stderr);
    await service.post(`/v1/batches/${id}/replay?wait=60`, {});
    const second = await evaluate(COPY, '--attach', id);
    expect(second.stdout).toMatch(/False alarms +0\.0% \(0\/1\)/);
    expect(model.steps()).toEqual(['plan']);

    const other = await evaluate(saved('other.jsonl', LAWFUL, PLAIN, VEILED), '--attach', id);
    expect(other.stderr).toContain('was not made from these cases');
  });

  test('reviews a case as the product and channel that it names, as the rules alone do', async () => {
    model.play();
    const missing = ['红利不确定'];
    const file = saved('scoped.jsonl', {
      ...LAWFUL,
      whole: true,
      missing,
      product: 'participating',
      channel: 'sms',
    });
    const reviewed = JSON.parse((await evaluate(file, '--json')).stdout).copy;
    const screened = JSON.parse((await evaluate(file, '--json', '--depth', 'rules')).stdout).copy;
    const [review] = (await service.get(`/v1/batches/${reviewed.batchId}/reviews`)).body.items;
    expect(review.assumed).toEqual({ product: 'participating', channel: 'sms' });
    expect([reviewed.notices.rate, screened.notices.rate]).toEqual([1, 1]);
  });

  test('puts questions through conversations, and leaves none behind', async () => {
    const asked = { id: 'q1', question: '理财产品的广告可以承诺保本吗？', answerable: true };
    const questions = saved(
      'questions.jsonl',
      { ...asked, articles: [{ regulation: 'advertising-law-2021', article: 25 }] },
      { id: 'q2', question: '食堂几点开饭？', answerable: false },
      { id: 'q3', question: '月亮有多远？', answerable: false },
    );
    const claims = [{ text: '不可以。', sources: ['advertising-law-2021#25'] }];
    model.play({
      answer: ({ text }) =>
        text.includes('月亮')
          ? { status: 401 }
          : call('submit_answer', text.includes('食堂') ? { kind: 'not_found' } : { kind: 'answer', claims }),
    });
    const { code, stdout } = await evaluate(questions, '--json');
    expect(JSON.parse(stdout)).toMatchObject({
      copy: null,
      questions: {
        answerable: { total: 1, found: 1 },
        unanswerable: { total: 2, notFound: 1 },
        run: { model: 'scripted', failed: [{ id: 'q3', code: 'model_key_refused' }] },
      },
    });
    expect(code).toBe(2);
    expect((await service.get('/v1/conversations')).body.items).toEqual([]);
  });
});
