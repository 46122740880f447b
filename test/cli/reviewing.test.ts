import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, startModel } from '../support/model.js';
import { cpir, temporaryDirectory } from '../support/service.js';

const fileOf = (name, content) => {
  const path = join(temporaryDirectory(), name);
  writeFileSync(path, content);
  return path;
};
const linesOf = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('cpir review', () => {
  test("audits the README's example with nothing configured, and a stray OpenAI key turns nothing on", async () => {
    const report = join(temporaryDirectory(), 'report.md');
    const settings = { CPIR_DATA_DIR: temporaryDirectory(), OPENAI_API_KEY: 'stray', FORCE_COLOR: '1' };
    const { code, stdout } = await cpir(['review', 'examples/annuity-ad.txt', '-o', report], settings);
    expect(code).toBe(1);
    for (const words of ['不通过', '稳赚不赔', '语义未经模型完整审查', '\u001b[31m'])
      expect(stdout).toContain(words);
    expect(readFileSync(report, 'utf8')).toMatch(/^# 消保审查报告：不通过/);
  });

  test("shows the steps and the model's thinking, exits 0 on a pass and 2 on a failure", async () => {
    const analysis = {
      ...call('submit_analysis', { refuse: false }),
      reasoning: '看起来没有承诺。\u001b[2J',
    };
    const model = await startModel({ analyse: [analysis, { status: 401 }] });
    const settings = {
      ...model.settings,
      CPIR_DATA_DIR: temporaryDirectory(),
      TEMPORAL_ADDRESS: process.env.TEST_TEMPORAL_ADDRESS,
    };
    const passed = await cpir(['review', '-'], settings, '欢迎到网点咨询。');
    const failed = await cpir(['review', '-', '--json'], settings, '欢迎到网点咨询。');
    model.close();
    expect([passed.code, failed.code]).toEqual([0, 2]);
    expect(passed.stderr).toMatch(/规则筛查[^]*未经核实.*看起来没有承诺[^]*规划/);
    expect(passed.stderr).not.toContain('\u001b');
    expect(JSON.parse(failed.stdout)).toMatchObject({ verdict: null, error: { code: 'model_key_refused' } });
  });

  test.each([
    [['review', 'no-such-file.txt'], 'no-such-file.txt'],
    [['review', '-'], 'empty'],
    [['review', '-', '--as-of', 'yesterday'], '--as-of'],
    [['review'], 'file'],
  ])('%j exits 2, naming the cause', async (args, cause) => {
    const { code, stderr } = await cpir(args, { CPIR_DATA_DIR: temporaryDirectory() });
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});

describe('cpir screen', () => {
  test('gives a line for each item and the worst exit code, and stores nothing', async () => {
    const list = fileOf('ads.jsonl', '{"id":"a","text":"欢迎咨询"}\n\n{"id":"b","text":"稳赚不赔"}\n');
    const CPIR_DATA_DIR = temporaryDirectory();
    const { code, stdout } = await cpir(['screen', list, '--json'], { CPIR_DATA_DIR });
    expect(linesOf(stdout)).toMatchObject([
      { id: 'a', verdict: 'pass', findings: [] },
      { id: 'b', verdict: 'reject', findings: [{ quote: '稳赚不赔' }] },
    ]);
    expect([code, readdirSync(CPIR_DATA_DIR)]).toEqual([1, []]);
  });

  test('goes on past a bad file, and exits 2', async () => {
    const { code, stdout, stderr } = await cpir(
      ['screen', fileOf('broken.docx', 'PK\u0003\u0004'), '-'],
      {},
      '欢迎咨询',
    );
    expect([code, stderr]).toEqual([2, expect.stringContaining('broken.docx')]);
    expect(stdout).toContain('未命中规则（未审语义）');
  });
});
