import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { withDatabase } from '../../src/store/database.js';
import { migrate } from '../../src/store/migrate.js';
import { VERSION } from '../../src/version.js';
import { startModel } from '../support/model.js';
import { PASSWORD } from '../support/people.js';
import { newDatabase } from '../support/postgres.js';
import { cpir, startCpir, temporaryDirectory } from '../support/service.js';
import { describePostgres } from '../support/stores.js';
import { readAll } from './furnish.js';
import { SEEN_THROUGH, seeThrough } from './in-flight.js';

// Each release's database, saved by `npm run save:database`, must still serve. None is ever saved again.

const FOLDER = new URL('../fixtures/databases/', import.meta.url);
const RELEASES = readdirSync(FOLDER).flatMap((name) => /^(.+)\.db\.gz$/.exec(name)?.[1] ?? []);
const unpacked = (name) => gunzipSync(readFileSync(new URL(name, FOLDER)));

const tablesAfterMigrating = (file) =>
  withDatabase({ kind: 'sqlite', file }, async (db) => {
    await migrate(db, 'sqlite');
    return (await sql`select name, sql from sqlite_master order by name`.execute(db)).rows;
  });

test("this version's database has been saved", () => expect(RELEASES).toContain(VERSION));

describe.each(RELEASES)('the database of %s', (release) => {
  function laidOut() {
    const directory = temporaryDirectory();
    writeFileSync(join(directory, 'cpir.db'), unpacked(`${release}.db.gz`));
    return { directory, file: join(directory, 'cpir.db') };
  }

  async function expectToServe(settings) {
    const { readings, replies, inFlight } = JSON.parse(unpacked(`${release}.json.gz`).toString());
    const model = await startModel();
    // Its workflows' ids are the same on either database, so each has a Temporal of its own.
    const service = await startCpir({ ...model.settings, ...settings, TEMPORAL_ADDRESS: '' });
    try {
      // A later version may add to a reply, and may change nothing in it.
      expect(await readAll(service, readings)).toMatchObject(replies);
      const login = await service.as(null).post('/v1/session', { username: 'li', password: PASSWORD });
      expect(login.body).toMatchObject({ user: { username: 'li' } });
      expect(await seeThrough(service, inFlight)).toEqual(SEEN_THROUGH);
    } finally {
      await service.stop();
      model.close();
    }
  }

  test('migrates to the tables of a new one, so no released migration has been edited', async () => {
    expect(await tablesAfterMigrating(laidOut().file)).toEqual(await tablesAfterMigrating(':memory:'));
  });

  test('gives the same replies, and finishes what was in flight', () =>
    expectToServe({ CPIR_DATA_DIR: laidOut().directory, DATABASE_URL: '' }));

  describePostgres('restored into PostgreSQL', () => {
    test('does the same', async () => {
      const settings = { CPIR_DATA_DIR: temporaryDirectory(), DATABASE_URL: await newDatabase() };
      expect(await cpir(['restore', laidOut().file], settings)).toMatchObject({ code: 0 });
      await expectToServe(settings);
    });
  });
});
