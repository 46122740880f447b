import fc from 'fast-check';
import { ruleApplies, ruleKind } from '../../src/domain/rule.js';
import { createRetriever } from '../../src/knowledge/retriever.js';
import { rulesForCopy } from '../../src/knowledge/rules-for-copy.js';
import { sourcesForQuestion } from '../../src/knowledge/sources-for-question.js';
import { HANDBOOK, library, memorySource, scope } from './fixtures.js';

const source = memorySource();
source.add('手册.md', HANDBOOK);
source.add('香港.md', '# 香港分公司须知\n\n在香港派发的分红保单折页，须附当地的利益说明文件。');
const retriever = createRetriever({ source });

const ask = (question, asOf = scope.asOf) =>
  sourcesForQuestion(retriever, { question, library, scope: { ...scope, asOf } });
const idsFor = async (...asked) => (await ask(...asked)).map(({ id }) => id);

describe('the sources for a question', () => {
  test.each([
    ['百万医疗险的广告讲续保时要避开哪些词？', 'short-term-health-notice-2021#3'],
    ['海报用国旗违反广告法哪一条', 'advertising-law-2021#9'],
    ['我们行的消保培训多久办一次', 'pboc-financial-consumer-protection-2020#10'],
    ['客户借十万，我们先把利息扣掉再打款，这样操作有毛病没', 'bank-insurance-consumer-protection-2022#28'],
    ['理财销售的档案得留几年', 'wealth-product-sales-2021#23'],
    ['抽奖的大奖是日本游，最高能值多少钱？', 'anti-unfair-competition-law-2025#11'],
    ['按《网络营销管理办法》，弹窗要能一键关闭吗', 'financial-product-online-marketing-2026#14'],
  ])('%s', async (question, article) => {
    expect(await idsFor(question)).toContain(article);
  });

  test.each([
    ['广告法第九条说了什么', 'advertising-law-2021#9'],
    ['《保险法》第116条', 'insurance-law-2015#116'],
    ['消费者权益保护法实施条例第二十四条', 'consumer-protection-regulation-2024#24'],
  ])('%s gets that article first, while it is in force', async (question, article) => {
    expect((await idsFor(question))[0]).toBe(article);
    expect(await idsFor(question, '2010-01-01')).not.toContain(article);
  });

  test('a definition comes from the glossary', async () => {
    expect(await ask('什么是现金价值？')).toContainEqual(
      expect.objectContaining({ kind: 'term', title: '现金价值' }),
    );
  });

  test.each([
    ['海报要怎么走审批？', '宣传物料送审'],
    ['我们公司出差住宿一晚能报多少？', '差旅'],
    ['在香港发分红保单的折页有什么要求', '香港分公司须知'],
  ])('the firm’s files answer %s', async (question, heading) => {
    expect((await ask(question)).map(({ title }) => title)).toContainEqual(expect.stringContaining(heading));
  });

  test.each([
    ['another country', '在韩国做基金广告要写风险提示吗'],
    ['a regulation that does not exist', '《理财直播十条禁令》允许主播推荐产品吗'],
    ['an article that does not exist', '广告法第九十九条'],
    ['a law that is not held', '民法典对格式条款是怎么规定的'],
    ['the firm’s own figures', '我行理财产品的管理费是多少'],
    ['terms of employment', '没休完的年假能折成钱吗'],
    ['a tax', '代理人的个税怎么算'],
    ['today’s market', '这个月万能险的结算利率是多少'],
    ['a figure that no article gives', '保险经纪人的佣金是几个点'],
  ])('there are none for %s', async (_, question) => {
    expect(await ask(question)).toEqual([]);
  });

  test('a rule’s example leads to the article that the rule cites', async () => {
    const [first] = library.rules;
    const citations = [{ regulation: 'advertising-law-2021', article: 42, summary: '户外广告' }];
    const examples = { violating: ['骑着骆驼撒金币'], lawful: ['如实介绍'] };
    const rules = [{ ...first, products: undefined, channels: undefined, citations, examples }];
    const question = '能说“骑着骆驼撒金币”吗';
    const found = await sourcesForQuestion(retriever, {
      question,
      library: { ...library, version: 'camel', rules },
      scope,
    });
    expect(found.map(({ id }) => id)).toEqual(expect.arrayContaining([first.id, 'advertising-law-2021#42']));
  });

  test('whatever is asked, there are at most five, and none twice', async () => {
    const piece = fc.oneof(
      fc.constantFrom('保本', '广告法', '第九条', '吗', '《', '》', '退保'),
      fc.string({ unit: 'binary' }),
    );
    const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
      const found = await idsFor(pieces.join(''));
      expect(found).toEqual([...new Set(found)].slice(0, 5));
    });
    await fc.assert(property, { seed: 5, numRuns: 60 });
  });
});

describe('the rules for a piece of copy', () => {
  const rulesFor = async (text, claims = [], product = null) => {
    const found = await rulesForCopy(retriever, {
      text,
      claims,
      library,
      scope: { ...scope, product },
      limit: 8,
    });
    return found.map(({ id }) => library.rules.find((rule) => rule.id === id));
  };
  const categories = (rules) => rules.map(({ category }) => category);

  test('one bad line in a long text gets its rule', async () => {
    const filler = '本周六上午，支行在社区广场举办健步走活动，欢迎居民参加。'.repeat(40);
    expect(categories(await rulesFor(`${filler}投保时病史不用写。${filler}`))).toContain(
      'disclosure-evasion',
    );
  });

  test('a claim brings a rule that the words alone would not', async () => {
    expect(await rulesFor('🎁🎁🎁')).toEqual([]);
    expect(categories(await rulesFor('🎁🎁🎁', ['投保赠送礼品']))).toContain('improper-inducement');
  });

  test('they fit the limit, apply to the product, span categories and hold no notice', async () => {
    const rules = await rulesFor('年化利率全网最低，不看征信，秒到账，学生也能借，名额有限！', [], 'loan');
    expect(rules).toHaveLength(8);
    expect(new Set(categories(rules)).size).toBeGreaterThan(4);
    const fits = (rule) =>
      ruleApplies(rule, library, { ...scope, product: 'loan' }) && ruleKind(rule) !== 'notice';
    expect(rules.filter(fits)).toEqual(rules);
  });
});
