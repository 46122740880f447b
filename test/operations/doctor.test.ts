import { once } from 'node:events';
import { writeFileSync, mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json as readJson } from 'node:stream/consumers';
import { loadLibrary } from '../../src/knowledge/library.js';
import { openStore } from '../../src/store/store.js';
import { AGREEABLE, startModel } from '../support/model.js';
import { cpir, eventually, startCpir, temporaryDirectory } from '../support/service.js';

let model, embeddings, hangsUp;

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(server, { at: `127.0.0.1:${server.address().port}` });
}

beforeAll(async () => {
  model = await startModel();
  embeddings = await listening(
    createServer(async (request, response) => {
      const { input } = await readJson(request);
      const data = input.map((text, index) => ({ index, embedding: [1, 2, 3, 4, 5, 6, text.length] }));
      response.setHeader('content-type', 'application/json').end(JSON.stringify({ data }));
    }),
  );
  hangsUp = await listening(createServer().on('connection', (socket) => socket.destroy()));
});
afterAll(() => [model, embeddings, hangsUp].forEach((server) => server.close()));

async function doctor(settings = {}) {
  const { code, stdout } = await cpir(['doctor', '--json'], {
    CPIR_DATA_DIR: temporaryDirectory(),
    ...settings,
  });
  const { ok, checks } = JSON.parse(stdout);
  return { code, ok, stdout, ...Object.fromEntries(checks.map((check) => [check.part, check])) };
}

const saying = (status, words) => ({ status, detail: expect.stringMatching(words) });

test('with nothing configured, it passes and says what is lacking and what to do', async () => {
  const { code, stdout } = await cpir(['doctor'], { CPIR_DATA_DIR: temporaryDirectory(), CPIR_MODLE: 'x' });
  expect(code).toBe(0);
  expect(stdout).toMatch(/warn +Settings +Unknown, and so ignored: CPIR_MODLE/);
  expect(stdout).toMatch(/warn +Regulations +(\d+) of \1 cited[^]*cpir knowledge import/);
  expect(stdout).toMatch(/warn +Model .*\n +→ Set CPIR_MODEL_URL/);
});

test('it finds a sound installation sound, having tried a tool call, a picture and an embedding', async () => {
  const service = await startCpir();
  try {
    const { CPIR_DATA_DIR, DATABASE_URL: url, TEMPORAL_ADDRESS } = service.settings;
    const store = await openStore(
      url ? { kind: 'postgresql', url } : { kind: 'sqlite', file: join(CPIR_DATA_DIR, 'cpir.db') },
    );
    for (const { id, title } of loadLibrary().regulations)
      await store.knowledge.put({ name: id, title, regulation: id, passages: [] });
    await store.close();
    model.play({ chat: () => ({ content: '绿色' }) });
    const settings = {
      ...{ CPIR_DATA_DIR, DATABASE_URL: url, TEMPORAL_ADDRESS, ...model.settings },
      ...{
        CPIR_VISION_MODEL: 'seeing',
        CPIR_EMBEDDING_URL: `http://${embeddings.at}/v1`,
        CPIR_EMBEDDING_MODEL: 'seven',
      },
    };
    const found = await eventually(() =>
      doctor(settings).then((each) => each.Temporal.status === 'ok' && each),
    );
    expect(found).toMatchObject({
      code: 0,
      Store: saying('ok', 'up to date'),
      Temporal: saying('ok', /Workers on task queue \S+: 1/),
      Regulations: saying('ok', 'are imported'),
      Embeddings: saying('ok', 'seven, 7 dimensions'),
      Pictures: saying('ok', 'seeing'),
      Model: saying('ok', 'valid tool call'),
    });
  } finally {
    await service.stop();
  }
});

test('a model that answers in prose, or is blind to pictures, fails', async () => {
  model.play({
    analyse: () => ({ content: '这句话没有问题。' }),
    chat: () => ({ content: '我看不到图片。' }),
  });
  expect(await doctor({ ...model.settings, CPIR_VISION_MODEL: 'blind' })).toMatchObject({
    code: 1,
    ok: false,
    Model: {
      ...saying('fail', /no valid tool call.*prose/),
      fix: expect.stringContaining('--tool-call-parser'),
    },
    Pictures: saying('fail', 'could not tell'),
  });
});

test('a model that needs correcting, and a queue with no worker, are warned of', async () => {
  model.play({ analyse: [{ content: '好的。' }, AGREEABLE.analyse()] });
  const temporal = {
    TEMPORAL_ADDRESS: process.env.TEST_TEMPORAL_ADDRESS,
    CPIR_TEMPORAL_TASK_QUEUE: 'deserted',
  };
  expect(await doctor({ ...model.settings, ...temporal })).toMatchObject({
    code: 0,
    Model: saying('warn', 'only at try 2'),
    Temporal: saying('warn', 'No worker'),
  });
});

test('every broken part is named in one run, each with a fix and none with a secret', async () => {
  model.play({ analyse: () => ({ status: 401 }) });
  const rules = temporaryDirectory();
  mkdirSync(join(rules, 'rules'));
  writeFileSync(join(rules, 'rules', 'ours.yaml'), '- id: 7\n');
  const found = await doctor({
    ...model.settings,
    CPIR_MODEL_KEY: 'hunter2',
    CPIR_RULES_DIR: rules,
    DATABASE_URL: `postgresql://cpir:hunter2@${hangsUp.at}/cpir`,
    TEMPORAL_ADDRESS: process.env.TEST_TEMPORAL_ADDRESS,
    TEMPORAL_NAMESPACE: 'elsewhere',
    QDRANT_URL: `http://${hangsUp.at}`,
    CPIR_EMBEDDING_URL: `http://${hangsUp.at}/v1`,
    CPIR_EMBEDDING_MODEL: 'gone',
  });
  const named = {
    Store: 'DATABASE_URL',
    Temporal: 'TEMPORAL_NAMESPACE',
    Rules: 'ours.yaml',
    Search: 'QDRANT_URL',
    Embeddings: 'CPIR_EMBEDDING_URL',
    Model: 'CPIR_MODEL_KEY',
  };
  for (const [part, words] of Object.entries(named))
    expect(found[part]).toMatchObject({ ...saying('fail', words), fix: expect.any(String) });
  expect(found.stdout).not.toContain('hunter2');
});
