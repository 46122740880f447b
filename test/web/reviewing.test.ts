import { call } from '../support/model.js';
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

const AD = '😀这款年金保险收益比银行存款高，保本保息。\r\n全网第一，邻居都买了，邻居都买了。';
const CLEAN = '本行网点元旦期间照常营业。';

let submitter, reviewer, colleague;
beforeAll(async () => {
  submitter = await bench.person('submitter', 'li');
  reviewer = await bench.person('reviewer', 'wang');
  colleague = await bench.person('reviewer', 'zhao');
});

const byRules = (text, more = {}) => submitter.review({ text, depth: 'rules', excerpt: true, ...more });
const stored = async ({ id }) => (await reviewer.get(`/v1/reviews/${id}`)).body;
const conclusion = (page) => page.getByRole('region', { name: '系统结论' });
const signature = (page) => page.getByRole('region', { name: '审核结论' });
const current = (page) => page.locator('article[aria-current=true]');

async function openReview(person, { id }, viewport) {
  const page = await bench.open(person, `/reviews/${id}`, viewport);
  await conclusion(page).waitFor();
  return page;
}

/** Opens a dialog by its key, and waits for it to take the focus. */
async function summon(page, key) {
  await page.keyboard.press(key);
  await dialogOf(page).locator(':focus').waitFor();
}

async function confirm(page) {
  await page.keyboard.press('Control+Enter');
  await dialogOf(page).waitFor({ state: 'detached' });
}

describe('submitting', () => {
  test('hits are underlined as she types, thinking streams, and the result links copy to findings', async () => {
    const text = `这款年金保险收益比银行存款高，保本保息。${HOSTILE}邻居都买了。`;
    const rewrite = `这款年金保险提供长期保障。${HOSTILE}`;
    let release;
    const held = new Promise((resolve) => (release = resolve));
    bench.model.play({
      analyse: () => ({ reasoning: `先想想${HOSTILE}`, ...call('submit_analysis', { refuse: false }) }),
      plan: () =>
        held.then(() =>
          call('submit_review', {
            findings: [{ quote: '邻居都买了', explanation: `可疑${HOSTILE}` }],
            rewrite,
          }),
        ),
    });
    const page = await bench.open(submitter, '/');
    await page.getByRole('textbox', { name: '文案' }).waitFor();
    await page.keyboard.insertText(text);
    await page.locator('.cm-lintRange', { hasText: '保本保息' }).waitFor();
    await expectSound(page);
    await page.keyboard.press('Control+Enter');

    await sees(page, `先想想${HOSTILE}`);
    await sees(page, '未经核实');
    await sees(conclusion(page), '审查中');
    await expectSound(page);
    release();

    await sees(conclusion(page), '不通过');
    await sees(conclusion(page), '语义已审');
    expect(await page.getByText('先想想').count()).toBe(0);
    expect(await page.getByRole('group', { name: '文案' }).textContent()).toBe(text);
    await sees(page, `可疑${HOSTILE}`);
    expect(await page.getByRole('button', { name: '签署' }).count()).toBe(0);

    await page.locator('mark', { hasText: '保本保息' }).click();
    await sees(current(page), '保本保息');
    await page
      .getByRole('article')
      .first()
      .getByText(/《.+》第\d+条/)
      .first()
      .click();
    await sees(current(page), '非原文');
    expect(await page.locator('mark[data-active]').textContent()).toBe('比银行存款高');
    await expectSound(page);

    await page.getByRole('tab', { name: '参考改写' }).click();
    await page.locator('del').first().waitFor();
    expect((await page.locator('.diff > :not(del)').allTextContents()).join('')).toBe(rewrite);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await press(page, '复制改写稿');
    await sees(page, '已复制');
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe(rewrite);
  });

  test('a pass by rules alone never reads 通过, in either language', async () => {
    const page = await openReview(submitter, await byRules(CLEAN));
    await sees(conclusion(page), '未命中规则（未审语义）');
    expect(await page.getByRole('main').innerText()).not.toContain('通过');

    await page.getByRole('button', { name: /li.*送审人/ }).click();
    await page.getByRole('menuitem', { name: 'English' }).click();
    await sees(page, 'No rule hit (meaning not checked)');
    await page.goto('/reviews?verdict=pass');
    await sees(page.getByRole('row'), 'No rule hit (meaning not checked)');
    expect(await page.locator('html').getAttribute('lang')).toBe('en');
  });

  test('a file is refused with its reason, or reviewed with what was unread made plain', async () => {
    const page = await bench.open(submitter, '/');
    await page.getByLabel('审查深度').selectOption('rules');
    await attach(page, '旧稿.doc', 'x');
    await press(page, '提交审查');
    await sees(page.getByRole('alert'), '另存为');

    await press(page, '移除 旧稿.doc');
    await attach(page, `${HOSTILE}.html`, `<p>${CLEAN}</p><img src="poster.png">`);
    await press(page, '提交审查');
    await sees(page.getByRole('heading', { level: 1 }), `${HOSTILE}.html`);
    await sees(conclusion(page), '需人工复核');
    await sees(conclusion(page), '有内容未能读取');
    await expectSound(page);
  });

  test('a failed review has no verdict and is offered no pass, until it is replayed', async () => {
    bench.model.play({ plan: () => ({ status: 400 }) });
    const page = await openReview(reviewer, await submitter.review({ text: CLEAN }));
    await sees(conclusion(page), '审查失败（无结论）');
    await sees(page.getByRole('alert'), '不得视为通过');
    await expectSound(page);
    await summon(page, 's');
    expect(await page.getByRole('radio', { checked: true }).count()).toBe(0);
    await page.keyboard.press('Escape');

    bench.model.play();
    await press(page, '从失败处重试');
    await sees(conclusion(page), /^通过$/);
  });

  test('a resubmission shows what was fixed, what is new, and the diff', async () => {
    const page = await openReview(submitter, await byRules('年金保险保本保息。收益比银行存款高。'));
    await page.getByRole('link', { name: '修改后重审' }).click();
    await page.getByRole('textbox', { name: '文案' }).fill('年金保险全网第一。收益比银行存款高。');
    await page.getByLabel('审查深度').selectOption('rules');
    await press(page, '提交审查');

    await sees(page, '已改正 1 · 仍存在 1 · 新出现 1');
    await sees(page.getByRole('article').filter({ hasText: '新出现' }), '全网第一');
    await page.getByRole('tab', { name: '与前一稿对比' }).click();
    await sees(page.locator('del'), '保本保息');
    await sees(page.locator('ins'), '全网第一');
    await expectSound(page);
  });

  test('copy can be resubmitted after the product that it was held against is deleted', async () => {
    const { body: product } = await reviewer.post('/v1/products', {
      name: '岁岁丰',
      kind: 'life',
      facts: {},
    });
    const earlier = await byRules(CLEAN, { productId: product.id });
    await reviewer.send('DELETE', `/v1/products/${product.id}`);
    const page = await bench.open(submitter, `/reviews/${earlier.id}/revise`);
    await page.getByLabel('审查深度').selectOption('rules');

    const [response] = await Promise.all([page.waitForResponse('**/v1/reviews'), press(page, '提交审查')]);
    expect(response.status()).toBe(202);
  });
});

describe('deciding', () => {
  test('by keyboard alone she accepts, edits, dismisses, adds, signs and moves on', async () => {
    const review = await byRules(AD);
    const next = await byRules(CLEAN);
    const page = await openReview(reviewer, review);
    const { keyboard } = page;
    await sees(page, '已处理 0 / 3');

    await keyboard.press('a');
    await sees(page, '已处理 1 / 3');
    await summon(page, 'e');
    await keyboard.press('Control+a');
    await keyboard.insertText('合同没有这项保证');
    await confirm(page);
    await summon(page, 'd');
    await keyboard.press('Control+Enter');
    await expectSound(page);
    expect(await dialogOf(page).getByRole('button', { name: '不采纳' }).isDisabled()).toBe(true);
    await keyboard.insertText(`有排名依据${HOSTILE}`);
    await confirm(page);

    await page.reload();
    await sees(page, '已处理 3 / 3');
    await summon(page, 'n');
    await keyboard.insertText('邻居都买了');
    for (const key of ['Tab', 'ArrowDown', 'Tab', 'ArrowDown', 'Tab', 'Tab']) await keyboard.press(key);
    await keyboard.insertText('从众诱导');
    await expectSound(page);
    await confirm(page);

    await summon(page, 's');
    await keyboard.press('ArrowLeft');
    await sees(dialogOf(page), '语义未审');
    await expectSound(page);
    await confirm(page);
    await sees(signature(page), '修改后通过');
    await sees(conclusion(page), '不通过');
    await expectSound(page);

    const [first, second, third] = review.findings.map(({ id }) => id);
    expect((await stored(review)).decision).toMatchObject({
      verdict: 'revise',
      reviewer: 'wang',
      rulings: [
        { findingId: first, action: 'accepted' },
        { findingId: second, action: 'edited', explanation: '合同没有这项保证' },
        { findingId: third, action: 'dismissed', reason: `有排名依据${HOSTILE}` },
      ],
      added: [{ quote: '邻居都买了', start: AD.lastIndexOf('邻居'), explanation: '从众诱导' }],
    });
    const opinion = await downloaded(page, page.getByRole('link', { name: '意见书' }));
    expect(opinion.subarray(0, 2).toString()).toBe('PK');

    await keyboard.press('g');
    await page.waitForURL(`**/reviews/${next.id}`);
  });

  test('words selected in the copy become a finding at their own offsets, and precedents are shown', async () => {
    const earlier = await byRules('本产品全网第一。');
    const rulings = [{ findingId: earlier.findings[0].id, action: 'dismissed', reason: '附有第三方排名' }];
    await colleague.post(`/v1/reviews/${earlier.id}/decision`, { verdict: 'pass', rulings });
    const review = await byRules(AD);
    const page = await openReview(reviewer, review);
    await page.getByRole('article').last().getByText('本机构先例').click();
    await sees(page, '附有第三方排名');

    await page.getByRole('group', { name: '文案' }).evaluate((copy) => {
      const words = copy.lastChild.lastChild;
      copy.ownerDocument.getSelection().setBaseAndExtent(words, 7, words, 12);
    });
    await press(page, '补充问题');
    await dialogOf(page).getByLabel('类别').selectOption('false-urgency');
    await dialogOf(page).getByLabel('问题说明').fill('从众诱导');
    await press(dialogOf(page), '添加');
    await press(page, '签署');
    await sees(dialogOf(page), '还有 3 项未逐项处理');
    await press(dialogOf(page), '签署');
    await signature(page).waitFor();

    const { added } = (await stored(review)).decision;
    expect(added).toMatchObject([{ quote: '邻居都买了', start: AD.lastIndexOf('邻居') }]);
  });

  test('when a colleague signs first she is told, and supersedes only by saying so', async () => {
    const review = await byRules(AD);
    const page = await openReview(reviewer, review, PHONE);
    await summon(page, 's');
    const { body: theirs } = await colleague.post(`/v1/reviews/${review.id}/decision`, {
      verdict: 'pass',
      opinion: '可以发',
    });
    await press(dialogOf(page), '签署');
    await sees(dialogOf(page), 'zhao 已先行签署：通过');
    await expectSound(page);
    expect((await stored(review)).decision.id).toBe(theirs.id);

    await page.getByLabel('以我的结论取代').check();
    await press(dialogOf(page), '签署');
    await sees(signature(page), '不通过');
    await page.getByText('已被取代的结论').click();
    await sees(signature(page), '可以发');
    expect((await stored(review)).decision).toMatchObject({ reviewer: 'wang', supersedes: theirs.id });
  });

  test('her own submission is not hers to sign', async () => {
    const page = await openReview(reviewer, await reviewer.review({ text: AD, depth: 'rules' }));
    await sees(page, '须由另一位审核员签署');
    await page.keyboard.press('s');
    expect(await page.getByRole('button', { name: /^(签署|采纳)$/ }).count()).toBe(0);
  });

  test('copy at the length limit is shown whole, with its findings a page at a time', async () => {
    const text = `${'保障内容以合同为准，请仔细阅读条款。'.repeat(55)}保本保息。\n`
      .repeat(201)
      .slice(0, 200_000);
    const page = await openReview(reviewer, await byRules(text));
    expect(await page.getByRole('group', { name: '文案' }).textContent()).toBe(text);
    expect(await page.locator('article').count()).toBe(20);

    await press(page, '下一页');
    await page.keyboard.press('j');
    await sees(current(page), /^22$/);
    await eventually(async () => {
      const [mark, frame] = [
        await page.locator('mark[data-active]').boundingBox(),
        await page.locator('.copy').boundingBox(),
      ];
      return mark.y >= frame.y && mark.y + mark.height <= frame.y + frame.height;
    }, 20);
  });
});
