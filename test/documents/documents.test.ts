import fc from 'fast-check';
import sharp from 'sharp';
import { readDocument } from '../../src/documents/read.js';
import { readWithTesseract, renderScan } from '../../src/documents/scans.js';
import { doubtsAbout, locate, withTranscripts } from '../../src/domain/document.js';
import { docx, drawn, links, paragraph, pdf, picture, PICTURE, run, upload, zipOf } from './files.js';

const where = ({ text, layout }, phrase) =>
  text.includes(phrase) ? locate(layout, text.indexOf(phrase)).label : null;
const unread = ({ layout }) => layout.unread.map(({ label }) => label);

describe('text and Markdown', () => {
  test.each([
    ['UTF-8 with a mark', Buffer.from('\uFEFF稳赚')],
    ['GBK', Buffer.from('cec8d7ac', 'hex')],
    ['UTF-16LE', Buffer.from('\uFEFF稳赚', 'utf16le')],
    ['UTF-16BE', Buffer.from('\uFEFF稳赚', 'utf16le').swap16()],
  ])('%s is read', async (_, bytes) => {
    expect((await readDocument({ name: 'AD.TXT', bytes })).text).toBe('稳赚');
  });

  test('the text is kept as it is, and each line that is not blank is a paragraph', async () => {
    const typed = fc
      .array(fc.constantFrom('保', 'a', ' ', '\n', '\r\n', '😀'))
      .map((parts) => parts.join(''));
    await fc.assert(
      fc.asyncProperty(typed, typed, async (before, after) => {
        const document = await readDocument(upload('ad.txt', `${before}★${after}`));
        expect(document.text).toBe(`${before}★${after}`);
        const count = `${before}★`.split('\n').filter((line) => line.trim()).length;
        expect(where(document, '★')).toBe(`第${count}段`);
      }),
      { seed: 1 },
    );
  });

  test('Markdown gives its headings and names its pictures', async () => {
    const document = await readDocument(upload('ad.md', '## 标题\n\n![](a.png)\n```\n# 注释\n```'));
    expect(document.layout.headings).toEqual([{ start: 0, end: 5, level: 2 }]);
    expect(unread(document)).toEqual(['第2段的图片']);
  });
});

test('HTML is read as a browser shows it', async () => {
  const document = await readDocument(
    upload(
      'ad.html',
      `<title>限时</title><style>p{}</style><script>"零风险"</script><h2>标题</h2><!-- 注释 -->
       <p style="visibility:hidden"><b>保本</b>保
         息 &amp; more<p>次段<img src="a.png"><table><tr><td>甲<td>乙</table><video></video>`,
    ),
  );
  expect(document.text).toBe('标题\n保本保息 & more\n次段\n甲\n乙\n限时');
  expect(locate(document.layout, document.text.indexOf('乙'))).toEqual({
    label: '表格1第1行第2列',
    part: 'table',
    cell: 'B1',
  });
  expect(where(document, '限时')).toBe('标题');
  expect(unread(document)).toEqual(['第3段的图片', '第3段之后的视频']);
});

test.each([
  ['a title that the heading repeats is read once', '<title>稳赚</title><h1>稳赚</h1>', '稳赚'],
  ['a title that the body denies is still read', '<title>稳赚</title><p>并非稳赚', '并非稳赚\n稳赚'],
  ['an empty field shows its placeholder', '<input value="" placeholder="稳赚">', '稳赚'],
])('in HTML, %s', async (_, html, text) => {
  expect((await readDocument(upload('ad.html', html))).text).toBe(text);
});

describe('Word', () => {
  test('tracked changes are read as accepted', async () => {
    const { text } = await readDocument(
      await docx(
        `<w:p><w:del><w:r><w:delText>不</w:delText><w:footnoteReference w:id="2"/></w:r></w:del><w:ins>${run('保证')}</w:ins>` +
          `<w:moveFrom>${run('移走')}</w:moveFrom>${run('收益')}</w:p>` +
          `${paragraph('稳赚', '<w:rPr><w:del/></w:rPr>')}${paragraph('不赔')}` +
          `<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph('删去的行')}</w:tc></w:tr></w:tbl>`,
        { footnotes: `<w:footnote w:id="2">${paragraph('删去的脚注')}</w:footnote>` },
      ),
    );
    expect(text).toBe('保证收益\n稳赚不赔');
  });

  test('text boxes, notes, headers and footers are each read once, and located', async () => {
    const box = `<w:txbxContent>${paragraph('框内')}</w:txbxContent>`;
    const document = await readDocument(
      await docx(
        `<w:p>${run('正文')}<w:footnoteReference w:id="2"/><mc:AlternateContent><mc:Choice>${box}</mc:Choice>` +
          `<mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:p><w:p><a:blip/><a:blip/></w:p>`,
        {
          footnotes: `<w:footnote w:id="2">${paragraph('小字')}</w:footnote>`,
          header1: paragraph('顶上'),
          footer1: paragraph('底下'),
          footer2: paragraph('底下'),
        },
      ),
    );
    const lines = document.text.split('\n');
    expect(lines.map((line) => where(document, line))).toEqual(['第1段', '文本框', '脚注1', '页眉', '页脚']);
    expect(unread(document)).toEqual(['第1段之后的图片（2处）']);
  });

  test('automatic numbers and headings are kept', async () => {
    const article = paragraph('条文', '<w:numPr><w:numId w:val="1"/></w:numPr>');
    const { text, layout } = await readDocument(
      await docx(paragraph('总则', '<w:pStyle w:val="2"/>') + article.repeat(110), {
        styles: '<w:style w:styleId="2"><w:name w:val="heading 2"/></w:style>',
        numbering:
          '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="chineseCounting"/>' +
          '<w:lvlText w:val="第%1条"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
      }),
    );
    expect([1, 10, 21, 101, 110].map((line) => text.split('\n')[line])).toEqual(
      ['一', '十', '二十一', '一百零一', '一百一十'].map((number) => `第${number}条 条文`),
    );
    expect(layout.headings).toEqual([{ start: 0, end: 2, level: 2 }]);
  });
});

test('slides are read in the order shown, with their notes and what their layout adds', async () => {
  const body = (text) => `<p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody>`;
  const prompt = `<p:sp><p:nvSpPr><p:nvPr><p:ph/></p:nvPr></p:nvSpPr>${body('单击此处')}</p:sp>`;
  const bytes = await zipOf({
    '_rels/.rels': links(['officeDocument', 'ppt/p.xml']),
    'ppt/p.xml': '<p><p:sldIdLst><p:sldId id="9" r:id="rId2"/><p:sldId id="8" r:id="rId1"/></p:sldIdLst></p>',
    'ppt/_rels/p.xml.rels': links(['slide', 'a.xml'], ['slide', 'b.xml']),
    'ppt/a.xml': `<s><a:tbl><a:tr><a:tc>${body('表内')}</a:tc></a:tr></a:tbl><p:pic><a:blip/></p:pic></s>`,
    'ppt/b.xml': `<s><p:grpSp><p:sp>${body('开场')}</p:sp></p:grpSp></s>`,
    'ppt/_rels/a.xml.rels': links(['notesSlide', 'n.xml'], ['slideLayout', 'l.xml']),
    'ppt/n.xml': `<s><p:sp>${body('口播')}</p:sp></s>`,
    'ppt/l.xml': `<s>${prompt}<p:sp>${body('口号')}</p:sp></s>`,
  });
  const document = await readDocument({ name: 'talk.pptx', bytes });
  expect(document.text.split('\n').map((line) => [line, where(document, line)])).toEqual([
    ['开场', '幻灯片1'],
    ['表内', '幻灯片2表格第1行第1列'],
    ['口播', '幻灯片2备注'],
    ['口号', '母版'],
  ]);
  expect(unread(document)).toEqual(['幻灯片2的图片']);
});

describe('PDF', () => {
  const filler = '这是一段用来排满整行的普通文字';
  const long = drawn(filler.repeat(3), 50, 700);

  test('lines are joined into paragraphs, across pages too, and running heads are read once', async () => {
    const margins = (page) => drawn('青禾人寿', 50, 810) + drawn(`- ${page} -`, 280, 30);
    const document = await readDocument(
      pdf([
        margins(1) +
          drawn('标题', 50, 720, 20) +
          drawn(`${filler}稳赚`, 50, 690) +
          drawn('不赔。', 50, 675) +
          drawn(`${filler}保本`, 50, 660),
        margins(2) + drawn('保息。', 50, 720),
      ]),
    );
    expect(document.text).toBe(`标题\n${filler}稳赚不赔。\n${filler}保本保息。\n青禾人寿`);
    expect(['保本', '保息', '青禾'].map((phrase) => where(document, phrase))).toEqual([
      '第1页',
      '第2页',
      '第1页页眉',
    ]);
    expect(document.layout.headings).toEqual([{ start: 0, end: 2, level: 1 }]);
  });

  test('a phrase runs on into the next column, across or down', async () => {
    const across =
      drawn(filler, 50, 700) + drawn(`${filler.slice(2)}稳赚`, 50, 685) + drawn('不赔。', 300, 700);
    const down = [...'即将停售']
      .map((each, at) => drawn(each, at < 2 ? 500 : 485, 400 - (at % 2) * 11))
      .join('');
    expect((await readDocument(pdf([across + down]))).text).toMatch(/稳赚不赔。\n即将停售$/);
  });

  test('cells side by side and items of a list are not run together', async () => {
    const page =
      drawn('保本', 50, 700) +
      drawn('保息', 300, 700) +
      drawn('（一）甲', 50, 600) +
      drawn('（二）乙', 50, 585);
    expect((await readDocument(pdf([page]))).text).toBe('保本\n保息\n（一）甲\n（二）乙');
  });

  test('a scanned page is unread until its transcript is merged in its place', async () => {
    const source = pdf([long + PICTURE, PICTURE, '', PICTURE, drawn('末页', 50, 700, 20)]);
    const document = await readDocument(source);
    const [second, fourth] = document.scans;
    expect(document.scans.map(({ page }) => page)).toEqual([2, 4]);
    const { channels } = await sharp(await renderScan(source, second)).stats();
    expect(channels[0].min).toBeLessThan(100);
    expect(channels[0].max).toBe(255);

    const transcripts = [
      { scan: fourth, text: null, by: 'tesseract' },
      { scan: second, text: '扫描的字', by: 'model' },
    ];
    const merged = withTranscripts(document, transcripts);
    expect(merged.text).toBe(`${filler.repeat(3)}\n扫描的字\n末页`);
    expect(['扫描', '末页'].map((phrase) => where(merged, phrase))).toEqual(['第2页', '第5页']);
    expect(merged.layout.headings.map(({ start, end }) => merged.text.slice(start, end))).toEqual(['末页']);
    expect(doubtsAbout(merged.layout)).toEqual([
      { code: 'unread_part', detail: expect.stringMatching(/第4页.*第1页的图片/) },
      { code: 'machine_read_text', detail: expect.stringMatching(/视觉模型.*第2页/) },
    ]);
    expect(withTranscripts(merged, transcripts)).toEqual(merged);
  });

  test('lettering turned into outlines is named as unread', async () => {
    const outline = `50 50 m ${'60 60 l 70 50 l '.repeat(100)}f\n`;
    expect(unread(await readDocument(pdf([long + outline])))).toEqual([expect.stringContaining('转曲')]);
  });
});

describe('pictures', () => {
  test('a long poster is cut into strips between its lines', async () => {
    const lines = Array.from(
      { length: 40 },
      (_, at) => `<rect x="99" y="${at * 100 + 30}" width="99" height="80"/>`,
    );
    const source = { name: 'long.png', bytes: await picture(600, 4050, lines.join('')) };
    const strips = (await readDocument(source)).scans;
    expect(strips.length).toBeGreaterThan(2);
    let top = 0;
    for (const scan of strips) {
      expect(scan.strip.top).toBe(top);
      expect(top === 0 || (top % 100 >= 10 && top % 100 < 30)).toBe(true);
      expect(await sharp(await renderScan(source, scan)).metadata()).toMatchObject({
        height: scan.strip.height,
      });
      top += scan.strip.height;
    }
    expect(top).toBe(4050);
  });

  test('a picture in which nothing was read stays a doubt', async () => {
    const document = await readDocument({ name: 'poster.png', bytes: await picture(60, 60) });
    const text = await readWithTesseract(await picture(60, 60));
    const { layout } = withTranscripts(document, [{ scan: document.scans[0], text, by: 'tesseract' }]);
    expect(doubtsAbout(layout).map(({ code }) => code)).toEqual(['unread_part']);
  });
});

describe('a bad file is refused with its name and the cause', () => {
  const ole = Buffer.from('d0cf11e0a1b11ae1', 'hex');
  const word = async () => (await docx(paragraph('文案'))).bytes;
  const cut = (bytes) => bytes.subarray(0, bytes.length / 2);
  const key = `<${'11'.repeat(32)}>`;
  const locked = `/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>/ID[<00><00>]`;

  test.each([
    ['old.doc', () => ole, 'unsupported', /Save As.*\.docx/],
    ['old.docx', () => ole, 'invalid', /old Office format/],
    [
      'locked.docx',
      () => Buffer.concat([ole, Buffer.from('EncryptedPackage', 'utf16le')]),
      'unsupported',
      /password/,
    ],
    ['locked.pdf', () => pdf([''], locked).bytes, 'unsupported', /password/],
    ['cut.docx', async () => cut(await word()), 'invalid', /truncated/],
    ['cut.pdf', () => cut(pdf(['']).bytes), 'invalid', /truncated/],
    ['cut.png', async () => cut(await picture(900, 900)), 'invalid', /truncated/],
    ['word.pptx', word, 'invalid', /really a \.docx/],
    ['pdf.txt', () => pdf(['']).bytes, 'invalid', /really a PDF/],
    ['text.pdf', () => '文案', 'invalid', /misnamed/],
    ['binary.txt', () => [0x81, 0x20, 0xff], 'invalid', /not text/],
    ['empty.txt', () => '', 'invalid', /empty/],
    ['blank.html', () => '<p> </p>', 'invalid', /no text/],
    ['film.mp4', () => 'x', 'unsupported', /not read/],
    ['list.csv', () => '文案', 'invalid', /batch/],
    ['big.pdf', () => Buffer.alloc(50 * 2 ** 20 + 1), 'too_large', /50 MB/],
    ['long.txt', () => '字'.repeat(200_001), 'too_large', /200,000 characters/],
    ['pages.pdf', () => pdf(Array(501).fill('')).bytes, 'too_large', /500 pages/],
    ['packed.docx', async () => (await docx(' '.repeat(31 * 2 ** 20))).bytes, 'too_large', /unpacked/],
    ['wordy.html', () => 'a '.repeat(5_000_000), 'too_large', /200,000 characters/],
    ['deep.html', () => '<div>'.repeat(600), 'too_large', /nested/],
  ])('%s', async (name, content, problem, cause) => {
    const error = await readDocument(upload(name, await content())).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'InputError', problem, message: expect.stringMatching(cause) });
    expect(error.message.startsWith(`${name}: `)).toBe(true);
  });
});
