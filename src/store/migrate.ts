import { type ColumnDataType, DEFAULT_MIGRATION_TABLE, type Kysely, Migrator, sql } from 'kysely';
import { Fault } from '../domain/errors.js';
import type { Database, DatabaseSettings } from './database.js';
import { runs } from './migrations/001-runs.js';
import { knowledge } from './migrations/002-knowledge.js';
import { logins } from './migrations/003-logins.js';
import { decisions } from './migrations/004-decisions.js';
import { conversations } from './migrations/005-conversations.js';
import { products } from './migrations/006-products.js';
import { houseRules } from './migrations/007-house-rules.js';
import { reaudits } from './migrations/008-reaudits.js';
import { upkeep } from './migrations/009-upkeep.js';

export type Migration = (db: Kysely<unknown>, types: { binary: ColumnDataType }) => Promise<void>;

/** A released migration is never changed: add another. */
const MIGRATIONS: Record<string, Migration> = {
  '001-runs': runs,
  '002-knowledge': knowledge,
  '003-logins': logins,
  '004-decisions': decisions,
  '005-conversations': conversations,
  '006-products': products,
  '007-house-rules': houseRules,
  '008-reaudits': reaudits,
  '009-upkeep': upkeep,
};

export const LATEST = Object.keys(MIGRATIONS).at(-1) ?? '';

const tooNew = () =>
  new Fault('store_too_new', 'The database was written by a newer CPIR. Upgrade this one.');

/** The last migration that a database has had, or null if it is empty. Nothing is written. */
export async function schemaOf(db: Database): Promise<string | null> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return null;
  const query = sql<{
    last: string | null;
  }>`select max(name) as last from ${sql.table(DEFAULT_MIGRATION_TABLE)}`;
  const last = (await query.execute(db)).rows[0]?.last ?? null;
  if (last && !(last in MIGRATIONS)) throw tooNew();
  return last;
}

export async function migrate(db: Database, kind: DatabaseSettings['kind'], upTo = LATEST): Promise<void> {
  const types = { binary: kind === 'sqlite' ? 'blob' : 'bytea' } as const;
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, up]) => [name, { up: (on: Kysely<unknown>) => up(on, types) }]),
  );
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateTo(upTo);
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) throw tooNew();
  if (error) throw error as Error;
}
