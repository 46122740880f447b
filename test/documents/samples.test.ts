import { readFileSync } from 'node:fs';
import { readDocument, readList } from '../../src/documents/read.js';
import { hasTesseract, readWithTesseract, renderScan } from '../../src/documents/scans.js';
import { locate } from '../../src/domain/document.js';
import { describeWithShared, sharedPath } from '../support/shared.js';

const shared = (name) => ({ name, bytes: readFileSync(sharedPath(name)) });
const tesseract = await hasTesseract();

describeWithShared('files as users send them', () => {
  test.each([
    [
      'brochure.docx',
      { 稳赚不赔: '第3段', 收益比银行存款高: '表格1第2行第2列', 即将停售: '文本框', 投保即送加油卡: '页脚' },
    ],
    [
      'brochure.pdf',
      { 稳赚不赔: '第1页', 收益比银行存款高: '第1页', 即将停售: '第1页', 投保即送加油卡: '第1页' },
    ],
    ['slides.pptx', { 行业第一: '幻灯片2', 避税避债: '幻灯片2备注' }],
    ['article.html', { 保本保收益: '第3段', 监管部门担保: '第3段' }],
  ])('%s has each phrase once, in its place', async (name, places) => {
    const { text, layout } = await readDocument(shared(`samples/${name}`));
    for (const [phrase, label] of Object.entries(places)) {
      expect(text.split(phrase)).toHaveLength(2);
      expect(locate(layout, text.indexOf(phrase)).label).toBe(label);
    }
    expect(layout.unread).toHaveLength(name === 'article.html' ? 1 : 0);
  });

  test('the workbook and the GBK list hold the same items', async () => {
    const [book, list] = await Promise.all(
      ['batch.xlsx', 'batch-gbk.csv'].map(async (name) =>
        (await readList(shared(`samples/${name}`))).items.map(({ ref, cells, error }) => ({
          ref,
          cells,
          empty: !!error,
        })),
      ),
    );
    expect(book).toEqual(list);
    expect(book.map(({ ref }) => ref)).toEqual(['0012', '0013', '0014', '0015', '0016', '0017']);
    expect(book.filter(({ empty }) => empty).map(({ ref }) => ref)).toEqual(['0015']);
  });

  (tesseract ? test : test.skip)(
    'Tesseract reads the poster (skipped without tesseract and chi_sim)',
    async () => {
      const poster = shared('samples/poster.png');
      const [scan] = (await readDocument(poster)).scans;
      expect(await readWithTesseract(await renderScan(poster, scan))).toMatch(/低门槛.*秒到账.*日息/s);
    },
  );

  test.each([
    ['insurance-sales-conduct-2023.pdf', 50],
    ['internet-insurance-2020.docx', 83],
  ])('each article of %s starts a line', async (name, articles) => {
    const { text } = await readDocument(shared(`regulations/originals/${name}`));
    expect(text.match(/^第[一二三四五六七八九十]+条\s/gm)).toHaveLength(articles);
  });
});
