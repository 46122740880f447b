import { once } from 'node:events';
import { createServer } from 'node:http';
import { json as readJson } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

// A scripted model behind a real OpenAI-compatible HTTP server. For tests and benchmarks only.

/** A reply that calls one tool. Arguments given as a string are sent as they are. */
export const call = (name, args) => ({ calls: [{ name, arguments: args }] });

/** What an unremarkable model says at each step: nothing is wrong. */
export const AGREEABLE = {
  analyse: () => call('submit_analysis', { refuse: false, claims: [] }),
  plan: () => call('submit_review', { findings: [] }),
  reflect: () => call('submit_reflection', { rejected: [] }),
};

const STEPS = {
  submit_analysis: 'analyse',
  submit_review: 'plan',
  submit_reflection: 'reflect',
  submit_answer: 'answer',
};

function chunksOf({ reasoning, content, calls = [], finish }) {
  const delta = (part, ending = null) => ({ choices: [{ index: 0, delta: part, finish_reason: ending }] });
  const fragments = calls.flatMap(({ name, arguments: args }, index) => {
    const words = typeof args === 'string' ? args : JSON.stringify(args);
    return [
      { index, id: `c${index}`, type: 'function', function: { name, arguments: words.slice(0, 5) } },
      { index, function: { arguments: words.slice(5) } },
    ];
  });
  return [
    ...(reasoning ? [delta({ reasoning_content: reasoning })] : []),
    ...(content ? [delta({ content })] : []),
    ...fragments.map((fragment) => delta({ tool_calls: [fragment] })),
    delta({}, finish ?? (calls.length > 0 ? 'tool_calls' : 'stop')),
    { choices: [], usage: { prompt_tokens: 100, completion_tokens: 10 } },
  ];
}

/**
 * `model.script` maps a step (analyse, plan, reflect, answer, or chat when no tool is offered) to a function of
 * the request, or to a list of replies that are given in turn. A reply is {calls, content, reasoning, finish},
 * or {status, error, headers}, or raw {chunks} with `hang`; any may have `delayMs`. A call that the script does
 * not expect is refused with 400, which fails the run.
 */
export async function startModel(script = {}) {
  const model = { script, requests: [], open: 0, mostOpen: 0 };

  async function answer(incoming, response) {
    const body = await readJson(incoming);
    const tools = (body.tools ?? []).map((tool) => tool.function.name);
    const step = STEPS[tools.find((name) => name in STEPS)] ?? 'chat';
    const text = body.messages.map(({ content }) => (typeof content === 'string' ? content : '')).join('\n');
    const request = { step, tools, text, body, headers: incoming.headers, startedAt: performance.now() };
    model.requests.push(request);
    model.mostOpen = Math.max(model.mostOpen, ++model.open);
    response.once('close', () => {
      model.open--;
      Object.assign(request, {
        endedAt: performance.now(),
        answered: response.writableFinished && response.statusCode === 200,
      });
    });

    const scripted = model.script[step] ?? AGREEABLE[step];
    const reply = (await (Array.isArray(scripted) ? scripted.shift() : scripted?.(request))) ?? {
      status: 400,
    };
    if (reply.delayMs) await sleep(reply.delayMs);
    if (reply.status) {
      response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
      return response.end(JSON.stringify({ error: reply.error ?? { message: `Refused: ${text}` } }));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const chunk of reply.chunks ?? chunksOf(reply)) response.write(`data: ${JSON.stringify(chunk)}\n\n`);
    if (!reply.hang) response.end(reply.chunks ? '' : 'data: [DONE]\n\n');
  }

  const server = createServer((incoming, response) =>
    answer(incoming, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  return Object.assign(model, {
    url,
    settings: { CPIR_MODEL_URL: url, CPIR_MODEL: 'scripted' },
    /** Starts a test afresh. */
    play: (next = {}) => Object.assign(model, { script: next, requests: [], mostOpen: 0 }),
    steps: () => model.requests.map(({ step }) => step),
    close: () => server.close().closeAllConnections(),
  });
}
