import { DomUtils, parseDocument } from 'htmlparser2';
import { call } from '../support/model.js';
import { PASSWORD } from '../support/people.js';
import { eventually } from '../support/service.js';
import { PHONE } from './chromium.js';
import {
  attach,
  dialogOf,
  downloaded,
  expectSound,
  HOSTILE,
  press,
  sees,
  useWorkbench,
} from './workbench.js';

const bench = useWorkbench();

const row = (page, words) => page.getByRole('row').filter({ hasText: words });
const visit = (page, name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

async function setPassword(page) {
  await page.getByLabel('新密码').fill(PASSWORD);
  await page.getByLabel('再次输入').fill(PASSWORD);
  await press(page, '保存并登录');
  await page.getByRole('heading', { name: '送审' }).waitFor();
}

// Before any other admin has a password, which would end the first link.
test('the first link makes the admin, once, and she can then log out and in', async () => {
  const page = await bench.open(null, '/');
  await sees(page, '尚未创建管理员');
  await expectSound(page);
  await page.goto(bench.service.setupUrl);
  await sees(page, '用户名');
  await expectSound(page);
  await setPassword(page);
  expect(await page.evaluate('document.cookie')).toBe('');

  await page.getByRole('button', { name: /admin.*管理员/ }).click();
  await page.getByRole('menuitem', { name: '退出登录' }).click();
  await page.getByRole('heading', { name: '登录' }).waitFor();
  await page.goto(bench.service.setupUrl);
  await sees(page, '链接已使用或已过期');

  await page.goto('/reviews');
  await page.getByLabel('用户名').fill('admin');
  await page.getByLabel('密码').fill('not the password');
  await press(page, '登录');
  await sees(page, '用户名或密码不正确');
  await page.getByLabel('密码').fill(PASSWORD);
  await press(page, '登录');
  await sees(page, '还没有送审的文案');
});

describe('with people at work', () => {
  let admin, reviewer, submitter;
  beforeAll(async () => {
    admin = await bench.person('admin', 'chen');
    reviewer = await bench.person('reviewer', 'wang');
    submitter = await bench.person('submitter', 'li');
  });

  test('the policy stops an inline script, and these tests notice', async () => {
    const page = await bench.open(null, '/');
    await page.addScriptTag({ content: 'window.ran = true' }).catch(() => undefined);
    expect(await page.evaluate("'ran' in window")).toBe(false);
    await eventually(() => bench.faults().length > 0, 20);
    expect((await bench.service.get('/no-such-page')).status).toBe(404);
  });

  test('an admin invites a user, makes and revokes her key, and disables her', async () => {
    const page = await bench.open(admin, '/admin');
    await press(page, '添加用户');
    await dialogOf(page).getByLabel('用户名').fill('孙悦');
    await press(dialogOf(page), '添加');
    const hers = await bench.open(null, await dialogOf(page).locator('pre').textContent());
    await setPassword(hers);
    expect(await hers.getByRole('navigation').innerText()).not.toMatch(/管理|复盘/);
    await press(dialogOf(page), '关闭');

    await press(row(page, '孙悦'), '密钥');
    await press(page, '创建密钥');
    const key = bench.service.as(await dialogOf(page).locator('pre').textContent());
    expect((await key.get('/v1/status')).status).toBe(200);
    await expectSound(page);
    await press(page, '吊销');
    await press(dialogOf(page), '吊销');
    await sees(page, '已吊销');
    expect((await key.get('/v1/status')).status).toBe(401);
    await press(dialogOf(page), '关闭');

    await press(row(page, '孙悦'), '停用');
    await press(dialogOf(page), '停用');
    await sees(row(page, '孙悦'), '已停用');
    await visit(hers, '审查队列');
    await hers.getByRole('heading', { name: '登录' }).waitFor();

    await page.getByRole('tab', { name: '审计日志' }).click();
    await sees(row(page, 'user.disabled'), '孙悦');
  });

  test('a list is uploaded, its failure replayed, its ledger downloaded and its items found', async () => {
    bench.model.play({
      plan: ({ text }) =>
        text.includes('邻居都买了') ? { status: 400 } : call('submit_review', { findings: [] }),
    });
    const page = await bench.open(submitter, '/batches');
    await press(page, '上传清单');
    await attach(page, `${HOSTILE}.csv`, `编号,文案\nA1,年金保险保本保息\nA2,邻居都买了\nA3,${HOSTILE}`);
    await expectSound(page);
    await press(dialogOf(page), '上传');

    await sees(page, '3 / 3');
    await sees(page, '1 件审查失败');
    await sees(page.getByRole('region', { name: '问题类别' }), '承诺收益');
    await sees(row(page, 'A3'), HOSTILE);
    await expectSound(page);
    bench.model.play();
    await press(page, '重试失败项');
    await sees(row(page, 'A2'), /^通过$/);

    await press(page, '更多');
    const ledger = await downloaded(page, page.getByRole('menuitem', { name: 'CSV' }));
    expect(ledger.toString()).toMatch(/A1.*不通过/);

    await visit(page, '审查队列');
    await page.getByRole('heading', { name: '审查队列' }).waitFor();
    await row(page, 'A2').waitFor();
    await page.getByLabel('系统结论').selectOption('reject');
    await row(page, 'A2').waitFor({ state: 'detached' });
    await row(page, 'A1').getByRole('link').click();
    await sees(page, '承诺保本');
    await page.goBack();
    expect(await page.getByLabel('系统结论').inputValue()).toBe('reject');
    await page.getByLabel('文案包含').fill('没有这句');
    await press(page, '清除筛选');
    await row(page, 'A2').waitFor();
  });

  test('the queue asks for one page at a time, and recovers when the service does', async () => {
    const items = Array.from({ length: 26 }, (_, index) => ({ ref: `P${index}号`, text: '网点照常营业。' }));
    const { body: batch } = await submitter.post('/v1/batches?wait=60', { items, depth: 'rules' });
    const page = await bench.open(reviewer, `/batches/${batch.id}`);
    await row(page, 'P24号').waitFor();
    expect(await row(page, 'P25号').count()).toBe(0);
    await press(page, '下一页');
    await sees(row(page, 'P25号'), '未命中规则（未审语义）');

    await page.context().setOffline(true);
    await visit(page, '审查队列');
    await sees(page.getByRole('alert'), '无法连接服务');
    await expectSound(page);
    await page.context().setOffline(false);
    await row(page, 'P25号').waitFor();
  });

  test('the filters show what the address says, and no more', async () => {
    const page = await bench.open(reviewer, '/reviews?since=2020-01-01');
    const [words, since] = [page.getByLabel('文案包含'), page.getByLabel('起始日期')];
    await words.fill('保本 ');
    await page.waitForURL(/q=/);
    expect([await words.inputValue(), await since.inputValue()]).toEqual(['保本 ', '2020-01-01']);

    await visit(page, '审查队列');
    await page.waitForURL('**/reviews');
    expect([await words.inputValue(), await since.inputValue()]).toEqual(['', '']);
  });

  test('Escape closes only the top dialog, so a key that is shown once is not lost', async () => {
    const page = await bench.open(admin, '/admin/users');
    await press(row(page, 'wang'), '密钥');
    await press(page, '创建密钥');
    await sees(page, '只显示这一次');
    await press(page, '吊销');
    await page.getByRole('dialog', { name: '吊销' }).locator(':focus').waitFor();

    await page.keyboard.press('Escape');
    expect(await page.getByRole('dialog').allTextContents()).toEqual([
      expect.stringContaining('只显示这一次'),
    ]);
    await page.keyboard.press('Escape');
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('the Enter that settles pinyin, as Safari reports it, does not send the question', async () => {
    const page = await bench.open(submitter, '/ask');
    const question = page.getByRole('textbox', { name: '问题' });
    await question.fill('什么是 LPR');
    await page.evaluate("addEventListener('submit', () => (window.sent = true), true)");

    await question.dispatchEvent('keydown', { key: 'Enter', keyCode: 229, isComposing: false });
    expect(await page.evaluate("'sent' in window")).toBe(false);
  });

  test('an imported document answers a question, with its passage and a diagram whose labels stay text', async () => {
    const page = await bench.open(admin, '/knowledge/documents');
    const requested = [];
    page.on('request', (request) => requested.push(request.url()));
    await press(page, '导入文件');
    await attach(
      page,
      '海报备案办法.txt',
      `海报备案办法\n第一条 海报备案的流程：先提交，再由消保部备案。${HOSTILE}`,
    );
    await press(dialogOf(page), '上传');
    await sees(page, '已导入 1 个文件');

    const sources = (await admin.get('/v1/knowledge/search?q=海报备案&kind=document')).body.items.map(
      ({ id }) => id,
    );
    const steps = [`提交${HOSTILE}`, '备案"]; click A "/x'].map((text) => ({ text, sources }));
    bench.model.play({
      answer: () =>
        call('submit_answer', { kind: 'answer', claims: [{ text: `分两步${HOSTILE}`, sources }], steps }),
    });
    await visit(page, '问答');
    await page.getByRole('textbox', { name: '问题' }).fill('海报备案的流程是什么？');
    expect(requested.join()).not.toContain('mermaid');
    await page.keyboard.press('Enter');
    await sees(page, `分两步${HOSTILE}`);

    const picture = page.getByRole('img', { name: '流程图' });
    await picture.evaluate((image) => image.decode());
    const svg = parseDocument(decodeURIComponent((await picture.getAttribute('src')).split(',')[1]), {
      xmlMode: true,
    });
    const labels = DomUtils.findAll(({ attribs }) => /^node( |$)/.test(attribs.class), svg).map((node) =>
      DomUtils.textContent(node).replace(/\s/g, ''),
    );
    expect(labels).toEqual(steps.map(({ text }) => text.replace(/\s/g, '')));
    await expectSound(page);
    await press(page, '[1]');
    await sees(dialogOf(page), `再由消保部备案。${HOSTILE}`);

    await page.goto('/ask');
    await page.getByRole('link', { name: /海报备案的流程/ }).click();
    await sees(page, '分两步');
  });

  test("copy is held against a registered product and the firm's own words", async () => {
    const page = await bench.open(admin, '/products');
    await press(page, '登记产品');
    await page.getByLabel('产品名称').fill('岁岁丰');
    await page.getByLabel('产品类型').selectOption('life');
    await page.getByLabel('保证利率').pressSequentially('1.75');
    await expectSound(page);
    await press(page, '保存');
    await sees(row(page, '岁岁丰'), '保证利率为1.75%');

    await visit(page, '规则与法规');
    await page.getByRole('tab', { name: '内部规定' }).click();
    await press(page, '添加禁用词');
    await dialogOf(page).getByRole('textbox', { name: '禁用词' }).fill('闲钱、小金库');
    await press(page, '保存');
    await press(row(page, '闲钱'), '编辑');
    await page.getByLabel('内部依据').fill('品牌用语规范');
    await press(page, '保存');
    await sees(row(page, '闲钱'), '品牌用语规范');

    await visit(page, '送审');
    await page.getByRole('textbox', { name: '文案' }).fill('闲钱放这里，保证利率3%。');
    await page.getByLabel('对照产品条款').selectOption({ label: '岁岁丰' });
    await press(page, '提交审查');
    await sees(page.getByRole('article').filter({ hasText: '闲钱' }), '本机构规定，非法律法规');
    await sees(page.getByRole('article').filter({ hasText: '保证利率3%' }), '1.75%');
  });

  test('a re-audit lists approved copy that a new regulation forbids, and dismissals are counted', async () => {
    const text = '消费贷低门槛，全网第一。年化利率7.2%（单利）。';
    const review = await submitter.review({
      text,
      depth: 'rules',
      asOf: '2026-09-01',
      channel: 'online',
      excerpt: true,
    });
    const rulings = review.findings.map(({ id }) => ({
      findingId: id,
      action: 'dismissed',
      reason: '确有依据',
    }));
    await reviewer.post(`/v1/reviews/${review.id}/decision`, { verdict: 'pass', rulings });

    const page = await bench.open(reviewer, '/insights');
    await sees(row(page, '确有依据'), '100%');
    expect((await downloaded(page, page.getByRole('link', { name: '导出评测用例' }))).toString()).toContain(
      text,
    );

    await page.getByRole('tab', { name: '存量复审' }).click();
    await press(page, '发起复审');
    await page.getByLabel('法规基准日').fill('2026-09-30');
    await page.getByLabel('审查深度').selectOption('rules');
    await press(page, '开始复审');
    await sees(page, '1 件新增违规');
    await sees(row(page, '低门槛'), /金融产品网络营销管理办法.*2026-09-30/);
    await expectSound(page);
  });

  test('an admin changes a role, a severity and her password, and uploads sheets and terms', async () => {
    const her = await bench.person('admin', 'zhou');
    const { body: product } = await her.post('/v1/products', { name: '安心医疗', kind: 'health' });
    await bench.person('submitter', 'qian');
    const page = await bench.open(her, '/admin');
    async function upload(opener, name, content) {
      await opener;
      await attach(dialogOf(page), name, content);
      await press(dialogOf(page), '上传');
      await dialogOf(page).waitFor({ state: 'detached' });
    }

    await press(row(page, 'qian'), '更改角色');
    await dialogOf(page).getByLabel('角色').selectOption('reviewer');
    await press(page, '保存');
    await sees(row(page, 'qian'), '审核员');

    await page.getByRole('tab', { name: '个人记录' }).click();
    await upload(press(page, '上传表格'), '培训.csv', 'username,学时\nqian,8');
    await sees(row(page, '培训'), '学时');

    await visit(page, '产品');
    await upload(press(row(page, product.name), '上传条款'), '条款.txt', '第一条 等待期为90天。');
    await sees(row(page, product.name), '条款.txt');

    await visit(page, '规则与法规');
    await page.getByRole('tab', { name: '内部规定' }).click();
    await upload(press(page, '上传表格'), '禁用词.csv', '禁用词\n钱生钱');
    await row(page, '钱生钱').waitFor();
    await press(page, '调整严重程度');
    await dialogOf(page).getByRole('combobox', { name: '规则' }).selectOption('must-buy');
    await press(page, '保存');
    await page.getByRole('button', { name: '恢复' }).waitFor();
    expect((await her.get('/v1/house-rules')).body.severities).toEqual({ 'must-buy': 'high' });

    const password = '另一句同样很长的新口令啊啊';
    await page.getByRole('button', { name: /zhou.*管理员/ }).click();
    await page.getByRole('menuitem', { name: '修改密码' }).click();
    await page.getByLabel('当前密码').fill(PASSWORD);
    await page.getByLabel('新密码').fill(password);
    await page.getByLabel('再次输入').fill(password);
    await press(page, '保存');
    await sees(page, '密码已修改');
    expect((await bench.service.as(null).post('/v1/session', { username: 'zhou', password })).status).toBe(
      200,
    );
    await press(page, '恢复');
    await press(dialogOf(page), '恢复');
    await sees(page, '没有调整');
  });

  test('every other page is accessible, and fits a phone', async () => {
    const page = await bench.open(admin, '/', PHONE);
    const sections = { 审查队列: 0, 批量审查: 0, 问答: 0, 产品: 0, 规则与法规: 5, 复盘: 2, 管理: 4 };
    for (const [section, tabs] of Object.entries(sections)) {
      await press(page, '菜单');
      await visit(page, section);
      await page.getByRole('heading', { level: 1, name: section }).waitFor();
      expect(await page.getByRole('tab').count()).toBe(tabs);
      if (tabs === 0) await expectSound(page);
      for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        await expectSound(page);
      }
      expect(await page.getByRole('main').getByRole('alert').count()).toBe(0);
    }
  });
});
