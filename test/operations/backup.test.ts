import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUp, restoreFrom } from '../../src/store/backup.js';
import { withDatabase } from '../../src/store/database.js';
import { migrate, schemaOf } from '../../src/store/migrate.js';
import { openStore } from '../../src/store/store.js';
import { addRun } from '../store/runs.js';
import { startModel } from '../support/model.js';
import { newDatabase } from '../support/postgres.js';
import { cpir, startCpir, temporaryDirectory } from '../support/service.js';
import { describePostgres, onBothDatabases } from '../support/stores.js';
import { furnish, readAll, readingsOf } from './furnish.js';
import { leaveInFlight, SEEN_THROUGH, seeThrough } from './in-flight.js';

const newFile = () => join(temporaryDirectory(), 'backup.db');

describePostgres('a backup of a running service', () => {
  test('brings it all back on a new machine, and pays for no finished model call again', async () => {
    const model = await startModel();
    const lost = await startCpir({ ...model.settings, DATABASE_URL: await newDatabase() });
    let restored;
    try {
      const readings = readingsOf(await furnish(lost));
      const replies = await readAll(lost, readings);
      const inFlight = await leaveInFlight(lost, model);
      const file = newFile();
      const saved = await cpir(['backup', file, '--json'], lost.settings);
      expect(saved).toMatchObject({ code: 0, stderr: '' });
      await lost.kill();

      const elsewhere = { CPIR_DATA_DIR: temporaryDirectory(), DATABASE_URL: '', TEMPORAL_ADDRESS: '' };
      expect(await cpir(['restore', file, '--json'], elsewhere)).toEqual(saved);
      model.play();
      restored = await startCpir({ ...model.settings, ...elsewhere });
      expect(await readAll(restored, readings)).toEqual(replies);
      expect(await seeThrough(restored, inFlight)).toEqual(SEEN_THROUGH);
      expect(model.steps()).toEqual(['plan', 'plan', 'plan']);
    } finally {
      await Promise.all([lost.stop(), restored?.stop()]);
      model.close();
    }
  });
});

onBothDatabases((emptyDatabase) => {
  let settings, store;
  const file = newFile();
  const bytes = Buffer.from([0, 255, 128, 10]);
  beforeAll(async () => {
    store = await openStore((settings = await emptyDatabase()));
    await store.users.add('admin', 'admin');
    await store.files.keep('hash', bytes);
    for (let count = 0; count < 205; count++) await addRun(store, { text: `文案\0\ud83d${count}` });
    await backUp(settings, file);
  });
  afterAll(() => store.close());

  test('a backup is one private file, which a restore does not change, and gives back every row', async () => {
    const [target, before] = [await emptyDatabase(), readFileSync(file)];
    expect(await restoreFrom(file, target)).toMatchObject({ runs: 205, files: 1, users: 1 });
    const copy = await openStore(target);
    expect(await copy.reviews.list({}, { limit: 999 })).toEqual(await store.reviews.list({}, { limit: 999 }));
    expect(bytes.equals(await copy.files.read('hash'))).toBe(true);
    await copy.close();
    expect(readdirSync(join(file, '..'))).toEqual(['backup.db']);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test('a backup taken during writes holds the store as it stood at one moment', async () => {
    const busy = await emptyDatabase();
    const writer = await openStore(busy);
    const addPair = () =>
      writer.transaction(async (records) => records.files.keep((await addRun(records)).id, bytes));
    await addPair();
    let rows;
    const saving = backUp(busy, newFile()).then((contents) => (rows = contents));
    while (!rows) await Promise.race([saving, addPair()]);
    await writer.close();
    expect(rows.files).toBe(rows.runs);
  });

  test("an older version's store is backed up as it is, and not migrated", async () => {
    const [older, target, saved] = [await emptyDatabase(), await emptyDatabase(), newFile()];
    await withDatabase(older, (db) => migrate(db, older.kind, '002-knowledge'));
    await backUp(older, saved);
    await restoreFrom(saved, target);
    for (const each of [older, target]) expect(await withDatabase(each, schemaOf)).toBe('002-knowledge');
  });

  test('nothing is overwritten: neither an earlier backup nor a store in use', async () => {
    await expect(backUp(settings, file)).rejects.toThrow('exists already');
    await expect(restoreFrom(file, settings)).rejects.toThrow('not empty');
  });

  test('an empty store gives no backup, since the setting is likely to be wrong', async () => {
    const unwritten = newFile();
    await expect(backUp(await emptyDatabase(), unwritten)).rejects.toThrow('store is empty');
    expect(existsSync(unwritten)).toBe(false);
  });

  test('a file that was cut short, or is no backup, is refused before anything is written', async () => {
    const [target, whole] = [await emptyDatabase(), readFileSync(file)];
    for (const content of [whole.subarray(0, whole.length / 2), '文案', '']) {
      const damaged = newFile();
      writeFileSync(damaged, content);
      await expect(restoreFrom(damaged, target)).rejects.toThrow('damaged, or is not a backup');
    }
    expect(await withDatabase(target, schemaOf)).toBeNull();
  });
});
