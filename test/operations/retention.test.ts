import { setTimeout as sleep } from 'node:timers/promises';
import { v7 as uuid } from 'uuid';
import { readSettings } from '../../src/runtime/settings.js';
import { openStore } from '../../src/store/store.js';
import { addRun, TERMS } from '../store/runs.js';
import { cpir, eventually, logOf, startCpir, temporaryDirectory } from '../support/service.js';
import { onBothDatabases } from '../support/stores.js';
import { furnish } from './furnish.js';

/** A time that is after all that has happened, and before all that will. */
async function moment() {
  await sleep(3);
  const time = new Date();
  await sleep(3);
  return time;
}

onBothDatabases((emptyDatabase) => {
  let store;
  beforeEach(async () => (store = await openStore(await emptyDatabase())));
  afterEach(() => store.close());

  async function review({ file = uuid(), ended = true, ...given } = {}) {
    await store.files.keep(file, Buffer.from('海报'));
    const run = await addRun(store, { request: { ...TERMS, file: { sha256: file } }, ...given });
    await store.events.add(run, 'key', { type: 'thinking', text: '想', unverified: true });
    await store.journal.add(run.journalId, 'input', '回复');
    if (ended) await end(run);
    return run;
  }
  const end = (run) => store.runs.end(run, { status: 'completed' });
  async function sign(run, supersedes = null) {
    const decision = { id: uuid(), verdict: 'pass', rulings: [], added: [], supersedes, against: run };
    await store.decisions.add(run.id, decision, []);
    return decision.id;
  }
  async function expire(kind, before) {
    for await (const deleted of store.upkeep.expire[kind](before)) expect(deleted).toBeGreaterThanOrEqual(0);
  }
  async function leftOf(run) {
    const parts = {
      record: await store.runs.find(run.id),
      events: (await store.events.after(run.id, 0))[0],
      journal: await store.journal.find(run.journalId, 'input'),
      file: await store.files.read(run.fileHash),
    };
    return Object.keys(parts)
      .filter((part) => parts[part])
      .join(' ');
  }
  const ALL = 'record events journal file';

  test.each([
    ['traces', 'record file', 'record file'],
    ['uploads', 'record events journal', 'record events journal'],
    ['unsigned', '', ALL],
    ['signed', ALL, ''],
  ])(
    'the retention of %s takes those alone, and nothing that is open or ended since',
    async (kind, ofUnsigned, ofSigned) => {
      const [unsigned, signed, open, late] = [
        await review(),
        await review(),
        await review({ ended: false }),
        await review({ ended: false }),
      ];
      await sign(signed);
      const before = await moment();
      await end(late);
      await expire(kind, before);
      expect(await Promise.all([unsigned, signed, open, late].map(leftOf))).toEqual([
        ofUnsigned,
        ofSigned,
        ALL,
        ALL,
      ]);
      expect(await store.decisions.history(signed.id)).toHaveLength(ofSigned ? 1 : 0);
    },
  );

  test('a file or a journal that two reviews share stays while either needs it', async () => {
    const first = await review({ file: 'shared' });
    const twin = await review({ file: 'shared', journalId: first.journalId, ended: false });
    const before = await moment();
    for (const kind of ['traces', 'uploads', 'unsigned']) await expire(kind, before);
    expect([await leftOf(first), await leftOf(twin)]).toEqual(['journal file', ALL]);
  });

  test('a signed record is kept from its last signature', async () => {
    const run = await review();
    const first = await sign(run);
    const before = await moment();
    await sign(run, first);
    await expire('signed', before);
    expect(await store.decisions.history(run.id)).toHaveLength(2);
  });

  test('more than a page goes in one pass', async () => {
    const error = { code: 'empty_copy', message: '' };
    for (let count = 0; count < 410; count++) await addRun(store, { error });
    await expire('unsigned', await moment());
    expect(await store.reviews.list({}, { limit: 1 })).toEqual([]);
  });
});

test('a retention of 0 days is refused, not taken to mean "at once"', () => {
  expect(() => readSettings({ CPIR_SIGNED_RETENTION_DAYS: '0' })).toThrow('unset to keep for ever');
});

test('a service keeps all by default; told to, it deletes all but the signed record, and then that too', async () => {
  const A_MOMENT = '0.00000001';
  const given = { CPIR_DATA_DIR: temporaryDirectory() };
  let service = await startCpir(given);
  async function restartWith(...kinds) {
    await service.kill();
    const settings = Object.fromEntries(kinds.map((kind) => [`CPIR_${kind}_RETENTION_DAYS`, A_MOMENT]));
    service = await startCpir({ ...given, ...settings });
    await eventually(
      () => logOf(service).filter(({ msg }) => msg === 'Applied retention').length === kinds.length,
    );
  }
  try {
    const { review, batch, submitter, conversation } = await furnish(service);
    const at = `/v1/reviews/${review.id}`;
    const { body: signed } = await service.get(at);
    expect(service.log()).not.toContain('retention');

    await restartWith('TRACE', 'UPLOAD', 'UNSIGNED');
    expect((await service.get(at)).body).toEqual(signed);
    expect((await service.get(`${at}/report?format=docx`)).status).toBe(200);
    expect((await service.get(`${at}/trace`)).body.items).toEqual([]);
    expect((await service.get(`${at}/file`)).status).toBe(404);
    expect((await service.get(`/v1/batches/${batch.id}`)).status).toBe(404);
    expect((await service.as(submitter.key).get(`/v1/conversations/${conversation.id}`)).status).toBe(404);
    const { items } = (await service.get('/v1/audit?action=retention.applied')).body;
    expect(items.map(({ subject }) => subject)).toEqual(['unsigned', 'uploads', 'traces']);

    await restartWith('SIGNED');
    const { stdout } = await cpir(['backup', `${temporaryDirectory()}/all.db`, '--json'], service.settings);
    const holding = Object.entries(JSON.parse(stdout).rows).flatMap(([table, rows]) =>
      rows > 0 ? table : [],
    );
    // Users, knowledge and settings. A table that is new here may need a place in retention.
    expect(holding.sort().join(' ')).toBe(
      'api_keys audit_log documents house_rules libraries links passages product_terms products record_rows record_tables secrets sessions users',
    );
  } finally {
    await service.stop();
  }
});
