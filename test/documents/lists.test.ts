import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { isList, readList, readTable } from '../../src/documents/read.js';
import { links, upload, xlsx } from './files.js';

const csv = (text, options) => readList(upload('list.csv', text), options);
const pairs = ({ items }) => items.map(({ ref, text }) => [ref, text]);

test('lists are known by their extension', () => {
  expect(['a.XLSX', 'a.tsv', 'a.jsonl', 'a.docx', 'csv'].map(isList)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('however a list is saved, its items are the same', async () => {
  const copy = fc.array(fc.constantFrom(...'保,;\t"\n|= a')).map((middle) => `保${middle.join('')}本`);
  const saved = fc.record({
    texts: fc.array(copy, { minLength: 1, maxLength: 5 }),
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    record_delimiter: fc.constantFrom('\n', '\r\n'),
    above: fc.constantFrom(
      [],
      [['宣传文案']],
      [
        ['十月送审清单', '', ''],
        ['', '', ''],
      ],
      [['填报人', '王']],
    ),
    header: fc.constantFrom(
      ['物料编号', '备注', '文案内容'],
      [' ID ', 'Note', 'Ad Copy'],
      ['编号*', '', '文案（必填）'],
    ),
    below: fc.constantFrom([], [['', '', '']], [['制表人：王']]),
    encoding: fc.constantFrom('utf8', 'utf16le'),
  });
  await fc.assert(
    fc.asyncProperty(saved, async ({ texts, above, header, below, encoding, ...dialect }) => {
      const rows = texts.map((text, at) => [`00${at}`, '', text]);
      const file = stringify([...above, header, ...rows, ...below], { ...dialect, quoted_match: '\n' });
      expect(pairs(await csv(Buffer.from(`\uFEFF${file}`, encoding)))).toEqual(
        rows.map(([ref, , text]) => [ref, text]),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe('columns', () => {
  test('products and channels go by their everyday names; several or unknown ones narrow nothing', async () => {
    const { items } = await csv('险种,渠道,文案\n分红险,朋友圈,甲\n其他,短信、公众号,乙');
    expect(items.map(({ product, channel }) => [product, channel])).toEqual([
      ['participating', 'online'],
      [null, null],
    ]);
  });

  test('two columns of copy are a question that an option answers', async () => {
    const file = '序号,短信文案,海报文案\n1,甲,乙';
    await expect(csv(file)).rejects.toThrow(/^list\.csv: .*"短信文案", "海报文案".*--text-column.*"序号"/);
    expect(pairs(await csv(file, { textColumn: '海报文案' }))).toEqual([['1', '乙']]);
    await expect(csv(file, { textColumn: '正文' })).rejects.toThrow(/no column "正文".*"短信文案"/);
  });

  test('a cell that reads like a heading is not taken for the header', async () => {
    await expect(csv('编号,渠道,类型\n1,短信,营销文案\n2,短信,海报')).rejects.toThrow(
      /no column is headed.*"类型"/,
    );
  });

  test('a single column keeps its commas', async () => {
    expect(pairs(await csv('文案\n保本,保息\n稳赚'))).toEqual([
      [null, '保本,保息'],
      [null, '稳赚'],
    ]);
  });
});

describe('rows', () => {
  test('a row that cannot be reviewed fails alone', async () => {
    const { items } = await csv('编号,文案\n1,\n\n2,#N/A\n3,半句,另半句\n="004", "好,的"');
    expect(items.map(({ row, ref, error }) => [row, ref, error?.code])).toEqual([
      [2, '1', 'empty_copy'],
      [4, '2', 'bad_row'],
      [5, '3', 'bad_row'],
      [6, '004', undefined],
    ]);
  });

  test('JSONL keeps its text and long ids exact, and a broken line fails alone', async () => {
    const lines = '{"id":12345678901234567891,"text":" 甲"}\n\n{"id":\n{"text":"乙","id":"b"},';
    const list = await readList(upload('list.jsonl', lines));
    expect(pairs(list)).toEqual([
      ['12345678901234567891', ' 甲'],
      [null, ''],
      ['b', '乙'],
    ]);
    expect(list.items[1].error.message).toMatch(/Line 3/);
  });

  test('a quotation mark that would swallow the rest is refused', async () => {
    await expect(csv('编号,文案\n1,甲\n2,"乙\n3,丙')).rejects.toThrow(/row 3 is never closed/);
  });

  test('50,000 rows are read and one more is refused', async () => {
    const file = `编号,文案\n${'1,甲\n'.repeat(50_000)}`;
    expect((await csv(file)).items).toHaveLength(50_000);
    await expect(csv(`${file}1,甲`)).rejects.toMatchObject({
      problem: 'too_large',
      message: expect.stringContaining('50,000 rows'),
    });
  });
});

describe('workbooks', () => {
  const rows = [
    ['编号', '文案'],
    ['1', '甲'],
  ];

  test('cells read as Excel shows them', async () => {
    const cells = [
      { attributes: 's="1"', xml: '<v>12</v>' },
      { attributes: 't="s"', xml: '<v>0</v>' },
      { attributes: 's="2"', xml: '<v>46296</v>' },
      { xml: '<f>0.1+0.2</f><v>0.30000000000000004</v>' },
    ];
    const list = await readList(
      await xlsx([{ rows: [['编号', '文案', '日期', '费率'], cells] }], {
        strings: '<si><r><t>稳赚</t></r><r><t>不赔_x000D_\n！</t></r><rPh><t>wen</t></rPh></si>',
        styles:
          '<numFmts><numFmt numFmtId="176" formatCode="0000"/></numFmts>' +
          '<cellXfs><xf numFmtId="0"/><xf numFmtId="176"/><xf numFmtId="14"/></cellXfs>',
      }),
    );
    expect(list.items[0].cells).toEqual(['0012', '稳赚不赔\n！', '2026-10-01', '0.3']);
  });

  test('merged cells fill their rows, in a header of two rows too', async () => {
    const merged = ['A1:A2', 'B1:B2', 'C1:D1', 'C3:C4'].map((ref) => `<mergeCell ref="${ref}"/>`);
    const table = [
      ['编号', '文案', '投放'],
      ['', '', '渠道', '日期'],
      ['1', '甲', '短信'],
      ['2', '乙'],
    ];
    const { columns, items } = await readList(await xlsx([{ rows: table, after: merged.join('') }]));
    expect(columns).toEqual(['编号', '文案', '渠道', '日期']);
    expect(items.map(({ ref, channel }) => ref + channel)).toEqual(['1sms', '2sms']);
  });

  test('instructions and hidden sheets are passed over', async () => {
    const fields = [
      ['字段', '含义'],
      ['编号', '不得重复'],
      ['文案内容', '粘贴全文'],
      ['渠道', '选填'],
    ];
    const book = await xlsx([
      { name: '填写说明', rows },
      { name: 'Sheet1', rows: fields },
      { name: '旧表', state: 'hidden', rows },
      { name: '十月', rows },
    ]);
    expect((await readList(book)).sheet).toBe('十月');
  });

  test('two lists are a question that an option answers', async () => {
    const book = await xlsx([
      { name: '九月', rows },
      { name: '十月', rows },
    ]);
    await expect(readList(book)).rejects.toThrow(/九月, 十月.*--sheet/);
    expect((await readList(book, { sheet: '十月' })).sheet).toBe('十月');
    await expect(readList(book, { sheet: '八月' })).rejects.toThrow(/no sheet named "八月".*九月, 十月/);
  });

  test('a picture in a row is named as unread', async () => {
    const parts = {
      'xl/_rels/sheet0.xml.rels': links(['drawing', 'drawing.xml']),
      'xl/drawing.xml': '<wsDr><twoCellAnchor><from><row>2</row></from><pic/></twoCellAnchor></wsDr>',
    };
    const { items } = await readList(await xlsx([{ rows: [...rows, ['2', '乙']] }], { parts }));
    expect(items.map(({ layout }) => layout?.unread)).toEqual([undefined, [{ label: '第3行的图片' }]]);
  });

  test('a small file that repeats one long string is refused', async () => {
    const many = Array(1400).fill([{ attributes: 't="s"', xml: '<v>0</v>' }]);
    const book = await xlsx([{ rows: [['文案'], ...many] }], {
      strings: `<si><t>${'字'.repeat(30_000)}</t></si>`,
    });
    await expect(readList(book)).rejects.toMatchObject({ problem: 'too_large' });
  });
});

describe('tables', () => {
  const file = upload('records.csv', '培训记录\n\n课程;UserName;课程;\n消保;wang;合规;90');

  test('the header is found under a title, and every column gets a name of its own', async () => {
    const table = {
      sheet: null,
      columns: ['课程', 'UserName', '课程_C', 'D列'],
      rows: [{ number: 4, cells: ['消保', 'wang', '合规', '90'] }],
    };
    expect(await readTable(file, { keyHeadings: ['username'] })).toEqual({ ...table, keyColumn: 1 });
    expect(await readTable(file)).toEqual({ ...table, keyColumn: null });
  });

  test('a missing key column is named', async () => {
    await expect(readTable(file, { keyHeadings: ['工号'] })).rejects.toThrow(/no 工号 column.*"UserName"/);
  });
});
