import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../knowledge/fixtures.js';
import { startModel } from '../support/model.js';
import { addUser } from '../support/people.js';
import { ADMIN_KEY, cpir, eventually, formOf, startCpir, temporaryDirectory } from '../support/service.js';
import { describeWithShared, sharedPath } from '../support/shared.js';
import { answer, ask, claim, converse, HANDBOOK, RENEWAL, RENEWAL_ARTICLE } from './asking.js';

const DOCUMENTS = '/v1/knowledge/documents';
const ninth = (words) =>
  `中华人民共和国广告法\n${[...'一二三四五六七八'].map((n) => `第${n}条 从略。\n`).join('')}第九条 ${words}`;

const folder = temporaryDirectory();
let service, li;

const run = (args, input, key = ADMIN_KEY) => cpir(args, { CPIR_URL: service.url, CPIR_KEY: key }, input);
const listed = async (what) =>
  (await run([what, 'list', '--json'])).stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const json = async (...args) => JSON.parse((await run([...args, '--json'])).stdout);
const article = async (id) => (await li.get(`/v1/knowledge/passages/${encodeURIComponent(id)}`)).body;

beforeAll(async () => {
  mkdirSync(join(folder, 'rules'));
  writeFileSync(
    join(folder, 'rules', 'glossaries.yaml'),
    '- { term: 青松计划, definition: 本公司的养老社区项目。 }',
  );
  service = await startCpir({ CPIR_DATA_DIR: join(folder, 'data'), CPIR_RULES_DIR: join(folder, 'rules') });
  li = await addUser(service, 'submitter', 'LiSi');
});
afterAll(() => service.stop());

describe('with no model', () => {
  test('before any import, the answer is our summaries, marked as excerpts and as no official words', async () => {
    const { code, stdout } = await run(['ask', RENEWAL]);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/摘录[^]*\[1\] 《.*》第3条（非原文）/)]);
    expect(await json('ask', '-c', '那朋友圈呢？')).toMatchObject({
      excerpts: true,
      sources: expect.arrayContaining([expect.objectContaining({ id: RENEWAL_ARTICLE })]),
    });
  });

  test('the firm’s own glossary answers too', async () => {
    expect((await ask(li, '什么是青松计划？')).sources[0]).toMatchObject({ kind: 'term', title: '青松计划' });
  });

  test('a greeting is returned, and what nothing covers is not found', async () => {
    expect(await ask(li, '你好！')).toMatchObject({ outcome: 'chat', excerpts: false });
    expect(await ask(li, '明天股市会涨吗？')).toMatchObject({ outcome: 'not_found', sources: [] });
  });

  test('copy on standard input is reviewed, and its findings can be asked about', async () => {
    const { stdout } = await run(['ask', '--json'], '这款年金险保本保息，比银行存款高，欢迎到网点了解。');
    const { body: review } = await service.get(`/v1/reviews/${JSON.parse(stdout).reviewId}`);
    const { sources } = await json('ask', '--review', review.id, 'why is the second one a breach?');
    expect(sources[0].title).toContain(review.findings[1].quote);
    expect(sources[1]).toMatchObject({ article: review.findings[1].citations[0].article });
    expect((await run(['precedents', review.id])).stdout).toMatch(
      /保本保息.*尚无类似裁定\n {2}示例案例（虚构）/,
    );
  });
});

describe('importing', () => {
  test('a folder goes in whole, but for a file with no text, which is refused by name', async () => {
    const files = {
      '规程.md': HANDBOOK,
      '法.txt': ninth('（三）不得使用“最佳”等用语。'),
      '空白.txt': ' \n',
      'README.md': '说明',
    };
    mkdirSync(join(folder, 'files'));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, 'files', name), text);
    const { code, stdout, stderr } = await run(['knowledge', 'import', join(folder, 'files')]);
    expect([code, stdout, stderr]).toEqual([
      2,
      expect.stringContaining('Imported 2.'),
      expect.stringMatching(/空白\.txt: .*no text/),
    ]);
    expect((await json('knowledge', 'search', '出差住宿')).items[0].title).toBe('宣传物料管理规程 › 差旅');
    expect((await service.get('/v1/audit?action=document.imported')).body.items).toHaveLength(2);
  });

  test('findings and answers then quote the official words', async () => {
    const { findings } = await li.review({ text: '这是市场上最好的重疾险。', excerpt: true });
    expect(findings[0].citations).toContainEqual(
      expect.objectContaining({ article: 9, text: expect.stringContaining('“最佳”') }),
    );
    expect((await ask(li, '广告法第九条说了什么')).answer).toContain('第9条\n（三）不得使用“最佳”等用语。');
    const { body: register } = await li.get('/v1/knowledge/regulations');
    expect(register.items.filter(({ documentId }) => documentId)).toMatchObject([
      { id: 'advertising-law-2021' },
    ]);
  });

  test('importing again replaces, and removing brings the summary back', async () => {
    const again = await service.post(DOCUMENTS, formOf({ '另一个名字.md': ninth('新的文字。') }));
    expect(again.status).toBe(201);
    expect((await listed('knowledge')).map(({ name }) => name)).toEqual(['规程.md', '另一个名字.md']);
    const { body } = await li.get(`/v1/knowledge/passages?documentId=${again.body.items[0].id}&limit=8`);
    expect([body.items.length, body.nextCursor]).toEqual([8, 'advertising-law-2021#8']);
    expect(await article('advertising-law-2021#9')).toMatchObject({ text: '新的文字。', official: true });
    await run(['knowledge', 'remove', '中华人民共和国广告法']);
    expect(await article('advertising-law-2021#9')).toMatchObject({ official: false });
    expect((await json('knowledge', 'reindex')).passages).toBeGreaterThan(500);
  });

  test('only an admin may import, and only prose', async () => {
    expect((await li.post(DOCUMENTS, formOf({ '规程.md': HANDBOOK }))).status).toBe(403);
    const table = await service.post(DOCUMENTS, formOf({ '工资.csv': 'username,工资\n张三,1' }));
    expect([table.status, table.body.detail]).toEqual([415, expect.stringContaining('工资.csv')]);
  });

  describeWithShared('the official files', () => {
    test('a PDF and a Word file are recognised, with all their articles', async () => {
      const names = ['insurance-sales-conduct-2023.pdf', 'internet-insurance-2020.docx'];
      const files = names.map((name) => [name, readFileSync(sharedPath(`regulations/originals/${name}`))]);
      expect((await service.post(DOCUMENTS, formOf(Object.fromEntries(files)))).body.items).toMatchObject([
        { regulation: 'insurance-sales-conduct-2023', passages: 50 },
        { regulation: 'internet-insurance-2020', passages: 83 },
      ]);
    });
  });
});

describe('records', () => {
  const leave = async () =>
    (await ask(li, '我的年假还剩几天？')).sources.filter(({ kind }) => kind === 'record');

  test('a sheet as people save it is read by username, replaced by name, and removed', async () => {
    const file = join(folder, '年假.csv');
    writeFileSync(
      file,
      '2026年假期余额\r\n\r\n姓名;用户名;剩余年假\r\n李四; lisi ;4\r\n王五;wangwu;9\r\n合计;;13\r\n',
    );
    const { stdout, stderr } = await run(['records', 'import', file]);
    expect([stdout, stderr]).toEqual([
      expect.stringContaining('年假  2 rows'),
      expect.stringContaining('wangwu'),
    ]);
    expect(await leave()).toMatchObject([{ text: '姓名：李四；剩余年假：4' }]);

    await service.post('/v1/records', { name: '年假', rows: [{ username: 'LISI', 剩余年假: 3 }] });
    expect(await leave()).toMatchObject([{ text: '剩余年假：3' }]);
    await run(['records', 'remove', '年假']);
    expect([await leave(), await listed('records')]).toEqual([[], []]);
  });

  test('a table needs usernames, and an admin', async () => {
    const { status, body } = await service.post('/v1/records', formOf({ '年假.csv': '姓名,天数\n李四,4' }));
    expect([status, body.detail]).toEqual([400, expect.stringContaining('no username')]);
    expect((await li.get('/v1/records')).status).toBe(403);
  });
});

test('a long conversation is compressed, waits out Qdrant rather than finding nothing, and survives a kill', async () => {
  const { path, say } = await converse(li);
  await say(`我们的产品叫青松一号。${RENEWAL}`);
  for (const question of ['广告法第九条', '广告法第四条', '什么是现金价值', '海报要怎么走审批'])
    await say(question);

  const model = await startModel({ answer: [answer([claim('不能写。', RENEWAL_ARTICLE)])] });
  const qdrant = await serve(() => [503, {}]);
  const settings = { ...service.settings, ...model.settings, CPIR_CONVERSATION_TOKENS: '300' };
  async function restart(more) {
    await service.kill();
    service = await startCpir({ ...settings, ...more });
    return service.as(li.key);
  }
  try {
    let api = await restart({ QDRANT_URL: qdrant.url });
    const message = (await api.post(`${path}/messages`, { text: RENEWAL })).headers.get('location');
    const waiting = await eventually(async () => (await api.get(message)).body.waiting);
    expect(waiting.code).toBe('retrieval_unavailable');

    api = await restart();
    expect((await api.get(`${message}?wait=80`)).body.answer).toBe('不能写。[1]');
    expect(model.steps()).toEqual(['analyse', 'answer']);
    const [, history] = /此前的对话.*\n<.*>\n([^]*?)\n<\//.exec(model.requests.at(-1).text);
    expect(history).toMatch(/^用户：我们的产品叫青松一号[^]*用户：海报要怎么走审批/);
    expect(history.match(/[^ -~\n]/g).length).toBeLessThanOrEqual(300);
  } finally {
    model.close();
    qdrant.close();
  }
});
