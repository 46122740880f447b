import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { type Kysely, sql, type TableMetadata } from 'kysely';
import { InputError } from '../domain/errors.js';
import { type Database, type DatabaseSettings, withDatabase } from './database.js';
import { migrate, schemaOf } from './migrate.js';

// A backup is a SQLite database, whichever kind the store is. So it needs no tool of the server's version,
// moves an installation from one kind to the other, and can be read without CPIR in twenty years.

type Row = Record<string, unknown>;

/** The rows of each table. */
export type Contents = Record<string, number>;

const archiveAt = (file: string) => ({ kind: 'sqlite', file, archive: true }) as const;
const untyped = (db: Database) => db.withoutPlugins() as unknown as Kysely<Record<string, Row>>;

async function copyTable(from: Database, to: Database, { name, columns }: TableMetadata): Promise<void> {
  const binary = columns.filter(({ dataType }) => /blob/i.test(dataType)).map((column) => column.name);
  // A binary column may hold a whole uploaded file.
  const atOnce = binary.length > 0 ? 4 : 100;
  const rows: Row[] = [];
  const flush = () => untyped(to).insertInto(name).values(rows.splice(0)).execute();
  for await (const row of untyped(from).selectFrom(name).selectAll().stream(atOnce)) {
    for (const column of binary) row[column] &&= Buffer.from(new Uint8Array(row[column] as ArrayBuffer));
    if (rows.push(row) === atOnce) await flush();
  }
  if (rows.length > 0) await flush();
}

const copy = (from: Database, to: Database, tables: TableMetadata[]) =>
  to.transaction().execute(async (tx) => {
    for (const table of tables) await copyTable(from, tx, table);
  });

async function contentsOf(db: Database, tables: TableMetadata[]): Promise<Contents> {
  const contents: Contents = {};
  for (const { name } of tables) {
    const query = untyped(db)
      .selectFrom(name)
      .select(sql<number>`count(*)`.as('count'));
    contents[name] = (await query.executeTakeFirstOrThrow()).count;
  }
  return contents;
}

async function snapshot(store: Database, kind: DatabaseSettings['kind'], file: string): Promise<unknown> {
  const schema = await schemaOf(store);
  if (!schema) throw new InputError('invalid', 'The store is empty. Check CPIR_DATA_DIR or DATABASE_URL.');
  if (kind === 'sqlite') return sql`vacuum into ${file}`.execute(store);
  return withDatabase(archiveAt(file), async (archive) => {
    await migrate(archive, 'sqlite', schema);
    const tables = await archive.introspection.getTables();
    const asItStands = store.transaction().setIsolationLevel('repeatable read');
    await asItStands.execute((tx) => copy(tx, archive, tables));
  });
}

/** Copies the store as it stands at one moment, without migrating it. The file appears only when it is whole. */
export async function backUp(settings: DatabaseSettings, file: string): Promise<Contents> {
  if (existsSync(file)) throw new InputError('conflict', `${file} exists already, and is never overwritten.`);
  const draft = `${file}.${randomUUID()}.partial`;
  const handle = await open(draft, 'wx', 0o600).catch((error: unknown) => {
    throw new InputError('invalid', `${file} cannot be written (${(error as { code: string }).code}).`);
  });
  try {
    await withDatabase(settings, (store) => snapshot(store, settings.kind, draft));
    await handle.sync();
    const contents = await withDatabase(archiveAt(draft), async (archive) =>
      contentsOf(archive, await archive.introspection.getTables()),
    );
    await rename(draft, file);
    return contents;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}

/** Null unless the file is an undamaged SQLite database of ours. */
async function schemaOfArchive(archive: Database): Promise<string | null> {
  const check = await sql<Row>`select * from pragma_quick_check(1)`.execute(archive).catch(() => null);
  return check?.rows[0]?.quickCheck === 'ok' ? schemaOf(archive) : null;
}

/** Fills an empty store in one transaction. The next start migrates it, if the backup is an older version's. */
export async function restoreFrom(file: string, settings: DatabaseSettings): Promise<Contents> {
  if (!existsSync(file)) throw new InputError('not_found', `${file}: there is no such file.`);
  return withDatabase(archiveAt(file), async (archive) => {
    const schema = await schemaOfArchive(archive);
    if (!schema) throw new InputError('invalid', `${file} is damaged, or is not a backup of CPIR.`);
    const tables = await archive.introspection.getTables();
    return withDatabase(settings, async (store) => {
      const present = await schemaOf(store);
      // The tables alone are what a restore leaves that was cut short.
      if (
        present &&
        (present !== schema || (await store.selectFrom('users').select('id').executeTakeFirst()))
      )
        throw new InputError(
          'conflict',
          'The store is not empty. Restore into a new CPIR_DATA_DIR or database, before CPIR has started on it.',
        );
      await migrate(store, settings.kind, schema);
      await copy(archive, store, tables);
      return contentsOf(store, tables);
    });
  });
}
