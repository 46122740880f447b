import { createModel } from '../../src/agent/model.js';
import { definitionsOf, readReply } from '../../src/agent/offer.js';
import { quoteFinder, sameWords } from '../../src/agent/quotes.js';
import { SUBMIT_REVIEW } from '../../src/agent/submissions.js';
import { call, startModel } from '../support/model.js';

const offer = { submit: SUBMIT_REVIEW, tools: [] };
let server;
beforeAll(async () => (server = await startModel()));
afterAll(() => server.close());

async function reading(reply) {
  server.play({ plan: [reply] });
  const settings = { url: server.url, timeoutSeconds: 30, toolChoice: 'auto', prefix: 'CPIR_MODEL' };
  const prompt = { model: 'm', messages: [{ role: 'user', content: '文案' }], tools: definitionsOf(offer) };
  return readReply(await createModel({ ...settings, extraBody: {} }).complete(prompt), offer);
}

test.each([
  ['llama.cpp', { status: 500, error: { message: 'Failed to parse input at pos 12: <tool_call>' } }],
  [
    'llama.cpp, within a stream',
    {
      chunks: [
        { choices: [{ delta: { content: '好' } }] },
        {
          error: { message: 'The model produced output that does not match the expected peg-native format' },
        },
      ],
    },
  ],
  ['Ollama', { status: 500, error: { message: "error parsing tool call: raw='{'" } }],
])('a call that %s cannot parse is a bad call and no outage', async (_, reply) => {
  expect(await reading(reply)).toMatchObject({ kind: 'bad', fault: 'broken_json' });
});

test('any other 500 is an outage', async () => {
  await expect(reading({ status: 500, error: { message: 'Compute error.' } })).rejects.toMatchObject({
    name: 'Outage',
  });
});

test('a rule id is asked for and no null is offered, yet neither costs a retry', async () => {
  const findings = [{ quote: '稳赚', explanation: null }];
  expect(await reading(call('submit_review', { findings, rewrite: null }))).toMatchObject({
    kind: 'submitted',
  });
  const { parameters } = server.requests[0].body.tools[0].function;
  expect(parameters.properties.findings.items.required).toContain('ruleId');
  expect(JSON.stringify(parameters)).not.toContain('null');
});

test('a quote is found though the model changed its stops', () => {
  const find = quoteFinder('年交满3万送金条、满10万送旅游，年化3.5%。');
  expect(find('年交满3万送金条.')).toEqual({ start: 0, end: 8 });
  expect(find('送金条，满10万送旅游。')).toEqual({ start: 5, end: 16 });
  expect(find('年化35%')).toBeNull();
  expect(find('。')).toBeNull();
  expect(sameWords('送金条.', '送金条、满10万')).toBe(true);
});
