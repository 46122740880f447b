import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { backUp } from '../../dist/store/backup.js';
import { VERSION } from '../../dist/version.js';
import { startModel } from '../support/model.js';
import { startCpir } from '../support/service.js';
import { furnish, readAll, readingsOf } from './furnish.js';
import { leaveInFlight } from './in-flight.js';

// Saves this version's database, with reviews in flight, for upgrade.test.ts. Run it once for each release.

const folder = new URL('../fixtures/databases/', import.meta.url);
const model = await startModel();
const service = await startCpir(model.settings);
try {
  const readings = readingsOf(await furnish(service));
  const replies = await readAll(service, readings);
  const inFlight = await leaveInFlight(service, model);
  await service.kill();

  const [file, backup] = ['cpir.db', 'backup.db'].map((name) => join(service.settings.CPIR_DATA_DIR, name));
  await backUp({ kind: 'sqlite', file }, backup);
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL(`${VERSION}.db.gz`, folder), gzipSync(readFileSync(backup)));
  writeFileSync(
    new URL(`${VERSION}.json.gz`, folder),
    gzipSync(JSON.stringify({ readings, replies, inFlight })),
  );
  console.log(`Saved the database of ${VERSION} in test/fixtures/databases.`);
} finally {
  await service.stop();
  model.close();
}
