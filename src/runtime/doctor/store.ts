import { access, constants, statfs } from 'node:fs/promises';
import type { Library } from '../../domain/rule.js';
import { withDatabase } from '../../store/database.js';
import { LATEST, schemaOf } from '../../store/migrate.js';
import type { Store } from '../../store/store.js';
import { opening } from '../parts.js';
import type { Settings } from '../settings.js';
import { type Diagnosis, ok, warn } from './check.js';

const GIGABYTE = 1024 ** 3;
const TITLES_SHOWN = 3;

export const schemaIn = (settings: Settings) =>
  opening(settings, (database) => withDatabase(database, schemaOf));

/** Migrates nothing: an older version may be running on this store, or a restore may be about to fill it. */
export async function examineStore(settings: Settings): Promise<Diagnosis> {
  const { DATABASE_URL, CPIR_DATA_DIR } = settings;
  const schema = await schemaIn(settings);
  await access(CPIR_DATA_DIR, constants.W_OK);
  const where = DATABASE_URL ? 'PostgreSQL' : `SQLite in ${CPIR_DATA_DIR}`;
  const { bavail, bsize } = await statfs(CPIR_DATA_DIR);
  if (!DATABASE_URL && bavail * bsize < GIGABYTE)
    return warn(`${where}, with under 1 GB of disk free.`, 'Free some space: a full disk stops all reviews.');
  if (!schema) return ok(`${where}, empty until the first start.`);
  if (schema === LATEST) return ok(`${where}, up to date.`);
  return warn(
    `${where}, last used by an older CPIR.`,
    'Run `cpir backup FILE` first: the next start migrates it.',
  );
}

export async function examineRegulations(library: Library, store: Store): Promise<Diagnosis> {
  const cited = new Set(
    library.rules.flatMap(({ citations }) => citations.map(({ regulation }) => regulation)),
  );
  const imported = new Set((await store.knowledge.list()).map(({ regulation }) => regulation));
  const lacking = library.regulations.filter(({ id }) => cited.has(id) && !imported.has(id));
  if (lacking.length === 0) return ok(`All ${cited.size} cited regulations are imported.`);
  const titles = lacking
    .slice(0, TITLES_SHOWN)
    .map(({ title }) => `《${title}》`)
    .join('');
  return warn(
    `${lacking.length} of ${cited.size} cited regulations are not imported, so reports show our summaries, ` +
      `marked 非原文: ${titles}${lacking.length > TITLES_SHOWN ? '…' : ''}`,
    'Download the official texts, and run `cpir knowledge import FILE…`.',
  );
}
