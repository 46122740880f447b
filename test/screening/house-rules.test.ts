import { readFileSync } from 'node:fs';
import { houseRulesCsv, readHouseRules } from '../../src/documents/house-rules.js';
import { groundsOf } from '../../src/domain/finding.js';
import { HouseRulesDraft, NO_HOUSE_RULES } from '../../src/domain/house-rules.js';
import { acceptHouseRules, withHouseRules } from '../../src/knowledge/library-house.js';
import { loadLibrary, PACKAGED_KNOWLEDGE } from '../../src/knowledge/library.js';
import { flagged, folderOf, library, quotesIn, screen } from './support.js';

const having = (draft, ours = library) =>
  withHouseRules(ours, acceptHouseRules(HouseRulesDraft.parse(draft), ours));
const sheet = (text) => readHouseRules({ name: 'words.csv', bytes: Buffer.from(text) }, library);

describe('a banned word', () => {
  const rules = having({
    rules: [
      { words: ['爆款', 'AI', '3-5倍', '稳赚'], basis: '《品牌手册》第4条' },
      { words: ['青山人寿'], anyContext: true },
      { words: ['养老无忧'], products: ['insurance'], unless: ['养老无忧卡'] },
      { notice: ['理性借贷，量入为出。'], products: ['loan'] },
    ],
  });

  test("is marked as the firm's and cites no law", () => {
    const [finding] = flagged('年度爆 款来了', {}, rules);
    expect(finding).toMatchObject({
      quote: '爆 款',
      category: 'house-rule',
      severity: 'medium',
      citations: [],
    });
    expect(groundsOf(finding)).toEqual(['本机构规定（非法律法规）：《品牌手册》第4条']);
  });

  test('is taken literally, and as a whole word', () => {
    expect(quotesIn('ai选基，效率高3-5倍', {}, rules)).toEqual(['ai', '3-5倍']);
    expect(quotesIn('请发email给我，效率高35倍', {}, rules)).toEqual([]);
  });

  test('may be denied, unless the firm bans it in any context', () => {
    expect(quotesIn('这不是爆款，也不是青山人寿的产品', {}, rules)).toEqual(['青山人寿']);
  });

  test('keeps to its products and exceptions', () => {
    const banned = (text) => flagged(text, {}, rules).some(({ house }) => house);
    expect(banned('这份年金险让您养老无忧')).toBe(true);
    expect(banned('这只基金让您养老无忧')).toBe(false);
    expect(banned('年金险可用养老无忧卡交费')).toBe(false);
  });

  test('never takes the place of a breach of law', () => {
    const ids = flagged('这款理财稳赚不赔', {}, rules).map(({ ruleId }) => ruleId);
    expect(ids).toEqual(['sure-profit', expect.stringMatching(/^house-/)]);
  });

  test('a required sentence is found however it is punctuated', () => {
    const lacks = (text) => screen(text, {}, rules).findings.some(({ house }) => house);
    expect(lacks('消费贷开放申请。')).toBe(true);
    expect(lacks('消费贷开放申请。理性借贷 量入为出')).toBe(false);
  });
});

test("a changed severity keeps the articles, and says that it is the firm's", () => {
  const rules = having({ severities: { 'final-interpretation': 'high' } });
  const [finding] = flagged('最终解释权归本行所有', {}, rules);
  expect(finding).toMatchObject({ severity: 'high', house: { sets: 'severity' } });
  expect(groundsOf(finding)).toEqual(['严重程度由本机构设定', expect.stringContaining('第26条')]);
  expect(rules.version).not.toBe(library.version);
  expect(flagged('最终解释权归本行所有')).toEqual([]);
});

test("an upgrade that takes a house rule's name, or drops a rule whose severity was changed, breaks nothing", () => {
  const draft = { rules: [{ id: 'hype', words: ['爆款'] }], severities: { 'must-buy': 'low' } };
  const stored = acceptHouseRules(HouseRulesDraft.parse(draft), library);
  const upgraded = {
    ...library,
    rules: library.rules.map((rule) => (rule.id === 'must-buy' ? { ...rule, id: 'hype' } : rule)),
  };
  const findings = flagged('爆款，养老首选', {}, withHouseRules(upgraded, stored));
  expect(findings.map(({ ruleId }) => ruleId)).toEqual(['house-hype', 'hype']);
});

test("the firm's folder adds rules, words and severities", () => {
  const rules = loadLibrary([
    PACKAGED_KNOWLEDGE,
    folderOf({
      'rules/brand.yaml': 'rules:\n  - id: hype\n    patterns: [$hype ~2 $offering]',
      'words.yaml': 'hype: [爆款|网红]\ngift: [平衡车]',
      'severities.yaml': 'must-buy: high',
    }),
  ]);
  expect(flagged('网红级保险，养老首选，本月投保的送平衡车', {}, rules)).toMatchObject([
    { ruleId: 'house-hype', house: { sets: 'rule' } },
    { ruleId: 'must-buy', severity: 'high', house: { sets: 'severity' } },
    { ruleId: 'gift-for-buying', house: null },
  ]);
});

describe('patterns cannot hang the screening', () => {
  test('costly ones end it with an error, and not with a pass', () => {
    const patterns = Array.from({ length: 50 }, (_, index) => `${'的 ~40 '.repeat(100)}的|${index}`);
    expect(() => screen('的'.repeat(20_000), {}, having({ rules: [{ patterns }] }))).toThrow(
      expect.objectContaining({ code: 'rules_too_costly' }),
    );
  });

  test('the longest list of words is well within the allowance', () => {
    const word = (index) =>
      String.fromCharCode(0x5000 + (index % 100), 0x6000 + Math.floor(index / 100), 0x7000);
    const rules = having({ rules: Array.from({ length: 5000 }, (_, index) => ({ words: [word(index)] })) });
    expect(quotesIn(`${'好。'.repeat(20_000)}${word(4321)}`, {}, rules)).toEqual([word(4321)]);
  });
});

describe('a spreadsheet', () => {
  test('is read as people keep one', async () => {
    const { rules } = await sheet(
      '本行禁用词清单;;;\n\n序号;敏感词 ;风险等级;产品\n1;爆款，神器 王炸;HIGH;全部\n2;;;\n3;年入3,000万;低;寿险/基金\n4;爆款，神器 王炸;高;\n',
    );
    expect(rules).toMatchObject([
      { words: ['爆款', '神器', '王炸'], severity: 'high' },
      { words: ['年入3,000万'], severity: 'low', products: ['life', 'fund'] },
    ]);
  });

  test('gives a rule the same id wherever its row stands', async () => {
    const [before, after] = [await sheet('禁用词\n爆款'), await sheet('禁用词,严重程度\n神器,\n爆款,高')];
    expect(after.rules[1].id).toBe(before.rules[0].id);
  });

  test('comes back unchanged from its export, in which no cell is a formula', async () => {
    const example = await sheet(readFileSync(new URL('../../examples/house-rules.csv', import.meta.url)));
    const extra = { words: ['神器'], title: '=1+1', patterns: ['闭眼 ~2 买|入', '冲 鸭'], anyContext: true };
    const content = acceptHouseRules({ ...example, rules: [...example.rules, extra] }, library);
    const csv = houseRulesCsv({ ...NO_HOUSE_RULES, ...content }, library);
    expect(csv).toContain(`"'=1+1"`);
    expect(await sheet(csv)).toEqual(content);
  });

  test.each([
    ['禁用词,严重程度\n爆款,高\n神器,很高', /row 3, 严重程度: "很高" is not one of 高, 中, 建议/],
    ['禁用词,适用产品\n爆款,期货', /row 2, 适用产品: "期货"/],
    ['句式\n(a+)*b', /row 2, 句式: .*regular expression/],
    ['规则编号,严重程度\nno-such-rule,高', /row 2, 规则编号: We have no rule no-such-rule/],
    ['禁用词,严重程度\n爆款,高\n爆款,中', /row 3, 禁用词: The same as row 2/],
    ['禁用词,说明\n,忘了填词', /row 2, 禁用词: Give words/],
    ['禁用词\n', /no rules/],
    ['姓名,电话\n甲,1', /no 禁用词/],
  ])('is refused with the cause: %j', async (text, cause) => {
    await expect(sheet(text)).rejects.toThrow(cause);
  });
});
