import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { readDocument } from '../../src/documents/read.js';
import { officialWords } from '../../src/knowledge/articles.js';
import { loadReference } from '../../src/knowledge/reference.js';
import { MAX_PASSAGE_LENGTH } from '../../src/knowledge/sections.js';
import { splitDocument } from '../../src/knowledge/split.js';
import { describeWithShared, sharedPath } from '../support/shared.js';
import { HANDBOOK, library } from './fixtures.js';

const regulations = [{ id: 'kites-2030', title: '风筝销售管理办法', aliases: ['风筝办法'] }];
const split = (text, name = '下载.txt', headings = []) =>
  splitDocument({ name, text, headings }, regulations);
const articles = ({ passages }) => passages.map(({ article, text }) => [article, text]);

const KITES = `风筝销售管理办法
第一章 总则
第一条 风筝应当能飞。
第二条 销售风筝不得有下列行为：
（一）夸大高度；
（二）隐瞒线长。
违反前款的，依照本办法第三条处理。
第二章 罚则
第三条 违者退款。`;

describe('a regulation', () => {
  test('is recognised by its title and split by article', () => {
    expect(split(KITES)).toMatchObject({ id: 'kites-2030', regulation: 'kites-2030' });
    expect(articles(split(KITES))).toEqual([
      [1, '风筝应当能飞。'],
      [2, '销售风筝不得有下列行为：\n（一）夸大高度；\n（二）隐瞒线长。\n违反前款的，依照本办法第三条处理。'],
      [3, '违者退款。'],
    ]);
  });

  test.each([
    ['Windows line ends and indents', KITES.replaceAll('\n', '\r\n\u3000\u3000')],
    ['Markdown', `# ${KITES.replace(/^(第.条)/gm, '**$1**').replace(/^(第.章)/gm, '## $1')}`],
    ['no space after the number', KITES.replace(/^(第.条) /gm, '$1')],
    ['a web page around it', `首页 > 政策\n${KITES}\n打印本页\n版权所有，转载请注明。`],
    ['its year after the title', KITES.replace('办法\n', '办法（2030年修订）\n')],
    ['an order that announces it', `第9号令\n《风筝销售管理办法》已经通过，现予公布。\n${KITES}`],
    ['a table of contents', KITES.replace('办法\n', '办法\n目录\n第一章 总则\n第二章 罚则\n')],
    ['a page break before a cross-reference', KITES.replace('本办法第三条', '本办法\n- 2 -\n第三条')],
    ['radicals from a PDF', KITES.replaceAll('风', '⻛').replaceAll('高', '⾼')],
    ['an annex', `${KITES}\n附件1\n第四条 这是表格的说明。`],
  ])('gives the same articles with %s', (_, text) => {
    expect(articles(split(text))).toEqual(articles(split(KITES)));
  });

  test('that is a notice has its numbered sections for articles', () => {
    expect(articles(split('风筝办法\n各单位：\n一、风筝应当能飞。\n二、违者退款。'))).toEqual([
      [1, '风筝应当能飞。'],
      [2, '违者退款。'],
    ]);
  });

  test.each([
    ['a draft', KITES.replace('办法\n', '办法\n（征求意见稿）\n')],
    ['the firm’s own rules under it', KITES.replace('办法\n', '办法\n本公司实施细则\n')],
    [
      'a policy that only names it',
      KITES.replace('风筝销售管理办法', '门店守则\n根据《风筝销售管理办法》制定。'),
    ],
  ])('is not taken from %s', (_, text) => {
    expect(split(text).regulation).toBeNull();
  });

  test('is quoted by item, under the sentence that introduces it', () => {
    const { text } = split(KITES).passages[1];
    expect(officialWords(text, 1)).toBe('销售风筝不得有下列行为：\n（一）夸大高度；');
    expect(officialWords(text, 2)).toBe('销售风筝不得有下列行为：\n……\n（二）隐瞒线长。');
    expect([officialWords(text, null), officialWords(text, 3)]).toEqual([text, text]);
  });
});

describe('any other file', () => {
  const titles = ({ passages }) => passages.map(({ title }) => title);

  test('is split by heading', () => {
    expect(titles(split(HANDBOOK))).toEqual(
      ['宣传物料送审', '差旅', '园区'].map((each) => `栖霞人寿员工手册 › ${each}`),
    );
  });

  test('may have its headings typed or styled', () => {
    expect(titles(split('守则\n一、着装\n穿制服。\n二、考勤\n九点到。'))).toEqual([
      '守则 › 一、着装',
      '守则 › 二、考勤',
    ]);
    const styled = [0, 8].map((start) => ({ start, end: start + 2, level: 1 }));
    expect(titles(split('着装\n穿制服。\n考勤\n九点到。', '守则.docx', styled))).toEqual([
      '守则 › 着装',
      '守则 › 考勤',
    ]);
  });

  test('keeps its id when imported again from another folder', () => {
    expect(split('旧的。', 'a/守则.md').id).toBe(split('新的。', 'C:\\b\\守则.MD').id);
    expect(split('旧的。', '守则.md').id).not.toBe(split('旧的。', '手册.md').id);
  });

  test.each(['', ' \n\u200b', '---\n'])('with no text is refused by name: %j', (text) => {
    expect(() => split(text, '扫描件.pdf')).toThrow('扫描件.pdf holds no text');
  });

  test('loses no character, and has no passage over the limit', () => {
    const piece = fc.constantFrom('保单', '。', '\n', '；', '𠮷', '很长的一句话'.repeat(50));
    const property = fc.property(fc.array(piece, { maxLength: 60 }), (pieces) => {
      const text = `正文。${pieces.join('')}`;
      const texts = split(text).passages.map((passage) => passage.text);
      expect(texts.join('').replaceAll('\n', '')).toBe(text.replaceAll('\n', ''));
      expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(MAX_PASSAGE_LENGTH);
    });
    fc.assert(property, { seed: 3 });
  });
});

describeWithShared('the official texts', () => {
  async function imported(path) {
    const { text, layout } = await readDocument({
      name: path,
      bytes: readFileSync(sharedPath(`regulations/${path}`)),
    });
    return splitDocument({ name: path, text, headings: layout.headings }, library.regulations);
  }

  test('are each recognised, with every article in turn and every article that we summarise', async () => {
    const { notes } = loadReference();
    for (const file of readdirSync(sharedPath('regulations/text'))) {
      const { regulation, passages } = await imported(`text/${file}`);
      expect(`${regulation}.md`).toBe(file);
      expect(passages.map(({ article }) => article)).toEqual(passages.map((_, at) => at + 1));
      const summarised = notes.filter((note) => note.regulation === regulation).map(({ article }) => article);
      expect(Math.max(...summarised)).toBeLessThanOrEqual(passages.length);
    }
  });

  test.each(['insurance-sales-conduct-2023.pdf', 'internet-insurance-2020.docx'])(
    '%s gives the articles of its clean copy',
    async (file) => {
      const clean = await imported(`text/${file.replace(/\w+$/, 'md')}`);
      expect((await imported(`originals/${file}`)).passages).toEqual(clean.passages);
    },
  );
});
