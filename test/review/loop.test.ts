import { THINKING_TOOLS } from '../../src/domain/tools.js';
import { call } from '../support/model.js';
import { deskWith, HINT, HINTED, lookUpRule, reject, submit, wordsIn } from './desk.js';

const searchingForEver = () => {
  let round = 0;
  return ({ tools }) =>
    tools.includes('search_rules')
      ? call('search_rules', { query: `收益${round++}` })
      : { content: '还想再查' };
};

describe('with the default settings', () => {
  const desk = deskWith();
  const plays = (script) => desk.model.play(script);
  const summaries = async (review) => (await desk.trace(review)).map(({ step }) => step);

  describe('a bad tool call', () => {
    test.each([
      ['unknown_tool', call('search_web', { query: '收益' }), 'search_web'],
      ['broken_json', call('submit_review', '{"findings": ['), 'JSON'],
      ['invalid_arguments', call('submit_review', { findings: [{ quote: 7 }] }), 'findings.0.quote'],
      ['prose', { content: '我认为没有问题。' }, '没有调用工具'],
      ['cut_off', { content: '我认为', finish: 'length' }, '截断'],
    ])('(%s) is sent back with what was wrong', async (fault, reply, told) => {
      plays({ plan: [reply, submit([])] });
      const review = await desk.review(HINT);
      expect(review.verdict).toBe('pass');
      expect(desk.model.requests.at(-1).body.messages.at(-1).content).toContain(told);
      expect((await desk.trace(review)).flatMap((step) => step.fault ?? [])).toEqual([fault]);
    });

    test('is retried three times, and then fails the review and its workflow, keeping the rule hits', async () => {
      plays({ plan: () => ({ content: '通过' }) });
      const review = await desk.review('稳赚不赔');
      expect(desk.model.steps()).toEqual(['analyse', 'plan', 'plan', 'plan', 'plan']);
      expect(review).toMatchObject({
        status: 'failed',
        verdict: null,
        error: { code: 'bad_tool_call' },
        findings: [{ quote: '稳赚不赔' }],
      });
      expect((await desk.trace(review)).filter(({ fault }) => fault)).toHaveLength(4);
      await expect(desk.workflow(review).result()).rejects.toMatchObject({
        cause: { type: 'bad_tool_call' },
      });
    });

    test('has its three retries whatever outages come between', async () => {
      const prose = { content: '通过' };
      plays({ plan: [prose, { status: 429 }, prose, { status: 502 }, prose, { chunks: [] }, submit([])] });
      expect((await desk.review(HINT)).verdict).toBe('pass');
    });
  });

  describe('at standard', () => {
    test('a model that asks for no tool is called three times at most', async () => {
      const finding = { quote: '老宅的地基', ruleId: 'sure-profit' };
      plays({ plan: () => submit([finding]), reflect: () => reject({ ...finding, reason: '无关' }) });
      const review = await desk.review(`稳赚不赔。${HINT}`);
      expect(desk.model.steps()).toEqual(['analyse', 'plan', 'reflect']);
      expect(await summaries(review)).toEqual(['screen', 'analyse', 'retrieve', 'plan', 'reflect', 'ground']);
    });

    test('the retrieval tools are on offer, and the thinking tools are not', async () => {
      await desk.review(HINT);
      const { tools } = desk.model.requests[1];
      expect(tools).toEqual(expect.arrayContaining(['search_rules', 'search_terms', 'search_documents']));
      expect(tools.filter((tool) => THINKING_TOOLS.includes(tool))).toEqual([]);
    });

    test('a repeated call is answered from the first result, and the model is told', async () => {
      plays({ plan: [lookUpRule(), lookUpRule(), submit([])] });
      const review = await desk.review(HINT);
      expect((await summaries(review)).filter((step) => step === 'tool')).toHaveLength(1);
      const { messages } = desk.model.requests.at(-1).body;
      const results = messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
      expect(results[1].startsWith(results[0])).toBe(true);
      expect(messages.at(-1).content).toContain('重复');
    });

    test('after six rounds the model has one last chance, and wasting it is a doubt', async () => {
      plays({ plan: searchingForEver() });
      const review = await desk.review(HINT);
      expect(desk.model.requests.map(({ tools }) => tools.length > 1)).toEqual([
        false,
        ...Array(6).fill(true),
        false,
      ]);
      expect(review).toMatchObject({
        verdict: 'needs_human',
        meaningChecked: false,
        doubts: [{ code: 'loop_exhausted' }],
      });
    });

    test('a submission at the last chance counts', async () => {
      plays({ plan: ({ tools }) => (tools.length > 1 ? lookUpRule() : submit([HINTED])) });
      expect(await desk.review(HINT)).toMatchObject({ verdict: 'reject', meaningChecked: true, doubts: [] });
    });

    test('reasoning goes back to the server on a tool turn', async () => {
      plays({ plan: [{ ...lookUpRule(), reasoning: '先查规则' }, submit([])] });
      await desk.review(HINT);
      const said = desk.model.requests.at(-1).body.messages.find(({ role }) => role === 'assistant');
      expect(said.reasoning_content).toBe('先查规则');
    });
  });

  test('at deep, each thinking tool is a model call, and the model reflects on the round', async () => {
    const calls = THINKING_TOOLS.map((name) => ({ name, arguments: { query: '地基是什么意思' } }));
    plays({ plan: [{ calls }, submit([])], chat: () => ({ content: '消费者会以为不会亏' }) });
    await desk.review(HINT, { depth: 'deep' });
    expect(desk.model.steps()).toEqual(['analyse', 'plan', ...Array(8).fill('chat'), 'reflect', 'plan']);
    expect(new Set(desk.model.requests.slice(2, 10).map(({ text }) => text)).size).toBe(8);
    expect(desk.model.requests.at(-1).text).toContain('消费者会以为不会亏');
  });

  test('the longest copy is read in sections, none skipped, with its notices judged on the whole', async () => {
    const line = (index) => `这是分红险说明的第${String(index).padStart(5, '0')}句介绍文字。\n`;
    const ending = `${HINT}稳赚不赔。保单红利是不确定的。`;
    const count = Math.floor((200_000 - ending.length) / line(0).length);
    const text = Array.from({ length: count }, (_, index) => line(index)).join('') + ending;
    const finding = { quote: HINTED.quote, ruleId: 'sure-profit' };
    plays({ plan: (request) => submit(request.text.includes(HINT) ? [finding] : []) });
    const review = await desk.review(text, { excerpt: false });

    const read = desk.model.requests.filter(({ step }) => step === 'plan').map((request) => request.text);
    expect(new Set(read.join().match(/第\d{5}句/g)).size).toBe(count);
    expect(review).toMatchObject({ verdict: 'reject', meaningChecked: true });
    const placed = review.findings.filter(({ quote }) => quote);
    expect(placed.map(({ start, end }) => text.slice(start, end))).toEqual([HINTED.quote, '稳赚不赔']);
    expect(review.findings.map(({ ruleId }) => ruleId)).not.toContain('dividend-notice');
    const payloads = wordsIn(await desk.workflow(review).fetchHistory());
    expect(payloads.reduce((most, words) => Math.max(most, Buffer.byteLength(words)), 0)).toBeLessThan(
      256 * 1024,
    );
  }, 180_000);
});

describe('with settings of its own', () => {
  const desk = deskWith({
    CPIR_TOOLS: 'search_rules',
    CPIR_MAX_MODEL_CALLS: '5',
    CPIR_MAX_TOKENS: '5000',
    CPIR_OUTAGE_SECONDS: '2',
    CPIR_MODEL_TIMEOUT_SECONDS: '3',
    CPIR_MODEL_KEY: 'model-key',
  });

  test('only the configured tools are on offer', async () => {
    await desk.review(HINT, { depth: 'deep' });
    expect(desk.model.requests[1]).toMatchObject({
      tools: ['search_rules', 'submit_review'],
      headers: { authorization: 'Bearer model-key' },
    });
  });

  test('the bound on model calls holds, the last chance included', async () => {
    desk.model.play({ plan: searchingForEver() });
    expect(await desk.review(HINT)).toMatchObject({
      usage: { modelCalls: 5 },
      doubts: [{ code: 'loop_exhausted' }],
    });
  });

  test('the bound on tokens leaves only the last chance', async () => {
    const calling = { tool_calls: [{ function: { name: 'search_rules', arguments: '{"query":"收益"}' } }] };
    const costly = {
      chunks: [
        { choices: [{ delta: calling, finish_reason: 'tool_calls' }], usage: { prompt_tokens: 6000 } },
      ],
    };
    desk.model.play({ plan: [costly, submit([])] });
    await desk.review(HINT);
    expect(desk.model.requests.at(-1).tools).toEqual(['submit_review']);
  });

  test.each([
    [401, 'model_key_refused', 'CPIR_MODEL_KEY'],
    [404, 'model_not_found', 'CPIR_MODEL_URL'],
  ])('%i fails at once, naming the setting to check', async (status, code, setting) => {
    desk.model.play({ analyse: () => ({ status }) });
    const review = await desk.review(HINT);
    expect(review).toMatchObject({
      verdict: null,
      error: { code, message: expect.stringContaining(setting) },
    });
    expect(desk.model.requests).toHaveLength(1);
  });

  test('an outage is retried for the configured time, and then the review fails with no verdict', async () => {
    desk.model.play({ analyse: () => ({ status: 503 }) });
    const review = await desk.review('欢迎咨询');
    expect(review).toMatchObject({ status: 'failed', verdict: null, error: { code: 'model_unavailable' } });
    expect(desk.model.requests.length).toBeGreaterThan(1);
  });

  test('a server that falls silent is asked again', async () => {
    desk.model.play({ plan: [{ chunks: [{ choices: [] }], hang: true }, submit([])] });
    expect((await desk.review(HINT)).verdict).toBe('pass');
  });

  test('a content filter sends the copy to a person', async () => {
    desk.model.play({
      analyse: [{ status: 400, error: { code: 'data_inspection_failed', message: 'No.' } }],
    });
    expect(await desk.review(HINT)).toMatchObject({
      verdict: 'needs_human',
      doubts: [{ code: 'content_filtered' }],
    });
  });
});
