import { setTimeout as sleep } from 'node:timers/promises';
import {
  CamelCasePlugin,
  type ColumnDefinitionNode,
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  Kysely,
  DataTypeNode,
  PostgresAdapter,
  PostgresDialect,
  PostgresQueryCompiler,
  RawNode,
  sql,
  SqliteAdapter,
  SqliteDialect,
} from 'kysely';
import type { Tables } from './tables.js';

export type Database = Kysely<Tables>;
/** An archive is kept as one file, with no write-ahead log beside it, and opening it changes nothing. */
export type DatabaseSettings =
  { kind: 'sqlite'; file: string; archive?: boolean } | { kind: 'postgresql'; url: string };

async function sqlite(file: string, archive = false): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql');
  const database = new Sqlite(file);
  // FULL, because a 202 says that the work is on disk.
  if (!archive)
    database.exec('pragma busy_timeout = 15000; pragma journal_mode = WAL; pragma synchronous = FULL');
  const dialect = new SqliteDialect({ database });
  const driver = dialect.createDriver();
  // A transaction that reads first could not wait its turn to write behind another process.
  driver.beginTransaction = async (connection: DatabaseConnection) => {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  };
  dialect.createDriver = () => driver;
  // SQLite can roll back a migration that was cut short, though Kysely does not count on it.
  dialect.createAdapter = () =>
    Object.defineProperty(new SqliteAdapter(), 'supportsTransactionalDdl', { value: true });
  return dialect;
}

/**
 * Makes every text column compare by bytes, as SQLite's do. Under a server's own locale, lists would come in
 * another order, and an upgrade of its C library could corrupt the indexes.
 */
class ByteOrderCompiler extends PostgresQueryCompiler {
  protected override visitColumnDefinition(column: ColumnDefinitionNode): void {
    const isText = DataTypeNode.is(column.dataType) && column.dataType.dataType === 'text';
    const dataType = isText ? RawNode.createWithSql('text collate "C"') : column.dataType;
    super.visitColumnDefinition({ ...column, dataType });
  }
}

async function postgresql(connectionString: string): Promise<Dialect> {
  const [{ default: pg }, { default: cursor }] = await Promise.all([import('pg'), import('pg-cursor')]);
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    application_name: 'cpir',
    // This also bounds the wait for one of the pool's ten connections.
    connectionTimeoutMillis: 15_000,
    // A server that vanishes in a failover closes nothing.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // A dropped connection fails the query that was using it. Unheard, its event would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const dialect = new PostgresDialect({ pool, cursor });
  dialect.createQueryCompiler = () => new ByteOrderCompiler();
  return dialect;
}

export async function openDatabase(settings: DatabaseSettings): Promise<Database> {
  const dialect = await (settings.kind === 'sqlite'
    ? sqlite(settings.file, settings.archive)
    : postgresql(settings.url));
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })] });
}

const PASSING_CODES =
  /^(E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_)|SQLITE_(BUSY|FULL|IOERR)|(08|40|53|57)...$)/;
const PASSING_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying|Client (has encountered|was closed))/;

/** Whether an error says that the database is out of reach for now, rather than that a query is wrong. */
export function isStoreOutage(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code, message } = error as { code?: unknown; message?: unknown };
  return PASSING_CODES.test(String(code)) || PASSING_MESSAGES.test(String(message));
}

export const inTransaction = <T>(db: Database, work: (db: Database) => Promise<T>) =>
  db.isTransaction ? work(db) : db.transaction().execute(work);

/**
 * A transaction that runs alone among those of the same name, in any process. For work that reads and then
 * writes: SQLite's transactions take turns anyway, but PostgreSQL's would each read the same state.
 */
export const inTurn = <T>(db: Database, name: string, work: (db: Database) => Promise<T>) =>
  inTransaction(db, async (tx) => {
    if (tx.getExecutor().adapter instanceof PostgresAdapter)
      await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(tx);
    return work(tx);
  });

/** Slices that keep a statement under both databases' limits on parameters. */
export function* chunksOf<T>(items: readonly T[], size = 500): Generator<T[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}

export async function withDatabase<T>(settings: DatabaseSettings, work: (db: Database) => Promise<T>) {
  const db = await openDatabase(settings);
  return work(db).finally(() => db.destroy());
}

const OUTLAST_MS = 600_000;

/** Tries a write again while the store is out of reach. For what is only in memory, and cost money to get. */
export async function outlastingOutage<T>(write: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (const giveUp = Date.now() + OUTLAST_MS; ;) {
    try {
      return await write();
    } catch (error) {
      if (!isStoreOutage(error) || signal.aborted || Date.now() > giveUp) throw error;
    }
    await sleep(500);
  }
}
