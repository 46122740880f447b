import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cpir, formOf, startCpir, temporaryDirectory } from '../support/service.js';

const EXAMPLE = fileURLToPath(new URL('../../examples/house-rules.csv', import.meta.url));
const PATH = '/v1/house-rules';
const text = '年度爆款来了，最终解释权归本行所有。';
const MARKED = [
  {
    ruleId: 'house-hype',
    severity: 'high',
    citations: [],
    house: { sets: 'rule', basis: '《品牌宣传手册》第4条' },
  },
  { ruleId: 'final-interpretation', severity: 'high', house: { sets: 'severity', basis: null } },
];

let service;
let local;

beforeAll(async () => {
  service = await startCpir();
  local = { CPIR_DATA_DIR: service.settings.CPIR_DATA_DIR };
});
afterAll(() => service?.stop());

const upload = (content, api = service) => api.send('PUT', PATH, formOf({ 'rules.csv': content }));

test('an imported sheet governs reviews, the rule list and `cpir screen`, until it is cleared', async () => {
  const before = await service.review({ text });
  expect(before.verdict).toBe('pass');

  const imported = await cpir(['house-rules', 'import', EXAMPLE], local);
  expect(imported.stdout).toContain('House rules: 3. Changed severities: 1.');

  const review = await service.review({ text });
  expect(review).toMatchObject({ verdict: 'reject', findings: MARKED });
  expect(review.versions.rules).not.toBe(before.versions.rules);
  expect((await service.get(`/v1/reviews/${review.id}/report?format=md`)).body).toContain('非法律法规');
  expect((await service.get(`/v1/reviews/${before.id}`)).body.verdict).toBe('pass');
  expect(JSON.parse((await cpir(['screen', '-', '--json'], local, text)).stdout).findings).toMatchObject(
    MARKED,
  );

  const { items } = (await service.get('/v1/rules')).body;
  expect(items.filter(({ house }) => house?.sets === 'rule')).toHaveLength(3);
  expect(items.find(({ id }) => id === 'sure-profit').house).toBeNull();
  expect((await service.get('/v1/audit')).body.items).toContainEqual(
    expect.objectContaining({ action: 'house_rules.replaced', subject: 'house-rules.csv' }),
  );

  const exported = join(temporaryDirectory(), 'rules.csv');
  await cpir(['house-rules', 'export', '-o', exported], local);
  expect(readFileSync(exported, 'utf8')).toContain('爆款、神器、王炸');

  await cpir(['house-rules', 'clear'], local);
  expect((await service.post('/v1/screen', { text })).body.verdict).toBe('pass');
  expect((await cpir(['screen', '-'], local, text)).code).toBe(0);
}, 120_000);

test('another process on the same store starts with them, and takes up a change at its next request', async () => {
  await upload(readFileSync(EXAMPLE));
  const other = await startCpir(service.settings, 'api');
  try {
    expect((await other.post('/v1/screen', { text })).body.findings).toMatchObject(MARKED);
    await upload('禁用词\n来了');
    expect((await other.post('/v1/screen', { text })).body.findings[0].quote).toBe('来了');
  } finally {
    await other.stop();
  }
}, 120_000);

test('a bad sheet, a stale edit and a reviewer change nothing', async () => {
  const { body: current } = await service.send('PUT', PATH, { rules: [{ words: ['爆款'] }] });
  const bad = await upload('禁用词,严重程度\n神器,很高');
  expect(bad).toMatchObject({ status: 400, body: { detail: expect.stringContaining('row 2, 严重程度') } });
  expect((await service.send('PUT', PATH, { revision: current.revision - 1 })).status).toBe(409);

  const { body: user } = await service.post('/v1/users', { username: 'lin', role: 'reviewer' });
  const reviewer = service.as((await service.post(`/v1/users/${user.id}/keys`, {})).body.key);
  expect((await upload('禁用词\n神器', reviewer)).status).toBe(403);
  expect((await reviewer.get(PATH)).body).toEqual(current);

  expect((await service.send('PUT', PATH, current)).body).toMatchObject({
    revision: current.revision + 1,
    rules: current.rules,
  });
});

test('patterns that take too much work fail that review alone, with no verdict', async () => {
  const patterns = Array.from({ length: 50 }, (_, index) => `${'的 ~40 '.repeat(100)}的|${index}`);
  await service.send('PUT', PATH, { rules: [{ patterns }] });
  expect(await service.review({ text: '的'.repeat(5000) })).toMatchObject({
    status: 'failed',
    verdict: null,
    error: { code: 'rules_too_costly' },
  });
  expect((await service.review({ text: '欢迎来网点坐坐。' })).verdict).toBe('pass');
});
