import { once } from 'node:events';
import { createServer } from 'node:net';
import { cpir, eventually, startCpir, temporaryDirectory } from '../support/service.js';

const running = [];
afterEach(() => Promise.all(running.splice(0).map((service) => service.stop())));

async function serve(settings = {}) {
  const service = await startCpir({ TEMPORAL_ADDRESS: '', CPIR_PORT: '', ...settings });
  running.push(service);
  return service;
}

const isGone = (url) => fetch(url).then(() => false, Boolean);

test('two data directories run side by side on default ports, each with its own Temporal and UI', async () => {
  const pair = await Promise.all([serve(), serve()]);
  expect(new Set(pair.flatMap(({ url, temporal }) => [url, temporal.address, temporal.ui])).size).toBe(6);
  const review = await pair[0].review({ text: '稳赚不赔' });
  expect((await pair[1].get(`/v1/reviews/${review.id}`)).status).toBe(404);
  const seen = await fetch(`${pair[0].temporal.ui}/api/v1/namespaces/default/workflows/${review.workflowId}`);
  expect((await seen.json()).workflowExecutionInfo.type.name).toBe('review');
});

test('after kill -9 it starts again with its reviews and its first key; Ctrl-C leaves nothing running', async () => {
  const settings = { CPIR_DATA_DIR: temporaryDirectory(), CPIR_ADMIN_KEY: '' };
  const first = await serve(settings);
  const { id } = (await first.as(first.adminKey).post('/v1/reviews', { text: '稳赚不赔' })).body;
  const twin = await cpir(['serve'], settings);
  expect([twin.code, twin.stderr]).toEqual([2, expect.stringContaining('another cpir is running')]);
  await first.kill('SIGKILL');
  await eventually(() => isGone(first.temporal.ui));

  const second = await serve(settings);
  expect(second.adminKey).toBeNull();
  expect((await second.as(first.adminKey).get(`/v1/reviews/${id}?wait=60`)).body.verdict).toBe('reject');
  expect(await second.kill('SIGINT')).toBe(0);
  expect(await isGone(second.temporal.ui)).toBe(true);
});

test('a port that was asked for and is taken is an error', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  await expect(startCpir({ CPIR_PORT: String(squatter.address().port) })).rejects.toThrow(
    /CPIR_PORT.*in use/,
  );
  squatter.close();
});

test.each([
  [{ CPIR_PORT: 'eighty' }, 'CPIR_PORT'],
  [{ CPIR_MODEL: 'qwen' }, 'CPIR_MODEL_URL'],
  [{ CPIR_TOOLS: 'search_web' }, 'CPIR_TOOLS'],
  [{ CPIR_TEMPORAL_PATH: '/no/such/temporal' }, 'CPIR_TEMPORAL_PATH'],
])('%j is refused by name', async (settings, name) => {
  const { code, stderr } = await cpir(['serve'], { CPIR_DATA_DIR: temporaryDirectory(), ...settings });
  expect([code, stderr]).toEqual([2, expect.stringMatching(new RegExp(`^error: ${name}: .*\n$`))]);
});
