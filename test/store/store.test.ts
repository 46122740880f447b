import fc from 'fast-check';
import { sql } from 'kysely';
import { v7 as uuid } from 'uuid';
import { openDatabase } from '../../src/store/database.js';
import { openStore } from '../../src/store/store.js';
import { onBothDatabases } from '../support/stores.js';
import { addRun, TERMS } from './runs.js';

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const thought = (text) => ({ type: 'thinking', text, unverified: true });
const idsOf = (rows) => rows.map(({ id }) => id);

onBothDatabases((emptyDatabase) => {
  let settings, store, owner;
  beforeAll(async () => {
    settings = await emptyDatabase();
    store = await openStore(settings);
    owner = await store.users.add('li', 'submitter');
  });
  afterAll(() => store.close());

  test('copy comes back unchanged, NULs and halves of surrogate pairs included', async () => {
    const unit = fc.oneof(
      fc.constantFrom('\0', '\ud83d', '\\', '"', '保', '😀'),
      fc.string({ maxLength: 1 }),
    );
    await fc.assert(
      fc.asyncProperty(fc.string({ unit }), async (text) => {
        expect((await addRun(store, { text })).text).toBe(text);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('a file comes back byte for byte, however often it was kept', async () => {
    const bytes = Buffer.from(Array.from({ length: 70_000 }, (_, index) => index % 256));
    await times(3, () => store.files.keep('hash', bytes));
    expect(bytes.equals(await store.files.read('hash'))).toBe(true);
    expect(await store.files.read('another')).toBeUndefined();
  });

  test('text is ordered by its bytes, whatever the locale of the server', async () => {
    const names = ['B', 'Z-1', '_x', 'a', 'a-b', 'ab', '张', '李'];
    for (const username of [...names].reverse()) await store.users.add(username, 'submitter');
    const db = await openDatabase(settings);
    const rows = await db
      .selectFrom('users')
      .select('username')
      .where('username', 'in', names)
      .orderBy('username')
      .execute();
    await db.destroy();
    expect(rows.map(({ username }) => username)).toEqual(names);
  });

  test('reviews are paged in the order of submission, with none missed or repeated', async () => {
    const [batchId, submitted, seen] = [uuid(), [], []];
    for (let count = 0; count < 25; count++) submitted.push(await addRun(store, { batchId }));
    for (
      let page;
      (page = await store.reviews.list({ batchId }, { limit: 7, cursor: seen.at(-1), order: 'asc' })).length;
    )
      seen.push(...idsOf(page));
    expect(seen).toEqual(idsOf(submitted));
  });

  test('a search finds the words as typed, in any letter case, and takes no character as a wildcard', async () => {
    const batchId = uuid();
    for (const text of ['年化5%收益', '年化5倍收益', 'VIP_专享', 'a\\b'])
      await addRun(store, { batchId, text });
    const found = async (q) =>
      (await store.reviews.list({ batchId, q }, { limit: 9 })).map(({ text }) => text);
    expect(await found('5%收')).toEqual(['年化5%收益']);
    expect(await found('vip_')).toEqual(['VIP_专享']);
    expect(await found('\\')).toEqual(['a\\b']);
    expect(await found('5_收')).toEqual([]);
  });

  test('a run ends once, and is replayed once, however many try at the same moment', async () => {
    const run = await addRun(store);
    const endings = await times(8, () => store.runs.end(run, { status: 'cancelled' }));
    expect(endings.filter(Boolean)).toHaveLength(1);
    const ended = await store.runs.find(run.id);
    const next = { workflowId: 'again', dispatcher: null, journalId: run.id, request: TERMS };
    expect((await times(8, () => store.attempts.restart([{ run: ended, ...next }]))).flat()).toHaveLength(1);
    expect(await store.runs.end(run, { status: 'completed' })).toBe(false);
    expect(await store.attempts.before(run)).toMatchObject([{ attempt: 1, status: 'cancelled' }]);
  });

  test('events added at the same moment are all kept, in an unbroken sequence, and a retried one once', async () => {
    const run = await addRun(store);
    const add = (index) => store.events.add(run, `key-${index}`, thought(`${index}`));
    await times(60, add);
    await add(0);
    const events = await store.events.after(run.id, 0);
    expect(events.map(({ seq }) => seq)).toEqual(Array.from({ length: 60 }, (_, index) => index + 1));
    expect(new Set(events.map(({ text }) => text)).size).toBe(60);
    expect(await store.events.endSeq(run)).toBe(61);
  });

  test('workers that race on a step all go on from the first reply, which is paid for once', async () => {
    const run = await addRun(store);
    const receipt = { model: 'm', paidBy: run.id, promptTokens: 100, completionTokens: 10, bad: false };
    const entries = await times(8, (index) => store.journal.add(run.id, 'input', index, receipt));
    expect(new Set(entries.map(({ content }) => content)).size).toBe(1);
    expect((await store.journal.account(run)).usage).toEqual({
      modelCalls: 1,
      promptTokens: 100,
      completionTokens: 10,
    });
  });

  test('of requests that share an Idempotency-Key, one makes the work and the rest are given it', async () => {
    const once = { ownerId: owner.id, key: 'k', fingerprint: 'f' };
    const claims = await times(8, (index) =>
      store.transaction(({ idempotency }) => idempotency.claim(once, `${index}`)),
    );
    expect(claims.filter(Boolean)).toEqual(Array(7).fill(`${claims.indexOf(undefined)}`));
    await expect(store.idempotency.claim({ ...once, fingerprint: 'g' }, 'x')).rejects.toThrow(
      'different request',
    );
  });

  test('a transaction that fails leaves nothing', async () => {
    const batchId = uuid();
    const failing = store.transaction(async (records) => {
      await addRun(records, { batchId });
      throw new Error('cut short');
    });
    await expect(failing).rejects.toThrow('cut short');
    expect(await store.reviews.list({ batchId }, { limit: 1 })).toEqual([]);
  });

  test("a batch's tally is in numbers", async () => {
    const batchId = uuid();
    const [first] = await times(3, () => addRun(store, { batchId }));
    await store.runs.end(first, {
      status: 'completed',
      verdict: 'reject',
      categories: 'improper-comparison',
    });
    expect(await store.batches.tally(batchId)).toMatchObject({
      counts: { total: 3, queued: 2, completed: 1 },
      verdicts: { reject: 1 },
      categories: { 'improper-comparison': 1 },
    });
  });

  test('a document imported several times at once is kept once', async () => {
    const passages = [{ id: 'p', text: '第一条' }];
    await times(6, () =>
      store.knowledge.put({ name: '办法.txt', title: '办法', regulation: null, passages }),
    );
    expect(await store.knowledge.list()).toHaveLength(1);
    expect(await store.knowledge.passages()).toEqual(passages);
  });

  test('vectors come back unchanged', async () => {
    const vector = Float32Array.from([0.25, -1, 3e-8]);
    await store.knowledge.saveVectors('m', new Map([['h', vector]]));
    expect([...(await store.knowledge.vectors('m', ['h'])).get('h')]).toEqual([...vector]);
  });

  test('a database that a newer CPIR has written is refused', async () => {
    const newer = await emptyDatabase();
    await (await openStore(newer)).close();
    const db = await openDatabase(newer);
    await sql`insert into kysely_migration values ('999-later', '2099-01-01T00:00:00.000Z')`.execute(db);
    await db.destroy();
    await expect(openStore(newer)).rejects.toThrow('newer CPIR');
  });
});
