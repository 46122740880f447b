import { createModel } from '../../src/agent/model.js';
import { startModel } from '../support/model.js';

let server;
beforeAll(async () => (server = await startModel()));
afterAll(() => server.close());

const tools = [{ type: 'function', function: { name: 'look', parameters: {} } }];

function ask(reply, settings = {}, onThinking = undefined) {
  server.play({ chat: [reply] });
  const defaults = {
    url: server.url,
    timeoutSeconds: 30,
    toolChoice: 'auto',
    extraBody: {},
    prefix: 'CPIR_MODEL',
  };
  const messages = [{ role: 'user', content: '机密文案' }];
  return createModel({ ...defaults, ...settings }).complete({ model: 'm', messages, tools, onThinking });
}

const streaming = (...deltas) => ({
  chunks: [
    ...deltas.map((delta) => ({ choices: [{ delta }] })),
    { choices: [{ delta: {}, finish_reason: 'stop' }] },
  ],
});
const fragment = (part, name, words) => ({ tool_calls: [{ ...part, function: { name, arguments: words } }] });

test('a request streams, forces no tool, and carries the extra body', async () => {
  await ask({ content: '好' }, { extraBody: { chat_template_kwargs: { enable_thinking: false } } });
  const { body } = server.requests[0];
  expect(body).toMatchObject({
    stream: true,
    tool_choice: 'auto',
    chat_template_kwargs: { enable_thinking: false },
  });
  expect(body).not.toHaveProperty('response_format');
});

test.each([
  [
    'DashScope, DeepSeek and llama.cpp',
    [{ reasoning_content: '先' }, { reasoning_content: '想' }, { content: '好' }],
  ],
  ['vLLM and Ollama', [{ reasoning: '先' }, { reasoning: '想' }, { content: '好' }]],
  ['vLLM with no reasoning parser', [{ content: '<think>先' }, { content: '想</think>好' }]],
  ['a template that opens the tag itself', [{ content: '先想</th' }, { content: 'ink>\n好' }]],
])('thinking is kept whole and apart, as sent by %s', async (_name, deltas) => {
  const heard = [];
  const reply = await ask(streaming(...deltas), {}, async (words) => heard.push(words));
  expect(reply).toMatchObject({ reasoning: '先想', content: '好' });
  expect(heard).toHaveLength(deltas.length);
});

test.each([
  [
    'an empty id on later fragments',
    [
      fragment({ index: 0, id: 'a' }, 'look', '{"q":'),
      fragment({ index: 0, id: '' }, '', '1}'),
      fragment({ index: 1, id: 'b' }, 'look', '{"q":2}'),
    ],
  ],
  ['no index', [fragment({}, 'look', '{"q":1}'), fragment({}, 'look', '{"q":2}')]],
  [
    'index 0 for every call',
    [fragment({ index: 0, id: 'a' }, 'look', '{"q":1}'), fragment({ index: 0, id: 'b' }, 'look', '{"q":2}')],
  ],
  [
    'arguments as an object',
    [fragment({ index: 0 }, 'look', { q: 1 }), fragment({ index: 1 }, 'look', { q: 2 })],
  ],
])('tool calls are put together with %s', async (_name, deltas) => {
  const { calls } = await ask(streaming(...deltas));
  expect(calls).toEqual([1, 2].map((q) => ({ name: 'look', arguments: `{"q":${q}}` })));
});

test.each([
  ['a throttle that calls itself a quota', { status: 429, error: { code: 'insufficient_quota' } }],
  ['a 503', { status: 503 }],
  ['a stream that ends with no reason', { chunks: [{ choices: [{ delta: { content: '半' } }] }] }],
  ['a reply given up for want of resources', { content: '半', finish: 'insufficient_system_resource' }],
])('%s is an outage, asked once and quoting nothing', async (_name, reply) => {
  const error = await ask(reply).catch((thrown) => thrown);
  expect([error.name, server.requests.length]).toEqual(['Outage', 1]);
  expect(error.message).not.toContain('机密');
});

test('Retry-After is passed on', async () => {
  await expect(ask({ status: 429, headers: { 'retry-after': '7' } })).rejects.toMatchObject({
    retryAfterMs: 7000,
  });
});

test.each([
  [{ status: 402 }, 'model_no_balance'],
  [
    { status: 400, error: { message: 'the request exceeds the available context size' } },
    'model_context_too_small',
  ],
  [
    { status: 400, error: { message: 'tool_choice is not supported in thinking mode' } },
    'model_request_refused',
  ],
])('%j is final', async (reply, code) => {
  await expect(ask(reply)).rejects.toMatchObject({ name: 'Fault', code });
});

test('a redirect is not followed', async () => {
  const redirect = { status: 307, headers: { location: `${server.url}/elsewhere` } };
  await expect(ask(redirect)).rejects.toMatchObject({ code: 'model_not_found' });
  expect(server.requests).toHaveLength(1);
});

test.each([
  { status: 400, error: { code: 'data_inspection_failed', message: 'Input data may contain something.' } },
  { status: 400, error: { message: 'Content Exists Risk' } },
  { content: '半', finish: 'content_filter' },
])('%j is a content filter', async (reply) => {
  expect((await ask(reply)).finish).toBe('filtered');
});
