import fc from 'fast-check';
import { screenAgainstTerms } from '../../src/knowledge/against-terms.js';
import { claimsIn } from '../../src/knowledge/claims.js';
import { loadLibrary } from '../../src/knowledge/library.js';

const library = loadLibrary();
const asOf = '2026-10-01';

const FACTS = {
  guaranteedRate: 1.75,
  guaranteedRenewalYears: 20,
  waitingDays: 90,
  deductible: 10_000,
  fees: [
    { name: '管理费', percent: 0.5 },
    { name: '申购费', percent: 0 },
  ],
  annualRate: { min: 7.2, max: 24 },
  riskLevel: 3,
  withdrawalDate: '2026-10-31',
};

const screened = (text, kind, facts, excerpt = true) =>
  screenAgainstTerms(library, { text, asOf, excerpt }, { name: '松禾安康', kind, facts }).findings;
const quotes = (findings) => findings.map(({ quote }) => quote);

describe('a claim is held against the facts', () => {
  test.each([
    ['下有 3% 保证收益托底', '3% 保证收益', 'contradicted'],
    ['保證利率１.７５％', '保證利率１.７５％', 'confirmed'],
    ['保底利率高达百分之三点五', '保底利率高达百分之三点五', 'contradicted'],
    ['最低保证利率为1.75%', '最低保证利率为1.75%', 'confirmed'],
    ['终身锁定3.0%复利', '终身锁定3.0%复利', 'contradicted'],
    ['保证续保20年', '保证续保20年', 'confirmed'],
    ['二十年保证续保', '二十年保证续保', 'confirmed'],
    ['保证续保期间长达30年', '保证续保期间长达30年', 'contradicted'],
    ['终身保证续保', '终身保证续保', 'contradicted'],
    ['保证续保至99岁', '保证续保至99岁', 'unchecked'],
    ['等待期仅30天', '等待期仅30天', 'contradicted'],
    ['等待期：3个月', '等待期：3个月', 'confirmed'],
    ['没有等待期，今天买明天保', '没有等待期', 'contradicted'],
    ['意外无等待期', '无等待期', 'unchecked'],
    ['0免赔', '0免赔', 'contradicted'],
    ['年免赔额1万元', '免赔额1万元', 'confirmed'],
    ['免赔额10,000元', '免赔额10,000元', 'confirmed'],
    ['重疾0免赔', '0免赔', 'unchecked'],
    ['免管理费', '免管理费', 'contradicted'],
    ['管理费率仅0.5%', '管理费率仅0.5%', 'confirmed'],
    ['0申购费', '0申购费', 'confirmed'],
    ['不收任何费用', '不收任何费用', 'contradicted'],
    ['免年费', '免年费', 'unchecked'],
    ['年化利率低至3.6%', '年化利率低至3.6%', 'contradicted'],
    ['年化利率7.2%起', '年化利率7.2%', 'confirmed'],
    ['年化利率（单利）7.2%-24%', '年化利率（单利）7.2%-24%', 'confirmed'],
    ['年化利率7.2-18%', '年化利率7.2-18%', 'contradicted'],
    ['年化利率7.2%', '年化利率7.2%', 'unchecked'],
    ['这是一款低风险理财', '低风险', 'contradicted'],
    ['风险等级R3', 'R3', 'confirmed'],
    ['将于10月31日停售', '将于10月31日停售', 'confirmed'],
    ['10月15日正式下架', '10月15日正式下架', 'contradicted'],
    ['本产品即将停售', '即将停售', 'confirmed'],
    ['今晚就要停售', '就要停售', 'unchecked'],
  ])('%s', (text, quote, status) => {
    expect(claimsIn(library, { text, asOf }, FACTS)).toMatchObject([{ quote, status }]);
  });

  test.each([
    '本产品不保证续保',
    '不会马上停售',
    '并非低风险产品',
    '帮您降低风险',
    '100%保证收益',
    '如果即将停售会公告',
  ])('%s is no claim', (text) => expect(claimsIn(library, { text, asOf }, FACTS)).toEqual([]));

  test('figures that a space divides are not run together', () => {
    const claims = claimsIn(library, { text: '风险等级R3 1万免赔', asOf }, FACTS);
    expect(claims.map(({ status }) => status)).toEqual(['confirmed', 'confirmed']);
  });

  test('every claim quotes the copy, and none is settled without facts', () => {
    const piece = fc.constantFrom(
      '保证续保',
      '20年',
      '等待期',
      '３０天',
      '😀',
      '\r\n',
      '0',
      '免赔',
      ' ',
      'R2',
      '不',
      '，',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
        const text = pieces.join('');
        for (const { quote, start, end, status } of claimsIn(library, { text, asOf }))
          expect([quote, status]).toEqual([text.slice(start, end), 'unchecked']);
      }),
      { seed: 8 },
    );
  });
});

describe('the findings', () => {
  test('a false figure is a mismatch that quotes both sides, beside the promise itself', () => {
    const findings = screened('下有3%保证收益托底', 'participating', FACTS);
    const mismatch = findings.find(({ category }) => category === 'fact-mismatch');
    expect(mismatch).toMatchObject({ quote: '3%保证收益', severity: 'high' });
    expect(mismatch.explanation).toMatch(/3%保证收益.*1\.75%/);
    expect(mismatch.citations).not.toEqual([]);
    expect(findings.map(({ category }) => category)).toContain('return-promise');
  });

  test.each([
    ['1.75%保证收益', 'participating'],
    ['这款医疗险保证续保', 'health'],
    ['本产品即将停售', 'life'],
  ])('%s is flagged until the terms bear it out', (text, kind) => {
    expect(screened(text, kind, {})).not.toEqual([]);
    expect(screened(text, kind, FACTS)).toEqual([]);
  });

  test('a true claim excuses nothing beside it', () => {
    expect(quotes(screened('1.75%保证收益稳赚不赔', 'life', FACTS))).toEqual(['稳赚不赔']);
    expect(quotes(screened('保证利率1.75%，另外保证收益翻倍', 'life', FACTS)).join()).toContain('保证收益');
  });

  test('a withdrawal that is already past is not borne out', () => {
    const findings = screened('即将停售', 'life', { withdrawalDate: '2026-09-01' });
    expect(findings.map(({ category }) => category).sort()).toEqual(['fact-mismatch', 'false-urgency']);
  });
});
