import { PassThrough, Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { readWorkbook } from '../../src/documents/lists/xlsx.js';
import { descendants } from '../../src/documents/office/element.js';
import { OfficePackage } from '../../src/documents/office/package.js';
import { writeCsv, writeJsonl, writeLedger } from '../../src/reports/export.js';
import { failed, rejected, review } from './reviews.js';

const columns = ['编号', '文案'];
const rows = [
  { cells: ['0012', '=保本<&>\n_x0041_'], review: rejected('=保本', '=保本', { ref: '0012' }) },
  { cells: ['0013', '@欢迎'], review: review({ ref: '0013' }) },
  { cells: ['0014', ''], review: failed('empty_copy', 'The copy is empty.', { ref: '0014', text: '' }) },
];

async function written(write, own, all) {
  const out = new PassThrough();
  return (await Promise.all([buffer(out), write(own, Readable.from(all), out)]))[0];
}

async function sheetsOf(own, all) {
  const sheets = await readWorkbook(await written(writeLedger, own, all), undefined);
  return sheets.map((sheet) => sheet.rows.map(({ cells }) => cells));
}

describe('the ledger', () => {
  test("has the user's rows with their results, the findings, and a summary", async () => {
    const [ledger, findings, summary] = await sheetsOf(columns, rows);
    expect(ledger.map((cells) => cells.slice(0, 4))).toEqual([
      ['编号', '文案', '系统结论', '问题数'],
      ['0012', '=保本<&>\n_x0041_', '不通过', '1'],
      ['0013', '@欢迎', '未命中规则（未审语义）', '0'],
      ['0014', '', '审查失败（无结论）', ''],
    ]);
    expect(ledger[3]).toContain('文案为空');
    expect(findings).toHaveLength(2);
    expect(findings[1]).toEqual(
      expect.arrayContaining(['2', '0012', '=保本', '《中华人民共和国广告法》第25条第1项']),
    );
    expect(summary.map((cells) => cells.slice(1).join())).toEqual(
      expect.arrayContaining(['合计,3', '不通过,1', '审查失败（无结论）,1', '承诺收益,1', 'rules-7,3']),
    );
  });

  test('holds no formula', async () => {
    const [office] = await OfficePackage.open(await written(writeLedger, columns, rows), 'xlsx');
    for (const number of [1, 2, 3]) {
      expect(descendants(await office.tree(`xl/worksheets/sheet${number}.xml`), 'f')).toEqual([]);
    }
  });

  test('shows the material where the batch came from no list, within what a cell can hold', async () => {
    const long = review({ ref: 'a', text: `\u0001${'字'.repeat(40_000)}`, file: { name: 'a.docx' } });
    const [[header, row], , summary] = await sheetsOf([], [{ cells: [], review: long }]);
    expect(header.slice(0, 3)).toEqual(['物料编号', '文件', '文案内容']);
    expect(row.slice(0, 3)).toEqual(['a', 'a.docx', expect.stringMatching(/^字+…….*未列全）$/)]);
    expect(row[2].length).toBeLessThanOrEqual(32_767);
    expect(summary.join()).toContain('显著性');
  });

  test.each([0, 100, 250])('has a row for each of %i items', async (count) => {
    const [ledger, findings] = await sheetsOf(columns, Array(count).fill(rows[0]));
    expect([ledger.length, findings.length]).toEqual([count + 1, count + 1]);
  });
});

test('CSV is marked as UTF-8 and starts no formula', async () => {
  const typed = ['=1+1', '+1', '-1', '@a'];
  const bytes = await written(
    writeCsv,
    columns,
    typed.map((text) => ({ cells: ['0012', text], review: review() })),
  );
  expect(bytes.toString('hex', 0, 3)).toBe('efbbbf');
  expect(parse(bytes, { bom: true, columns: true })).toMatchObject(
    typed.map((text) => ({ 编号: '0012', 文案: `'${text}`, 系统结论: '未命中规则（未审语义）' })),
  );
});

test("JSONL has a review a line, with the user's cells", async () => {
  const lines = (await written(writeJsonl, columns, rows)).toString().trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual(
    rows.map(({ review, cells }) => ({ ...review, cells: { 编号: cells[0], 文案: cells[1] } })),
  );
});

describe.each([writeLedger, writeCsv, writeJsonl])('%p', (write) => {
  test('fails, rather than ending a short file, when the rows fail', async () => {
    async function* failing() {
      yield rows[0];
      throw new Error('store down');
    }
    const out = new PassThrough().resume();
    await expect(write(columns, failing(), out)).rejects.toThrow('store down');
    expect(out.writableFinished).toBe(false);
  });

  test('stops reading rows when the download is given up', async () => {
    let closed;
    const stopped = new Promise((resolve) => (closed = resolve));
    let started = false;
    async function* endless() {
      try {
        for (started = true; ;) yield rows[0];
      } finally {
        closed('stopped');
      }
    }
    const out = new Writable({
      write: (_chunk, _encoding, done) => setImmediate(done, started ? new Error('gone') : null),
    });
    await expect(write(columns, endless(), out)).rejects.toThrow('gone');
    expect(await stopped).toBe('stopped');
  });
});
