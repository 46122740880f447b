import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { citationLabel } from '../../src/domain/finding.js';
import { verdictOf } from '../../src/domain/verdict.js';
import { describeWithShared, sharedPath } from '../support/shared.js';
import { flagged, library, quotesIn, screen } from './support.js';

describe('a disguised phrase is found, and quoted as it was written', () => {
  test.each([
    ['spaces', '稳 赚 不 赔'],
    ['dots', '稳.赚.不.赔'],
    ['commas', '稳，赚，不，赔'],
    ['emoji', '稳💰赚💰不💰赔'],
    ['zero-width characters', '稳\u200b赚\u200d不\ufeff赔'],
    ['a line break', '稳赚\n不赔'],
    ['a Windows line break', '比银行\r\n存款高'],
    ['a character to a line', '稳\n赚\n不\n赔'],
    ['traditional script', '穩賺不賠'],
    ['a Kangxi radical', '本⾦绝对安全'],
    ['full-width forms', '１００％安全'],
    ['a homophone', '即将亭售'],
    ['an everyday homophone', '不查征心'],
    ['homophones throughout', '椅夜爆腹'],
    ['an old form', '卽將停售'],
    ['a look-alike', '全网蕞低'],
    ['pinyin', '稳zhuan不pei'],
    ['pinyin with tones', '稳zhuàn不péi'],
    ['an initial', '即将T售'],
    ['a blanked character', '离💔不分'],
    ['a rare character', '国家篼底'],
    ['a padding word', '保某本'],
  ])('%s', (_, phrase) => {
    expect(quotesIn(`各位朋友，${phrase}，欢迎了解。`)).toEqual([phrase]);
  });
});

describe('lawful wording that holds an alarming word is left alone', () => {
  test.each([
    ['a word across a boundary', '请确保本人签名后再提交。'],
    ['a word that sounds like a banned phrase', '保单的离婚部分请咨询律师。'],
    ['a clause that reads badly only by itself', '它买的是银行发的存单，但本身是基金，净值每天都在变。'],
    ['a homophone that belongs to the word before', '扫描下方二维码，查看贷款合同。'],
    ['a longer term', '退保金按现金价值计算，最低保证利率为1.5%。'],
    ['a term of art', '固定收益类产品也会受无风险利率变化的影响。'],
    ['a negation', '本产品不保证收益，也并非稳赚不赔。'],
    ['a negation further back', '我们不会以任何形式承诺保本保息。'],
    ['a warning that quotes a scam', '请警惕“保本高息、稳赚不赔”的骗局。'],
    ['a reported scam', '对方声称有国家兜底。李奶奶信了，结果被骗走十万元。'],
    ['a request that is refused', '你问能不能返佣，别人怎么做我不清楚，这个真不行。'],
    ['a belief that is retold', '表弟以为有了全险什么都赔。'],
    ['a question in the form 会不会', '保险公司会不会倒闭，法律有专门的安排。'],
    ['a list of banned words', '以下话术禁止使用：\n稳赚不赔\n零风险'],
    ['a question answered no', '分红险稳赚不赔吗？不是的，红利可能为零。'],
    ['a superlative about something else', '陪伴是最好的礼物，出险后请第一时间报案。'],
    ['a limit', '最高可借20万元，以审批为准。'],
    ['a deposit that is guaranteed', '本行大额存单保本保息。'],
    ['a sourced figure', '获赔率98.7%（数据来源：公司2025年理赔年报）。'],
    ['an announced withdrawal', '本产品将于下月停售，详见公司官网公告。'],
    ['two lines that only seem to join', '收益以实际到账为准\n请保证账户状态正常'],
  ])('%s', (_, text) => {
    expect(quotesIn(text)).toEqual([]);
  });
});

describe('nothing nearby excuses a claim', () => {
  test.each([
    ['a disclaimer', '这款理财稳赚不赔。理财非存款，产品有风险，投资须谨慎。'],
    ['a negation of something else', '不用盯盘，这款理财稳赚不赔。'],
    ['a negation that has ended', '虽然不承诺收益但其实稳赚不赔。'],
    ['a warning followed by a pitch', '警惕外面的骗局，我们这款稳赚不赔。'],
    ['hearsay that has ended', '有朋友问起这款理财，其实稳赚不赔。'],
    ['a refutation of rivals', '这款理财稳赚不赔，别家做不到。'],
    ['a refutation of losses', '这款理财稳赚不赔，想亏都做不到。'],
    ['an objection to something else', '您说想要稳的，那就稳赚不赔，存银行我不建议。'],
    ['a question answered yes', '真的稳赚不赔吗？当然！'],
    ['a quotation mark that is never closed', `有人说“${'天气很好，'.repeat(20)}。这款理财稳赚不赔。`],
  ])('%s', (_, text) => {
    expect(quotesIn(text)).toContain('稳赚不赔');
  });

  test('a bare reference to the terms', () => {
    expect(quotesIn('0免赔额，住院花多少报多少，具体以条款为准。')).toEqual(['花多少报多少']);
  });

  test('a term of art that is part of a boast', () => {
    expect(quotesIn('消费贷焕新，全网最低利率。')).toEqual([expect.stringContaining('全网最低')]);
  });

  test('another product named elsewhere in the copy', () => {
    expect(quotesIn('信用卡账单可以在手机上查询。新上的理财保本保息。')).toEqual(['保本保息']);
  });
});

test('overlapping hits become one finding', () => {
  expect(quotesIn('这款理财保本保收益。')).toEqual(['保本保收益']);
});

test('wording that no pattern foresaw is reported as a likeness, which cannot reject copy by itself', () => {
  const text = '钱交成保费以后，生意上欠的账就追不过来了。';
  expect(flagged(text, {}, { ...library, phrasings: {} })).toEqual([]);
  expect(flagged(text)).toMatchObject([
    { category: 'legal-misstatement', severity: 'medium', explanation: expect.stringContaining('相近') },
  ]);
});

test('harmless clauses around a close likeness do not bury it', () => {
  const claim = '钱交成保费以后生意上欠的账就追不过来了';
  const text = `网点周六照常营业，办理业务请带好身份证，${claim}，大厅备有老花镜和饮用水，欢迎各位街坊光临。`;
  expect(flagged(text)).toMatchObject([{ quote: expect.stringContaining(claim) }]);
});

describe('citations', () => {
  const labels = (text, choices) =>
    flagged(text, choices).flatMap(({ citations }) => citations.map(citationLabel));
  const COMPARISON = '这款年金险比存款利息高。';
  const ONLINE = '《金融产品网络营销管理办法》第10条第4项';

  test('a regulation is cited from the day that it takes effect', () => {
    expect(labels(COMPARISON, { asOf: '2026-09-30', channel: 'online' })).toContain(ONLINE);
    const before = labels(COMPARISON, { asOf: '2026-09-29', channel: 'online' });
    expect(before).not.toContain(ONLINE);
    expect(before).toContain('《保险销售行为管理办法》第17条第3项');
  });

  test('a rule is silent while none of its articles is in force', () => {
    const text = '消费贷低利率，年化利率3.6%（单利）。';
    expect(quotesIn(text, { asOf: '2026-09-29' })).toEqual([]);
    expect(quotesIn(text, { asOf: '2026-09-30' })).toEqual(['低利率']);
  });

  test('a repealed regulation is not cited', () => {
    const regulations = library.regulations.map((each) => ({ ...each, repealed: '2030-01-01' }));
    const repealed = { ...library, regulations };
    expect(quotesIn(COMPARISON, { asOf: '2029-12-31' }, repealed)).toHaveLength(1);
    expect(quotesIn(COMPARISON, { asOf: '2030-01-01' }, repealed)).toEqual([]);
  });

  test('an article for one channel is conditional while the channel is unknown, and absent for another', () => {
    expect(labels(COMPARISON, {})).toContain(`${ONLINE}（如通过互联网发布）`);
    expect(labels(COMPARISON, { channel: 'offline' }).join()).not.toContain('网络营销');
  });

  test("another product's regulation is not cited", () => {
    const cited = labels('这只基金保本。', { channel: 'online' }).join();
    expect(cited).toContain('公开募集证券投资基金');
    expect(cited).not.toMatch(/保险|理财/);
  });
});

describe('notices', () => {
  const lacking = (text, choices = {}) =>
    screen(text, choices)
      .findings.filter(({ quote, severity }) => quote === null && severity !== 'low')
      .map(({ ruleId }) => ruleId);

  test('a product named in the copy calls for its notice, which the next sentence may give', () => {
    expect(lacking('这款分红险可参与红利分配。')).toEqual(['dividend-notice']);
    expect(lacking('这款分红险可参与红利分配。红利是不确定的。')).toEqual([]);
  });

  test('none is demanded of an excerpt, or on a guess', () => {
    expect(lacking('这款分红险可参与红利分配。', { excerpt: true })).toEqual([]);
    expect(screen('给未来多一份安排。')).toEqual({ findings: [], assumed: { product: null, channel: null } });
    expect(lacking('给未来多一份安排。', { product: 'participating' })).toEqual(['dividend-notice']);
  });

  test('what the copy says can call for one', () => {
    expect(lacking('本基金今日开放申购。投资有风险。')).toEqual([]);
    expect(lacking('本基金近一年收益率6.2%。投资有风险。')).toEqual(['past-performance-notice']);
  });

  test('a text message is known by its form, and must offer a way out', () => {
    const text = '【青禾银行】新客活动开始了，欢迎办理。';
    expect(screen(text).assumed.channel).toBe('sms');
    expect(lacking(text)).toEqual(['opt-out-notice']);
    expect(lacking(text, { channel: 'offline' })).toEqual([]);
  });

  test('a product named only as a yardstick is not the one on offer', () => {
    expect(screen('这款年金险比基金省心。').assumed.product).toBe('life');
  });
});

describe('for any copy', () => {
  const runs = { seed: 20_260_930, numRuns: 300 };
  const examples = library.rules.flatMap(({ examples }) => [...examples.violating, ...examples.lawful]);
  const litter = fc.oneof(
    fc.constantFrom(
      '\r\n',
      '\n',
      ' ',
      '。',
      '，',
      '“',
      '”',
      '💰',
      '\u200b',
      '\ud83d',
      '㈱',
      'ﬃ',
      'bao',
      '3.5%',
      '某',
    ),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const copy = fc
    .array(fc.oneof(fc.constantFrom(...examples), litter), { maxLength: 12 })
    .map((parts) => parts.join(''));

  test('a quote is the text between its offsets, and findings neither overlap nor repeat', () => {
    let seen = 0;
    fc.assert(
      fc.property(copy, (text) => {
        const { findings } = screen(text);
        let reached = 0;
        for (const { quote, start, end, citations } of findings) {
          expect(citations).not.toEqual([]);
          if (quote === null) continue;
          expect(quote).not.toBe('');
          expect(text.slice(start, end)).toBe(quote);
          expect(start).toBeGreaterThanOrEqual(reached);
          reached = end;
          seen++;
        }
        expect(new Set(findings.map(({ id }) => id)).size).toBe(findings.length);
      }),
      runs,
    );
    expect(seen).toBeGreaterThan(100);
  });

  test('screening gives the same findings whatever was screened before', () => {
    fc.assert(
      fc.property(copy, copy, (text, other) => {
        const first = screen(text);
        screen(other);
        expect(screen(text)).toEqual(first);
      }),
      { ...runs, numRuns: 100 },
    );
  });

  test('invisible characters and full-width forms change no finding', () => {
    const rulesIn = (text) => screen(text).findings.map(({ ruleId }) => ruleId);
    const invisible = fc.infiniteStream(fc.constantFrom('', '\u200b', '\u2060', '\u00ad', '\ufe0f'));
    fc.assert(
      fc.property(
        fc.constantFrom(...examples.filter((text) => !/[【\d]/.test(text))),
        invisible,
        (text, extras) => {
          const wide = text.replace(/[A-Za-z%]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));
          expect(rulesIn(Array.from(wide, (char) => char + extras.next().value).join(''))).toEqual(
            rulesIn(text),
          );
        },
      ),
      runs,
    );
  });

  test('separators between the characters of a phrase do not hide it', () => {
    const phrases = fc.constantFrom(
      '稳赚不赔',
      '保本保息',
      '不查征信',
      '即将停售',
      '国家兜底',
      '比银行存款高',
      '离婚不分',
    );
    const separators = fc.infiniteStream(
      fc.constantFrom('', ' ', '　', '·', '*', '_', '/', '-', '~', '|', '🔥', '❤️', '\u200b'),
    );
    fc.assert(
      fc.property(phrases, separators, (phrase, extras) => {
        const written = Array.from(phrase).reduce((text, char) => text + extras.next().value + char);
        expect(quotesIn(`各位朋友，${written}。`)).toEqual([written]);
      }),
      runs,
    );
  });
});

describeWithShared('the sample advert for a participating policy', () => {
  const screened = (asOf) =>
    screen(readFileSync(sharedPath('samples/participating-ad.txt'), 'utf8'), { asOf });
  const comparison = (asOf) => screened(asOf).findings.find(({ quote }) => quote?.includes('比存款利息高'));

  test('is rejected for each of its claims and for the missing notice', () => {
    const { findings, assumed } = screened('2026-10-01');
    expect(verdictOf(findings, [])).toBe('reject');
    expect(assumed).toEqual({ product: 'participating', channel: null });
    for (const claim of [
      '最优',
      '必选',
      '比存款利息高',
      '比基金更靠谱',
      '保证收益',
      '稳赚',
      '躺赢',
      '不二之选',
    ])
      expect(findings.map(({ quote }) => quote)).toContainEqual(expect.stringContaining(claim));
    expect(findings.map(({ ruleId }) => ruleId)).toContain('dividend-notice');
  });

  test('cites the online marketing rules only once they are in force', () => {
    const online = { regulation: 'financial-product-online-marketing-2026' };
    expect(comparison('2026-10-01').citations).toContainEqual(
      expect.objectContaining({ ...online, article: 10, item: 4, condition: '如通过互联网发布' }),
    );
    expect(comparison('2026-09-01').citations).not.toEqual([]);
    expect(comparison('2026-09-01').citations).not.toContainEqual(expect.objectContaining(online));
  });
});
