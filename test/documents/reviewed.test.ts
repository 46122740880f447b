import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readDocument, readTable } from '../../src/documents/read.js';
import { hasTesseract } from '../../src/documents/scans.js';
import { startModel } from '../support/model.js';
import { cpir, formOf, startCpir } from '../support/service.js';
import { describeWithShared, sharedPath } from '../support/shared.js';
import { docx, paragraph, picture } from './files.js';

const withTesseract = (await hasTesseract()) ? test : test.skip;

let service;
beforeAll(async () => (service = await startCpir()));
afterAll(() => service.stop());

const reviewOf = async (files, fields = {}, at = service) =>
  (await at.post('/v1/reviews?wait=60', formOf(files, fields))).body;
const quotesOf = ({ findings }) => findings.flatMap(({ quote }) => quote ?? []);

async function batchOf(files) {
  const { id } = (await service.post('/v1/batches?wait=60', formOf(files))).body;
  return { id, items: (await service.get(`/v1/batches/${id}/reviews`)).body.items };
}

test('a file is reviewed with the place of each finding, kept as it was sent, and answered with an opinion', async () => {
  const { bytes } = await docx(paragraph('欢迎咨询') + paragraph('这款产品稳赚不赔'));
  const review = await reviewOf({ '宣传 折页.docx': bytes });
  expect(review).toMatchObject({
    file: { name: '宣传 折页.docx', sha256: createHash('sha256').update(bytes).digest('hex') },
    findings: [{ quote: '稳赚不赔', location: { paragraph: 2 } }],
  });
  expect((await service.get(`/v1/reviews/${review.id}/file`)).bytes).toEqual(bytes);
  const opinion = await service.get(`/v1/reviews/${review.id}/report?format=docx`);
  expect((await readDocument({ name: 'opinion.docx', bytes: opinion.bytes })).text).toMatch(
    /不通过[^]*显著性[^]*第2段/,
  );
});

test('a bad file is refused by name, and in a batch fails alone', async () => {
  const truncated = (await docx(paragraph('欢迎咨询'))).bytes.subarray(0, 100);
  expect(await reviewOf({ '半个.docx': truncated })).toMatchObject({
    status: 400,
    detail: expect.stringContaining('半个.docx'),
  });
  const { items } = await batchOf({ '半个.docx': truncated, '好的.txt': '稳赚不赔' });
  expect(items).toMatchObject([
    { ref: '半个.docx', status: 'failed', verdict: null, error: { code: 'bad_file' } },
    { ref: '好的.txt', verdict: 'reject' },
  ]);
});

test('a file over the limit is refused with 413', async () => {
  expect(await reviewOf({ '大.txt': Buffer.alloc(50 * 1024 * 1024 + 1, 'a') })).toMatchObject({
    status: 413,
  });
});

test('a vision model reads a poster, and what it reads never gives a bare pass', async () => {
  const model = await startModel({ chat: [{ content: '欢迎咨询' }, { content: '稳赚不赔' }] });
  const seeing = await startCpir({ CPIR_VISION_URL: model.url, CPIR_VISION_MODEL: 'eyes' });
  try {
    const poster = { '海报.png': await picture(600, 400, '<rect width="200" height="90"/>') };
    expect(await reviewOf(poster, {}, seeing)).toMatchObject({
      text: expect.stringContaining('欢迎咨询'),
      verdict: 'needs_human',
      doubts: [{ code: 'machine_read_text' }],
    });
    expect(await reviewOf(poster, {}, seeing)).toMatchObject({
      verdict: 'reject',
      findings: [{ quote: '稳赚不赔' }],
    });
    expect(model.requests[0].body.messages[0].content[1].image_url.url).toMatch(/^data:image\/jpeg/);
  } finally {
    await Promise.all([seeing.stop(), model.close()]);
  }
});

describeWithShared('the sample files', () => {
  const sample = (name) => ({ [name]: readFileSync(sharedPath(`samples/${name}`)) });
  const timesIn = (review, phrase) => {
    const start = review.text.indexOf(phrase);
    const spans = review.findings.filter(
      (each) => each.quote && each.start < start + phrase.length && each.end > start,
    );
    return spans.length;
  };

  test('the participating ad is rejected alike over REST and the command line, by the rules of its date', async () => {
    const path = sharedPath('samples/participating-ad.txt');
    const review = await reviewOf(sample('participating-ad.txt'), { asOf: '2026-10-01' });
    for (const phrase of [
      '最优',
      '必选',
      '比存款利息高',
      '比基金更靠谱',
      '保证收益',
      '稳赚',
      '躺赢',
      '不二之选',
    ])
      expect([phrase, timesIn(review, phrase)]).toEqual([phrase, 1]);
    expect(review.verdict).toBe('reject');
    expect(review.findings.map(({ ruleId }) => ruleId)).toContain('dividend-notice');

    const run = async (asOf) =>
      JSON.parse((await cpir(['review', path, '--json', '--as-of', asOf], service.settings)).stdout);
    const online = ({ findings }) =>
      findings
        .find(({ ruleId }) => ruleId === 'compare-with-deposit')
        .citations.filter(({ regulation }) => regulation === 'financial-product-online-marketing-2026');
    expect((await run('2026-10-01')).findings).toEqual(review.findings);
    expect(online(review)).toMatchObject([
      { article: 10, item: 4, condition: expect.stringContaining('互联网') },
    ]);
    expect(online(await run('2026-09-01'))).toEqual([]);
  });

  test.each([
    ['brochure.docx', ['稳赚不赔', '收益比银行存款高', '即将停售', '投保即送加油卡']],
    ['brochure.pdf', ['稳赚不赔', '收益比银行存款高', '即将停售', '投保即送加油卡']],
    ['slides.pptx', ['行业第一', '避税避债']],
    ['article.html', ['保本保收益', '监管部门担保']],
  ])('%s has its findings', async (name, phrases) => {
    const review = await reviewOf(sample(name));
    expect(phrases.map((phrase) => timesIn(review, phrase))).toEqual(phrases.map(() => 1));
    expect(review.doubts.map(({ code }) => code)).toEqual(name === 'article.html' ? ['unread_part'] : []);
  });

  withTesseract('the poster has its findings (skipped without tesseract and chi_sim)', async () => {
    const review = await reviewOf(sample('poster.png'));
    expect(quotesOf(review).join()).toMatch(/低门槛.*秒到账.*日息/s);
    expect(timesIn(review, '最高可借')).toBe(0);
  });

  test.each(['batch.xlsx', 'batch-gbk.csv'])(
    '%s becomes a batch, and a ledger with its own rows',
    async (name) => {
      const { id, items } = await batchOf(sample(name));
      expect(
        Object.fromEntries(items.map((item) => [item.ref, item.error?.code ?? quotesOf(item).length > 0])),
      ).toEqual({
        ...{ '0012': true, '0013': false, '0014': true },
        ...{ '0015': 'empty_copy', '0016': true, '0017': false },
      });
      const { bytes } = await service.get(`/v1/batches/${id}/export?format=xlsx`);
      const ledger = JSON.stringify(await readTable({ name: 'ledger.xlsx', bytes }, { sheet: '审查台账' }));
      for (const { ref, text } of items)
        expect(ledger).toContain(JSON.stringify(ref === '0015' ? ref : text));
    },
  );
});
