import fc from 'fast-check';
import { OfficePackage } from '../../src/documents/office/package.js';
import { descendants, prefixed } from '../../src/documents/office/element.js';
import { readDocument } from '../../src/documents/read.js';
import { entriesOf, stretchesOf } from '../../src/reports/entries.js';
import { reportHtml } from '../../src/reports/html.js';
import { opinionDocx } from '../../src/reports/opinion.js';
import { citation, failed, finding, rejected, review } from './reviews.js';

const text = '保本保息\r\n稳赚不赔，欢迎咨询';
const findings = [
  finding(text, '保本保息', { location: { label: '第2页' } }),
  finding(text, '保息\r\n稳赚', {
    disputed: '像是引述',
    citations: [{ ...citation, article: 4, text: '官方原话' }],
  }),
  finding(text, null, { title: '缺少风险提示', severity: 'medium' }),
];
const full = review({
  text,
  findings,
  verdict: 'reject',
  file: { name: '折页.pdf', format: 'pdf', bytes: 9, sha256: 'abc123' },
  doubts: [{ code: 'unread_part', detail: '第3页的图片' }],
  withdrawn: [{ ...finding(text, '欢迎'), reason: '只是问候' }],
  rewrite: { text: '改过的文案', findings: [] },
});

describe.each([
  ['Word', async (each) => ({ name: 'opinion.docx', bytes: await opinionDocx(each) })],
  ['HTML', async (each) => ({ name: 'opinion.html', bytes: Buffer.from(reportHtml(each)) })],
])('the opinion in %s', (_, write) => {
  const wordsOf = async (each) => (await readDocument(await write(each))).text;

  test.each([
    ['the conclusion', '系统结论：不通过'],
    ['the place', '第2页'],
    [
      'a summary, marked as such',
      '《中华人民共和国广告法》第25条第1项：投资类广告不得对收益作保证。（非原文）',
    ],
    ['official words', '官方原话'],
    ['a dispute', '模型有异议：像是引述'],
    ['an omission', '缺少风险提示'],
    ['a doubt', '第3页的图片'],
    ['what was withdrawn', '只是问候'],
    ['the rewrite', '改过的文案'],
    ['that prominence was not checked', '未审查显著性'],
    ['the hash', 'abc123'],
    ['the version of the rules', 'rules-7'],
    ['Beijing time', '2026-10-01 09:30'],
    ['boxes to tick', '□ 不通过'],
  ])('gives %s', async (_, words) => {
    expect(await wordsOf(full)).toContain(words);
  });

  test('calls neither a failure nor a rules-only result a pass', async () => {
    const failure = await wordsOf(failed('model_refused', 'The key is wrong.'));
    expect(failure).toMatch(/系统结论：审查失败（无结论）.*The key is wrong/s);
    expect(failure).not.toMatch(/未发现问题|未命中/);
    expect(await wordsOf(review())).toContain('系统结论：未命中规则（未审语义）');
  });

  test("puts the reviewer's decision beside the machine's", async () => {
    const ruling = { reason: null, explanation: null, suggestion: null };
    const decision = {
      verdict: 'revise',
      opinion: '改后可发',
      reviewer: 'li',
      signedAt: '2026-10-01T16:00:00.000Z',
      rulings: [
        { ...ruling, findingId: findings[0].id, action: 'edited', suggestion: '她的建议' },
        { ...ruling, findingId: findings[1].id, action: 'dismissed', reason: '确是引述' },
      ],
      added: [finding(text, '咨询', { explanation: '她补充的' })],
    };
    expect(await wordsOf({ ...full, decision })).toMatch(
      /审核结论：修改后通过\n系统结论：不通过.*她的建议.*不采纳：确是引述.*她补充的.*改后可发.*li.*2026-10-02 00:00/s,
    );
  });

  test('keeps markup in the copy as text, and survives control characters', async () => {
    const markup = '<script>a("&amp;")</script>';
    const words = await wordsOf(
      rejected(`${markup}\u0007\uD800`, markup, { ref: markup, submitter: markup }),
    );
    expect(words.split(markup).length).toBeGreaterThan(4);
  });
});

test('in Word, each phrase carries its comment', async () => {
  const [office, main] = await OfficePackage.open(await opinionDocx(full), 'docx');
  const [body, comments] = [await office.tree(main), await office.tree('word/comments.xml')];
  const ids = (tree, name) => descendants(tree, name).map((each) => prefixed(each, 'id'));
  for (const name of ['commentRangeStart', 'commentRangeEnd', 'commentReference']) {
    expect(ids(body, name)).toEqual(['1', '2']);
  }
  expect(ids(comments, 'comment')).toEqual(['1', '2']);
  expect(descendants(comments, 't').map((each) => each.text)).toContain('建议：删去该表述。');
});

test('the HTML report loads nothing and runs nothing', () => {
  expect(reportHtml(full)).not.toMatch(/<script|<link|src=|url\(|href="[^#]/);
});

test('however quotes overlap, the copy is whole and exactly the quoted characters are marked', () => {
  const copy = '零一二三四五六七八九';
  const span = fc.tuple(fc.nat(9), fc.nat(9)).map(([a, b]) => copy.slice(Math.min(a, b), Math.max(a, b) + 1));
  fc.assert(
    fc.property(fc.array(span), (quotes) => {
      const stretches = stretchesOf(
        copy,
        entriesOf(review({ findings: quotes.map((quote) => finding(copy, quote)) })),
      );
      const joined = (some) => some.map((stretch) => stretch.text).join('');
      expect(joined(stretches)).toBe(copy);
      expect(joined(stretches.filter(({ severity }) => severity))).toBe(
        [...copy].filter((character) => quotes.some((quote) => quote.includes(character))).join(''),
      );
    }),
    { seed: 1 },
  );
});
