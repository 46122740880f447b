import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gate, itemsOf, submit } from '../support/batches.js';
import { startModel } from '../support/model.js';
import { cpir, startCpir, temporaryDirectory } from '../support/service.js';

const SAVED = fileURLToPath(new URL('../histories', import.meta.url));
const saved = readdirSync(SAVED, { recursive: true }).filter((name) => name.endsWith('.json'));

async function check(args, settings = {}) {
  const { code, stdout, stderr } = await cpir(['history', 'check', '--json', ...args], settings);
  return { code, stderr, ...JSON.parse(stdout || '{}') };
}

// If this fails, a workflow's commands have changed. Put the change behind patched().
test('this version can take up the histories of every version', async () => {
  expect(await check([SAVED])).toMatchObject({ code: 0, checked: saved.length, misfits: [] });
});

test('a history whose steps this version would not take is named, and a stray file is an error', async () => {
  const file = join(temporaryDirectory(), 'other.json');
  const history = readFileSync(
    join(
      SAVED,
      saved.find((name) => name.endsWith('review-standard.json')),
    ),
    'utf8',
  );
  writeFileSync(file, history.replace('{"name":"retrieve"}', '{"name":"consultLawyer"}'));
  expect(await check([file])).toMatchObject({
    code: 1,
    misfits: [
      { workflowId: expect.stringMatching(/^review-/), reason: expect.stringContaining('consultLawyer') },
    ],
  });
  writeFileSync(file, '{"name": "cpir"}');
  expect(await check([file])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not a workflow's history"),
  });
});

test('a directory that no service has used is an error, not an all-clear', async () => {
  expect(await check([], { CPIR_DATA_DIR: temporaryDirectory() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('CPIR_DATA_DIR'),
  });
});

test('the running workflows of a service can be checked and saved, while it runs and once it has stopped', async () => {
  const stuck = gate();
  const model = await startModel(stuck.script);
  const service = await startCpir({ ...model.settings, TEMPORAL_ADDRESS: '' });
  const { CPIR_DATA_DIR } = service.settings;
  try {
    await service.review({ text: '已经结束的审查。', depth: 'rules' });
    await submit(service, itemsOf(2));
    await stuck.holding(2);
    const folder = join(CPIR_DATA_DIR, 'saved');
    await cpir(['history', 'save', folder, '--query', 'CpirVerdict = "pass"'], { CPIR_DATA_DIR });
    expect(await check([folder])).toMatchObject({ code: 0, checked: 1 });
    expect(await check(['--query', 'Colour ='], { CPIR_DATA_DIR })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--query'),
    });

    await service.kill();
    expect(await check([], { CPIR_DATA_DIR })).toMatchObject({ code: 0, checked: 3, misfits: [] });
    expect(model.requests).toHaveLength(2);
  } finally {
    await Promise.all([service.stop(), model.close()]);
  }
});
