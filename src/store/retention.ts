import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { v7 as uuid } from 'uuid';
import { type Database, inTransaction } from './database.js';
import type { Tables } from './tables.js';

declare module './tables.js' {
  interface RunRow {
    /** The SHA-256 of the file that was submitted, if any. */
    fileHash: string | null;
  }
}

type Condition = (run: ExpressionBuilder<Tables, 'runs'>) => Expression<SqlBool>;
type Shared = 'id' | 'journalId' | 'fileHash' | 'batchId' | 'conversationId';

/** Small enough that SQLite, which blocks the thread, holds nobody up. */
const PAGE = 200;

/** Ids begin with their time, so age can be read from a primary key. */
const idAt = (time: Date) => uuid({ msecs: Math.max(0, time.getTime()), random: new Uint8Array(16) });

/** Gives each page of ids to `purge`, and yields how many rows it deleted. */
async function* byPages(
  page: (after: string) => Promise<{ id: string }[]>,
  purge: (ids: string[]) => Promise<number | bigint>,
): AsyncGenerator<number> {
  let ids: string[] = [];
  while ((ids = (await page(ids.at(-1) ?? '')).map(({ id }) => id)).length > 0)
    yield Number(await purge(ids));
}

const deleted = async (query: { executeTakeFirstOrThrow(): Promise<{ numDeletedRows: bigint }> }) =>
  (await query.executeTakeFirstOrThrow()).numDeletedRows;

/** Those of the values that a run still holds. With `since`, a run that was open at that time or later. */
function held(db: Database, column: Shared, values: string[], since?: Date) {
  const runs = db.selectFrom('runs').select(column).where(column, 'in', values).$castTo<{ value: string }>();
  return since
    ? runs.where((run) => run('endedAt', 'is', null).or('endedAt', '>=', since.toISOString()))
    : runs;
}

/** A file that was sent again since `before` may belong to a run that is about to be stored. */
const filesAmong = (db: Database, hashes: string[], before: Date) =>
  db.deleteFrom('files').where('sha256', 'in', hashes).where('createdAt', '<', before.toISOString());

/** Takes all that is kept of these runs with them, but for what another run shares. */
async function deleteRuns(db: Database, ids: string[], expired: Condition, before: Date): Promise<number> {
  // The condition is asked again, since a review may have been signed or replayed meanwhile.
  const gone = await db
    .deleteFrom('runs')
    .where('id', 'in', ids)
    .where(expired)
    .returning(['id', 'journalId', 'fileHash', 'batchId', 'conversationId'])
    .execute();
  if (gone.length === 0) return 0;
  const their = (column: Shared) => gone.map((run) => run[column] ?? '');
  const left = (column: Shared) => held(db, column, their(column));

  for (const table of ['attempts', 'events', 'decisions', 'rulings', 'reauditItems'] as const)
    await db.deleteFrom(table).where('runId', 'in', their('id')).execute();
  await filesAmong(db, their('fileHash'), before).where('sha256', 'not in', left('fileHash')).execute();
  await db
    .deleteFrom('journal')
    .where('journalId', 'in', their('journalId'))
    .where('journalId', 'not in', left('journalId'))
    .execute();
  const wholes = { batches: 'batchId', reaudits: 'batchId', conversations: 'conversationId' } as const;
  for (const [table, column] of Object.entries(wholes) as [keyof typeof wholes, Shared][])
    await db.deleteFrom(table).where('id', 'in', their(column)).where('id', 'not in', left(column)).execute();
  return gone.length;
}

/** Each deletes what ended before a time, a page at a time, and yields how much went. Open work is never touched. */
export function retentionIn(db: Database) {
  async function* runs(before: Date, expired: Condition): AsyncGenerator<number> {
    const old = db.selectFrom('runs').select('id').where('id', '<', idAt(before)).where(expired);
    yield* byPages(
      (after) => old.where('id', '>', after).orderBy('id').limit(PAGE).execute(),
      (ids) => inTransaction(db, (tx) => deleteRuns(tx, ids, expired, before)),
    );
    // A key must not outlive what it made.
    await db.deleteFrom('idempotencyKeys').where('createdAt', '<', before.toISOString()).execute();
  }

  return {
    async *traces(before: Date): AsyncGenerator<number> {
      const traced = db
        .selectFrom('events')
        .select('runId as id')
        .distinct()
        .where('runId', '<', idAt(before));
      yield* byPages(
        (after) => traced.where('runId', '>', after).orderBy('runId').limit(PAGE).execute(),
        (ids) =>
          deleted(
            db
              .deleteFrom('events')
              .where('runId', 'in', ids)
              .where('runId', 'not in', held(db, 'id', ids, before)),
          ),
      );
      const journals = db
        .selectFrom('journal')
        .select('journalId as id')
        .distinct()
        .where('journalId', '<', idAt(before));
      yield* byPages(
        (after) => journals.where('journalId', '>', after).orderBy('journalId').limit(PAGE).execute(),
        (ids) =>
          deleted(
            db
              .deleteFrom('journal')
              .where('journalId', 'in', ids)
              .where('journalId', 'not in', held(db, 'journalId', ids, before)),
          ),
      );
    },

    uploads(before: Date) {
      const old = db.selectFrom('files').select('sha256 as id').where('createdAt', '<', before.toISOString());
      return byPages(
        (after) => old.where('sha256', '>', after).orderBy('sha256').limit(PAGE).execute(),
        (hashes) =>
          deleted(
            filesAmong(db, hashes, before).where('sha256', 'not in', held(db, 'fileHash', hashes, before)),
          ),
      );
    },

    unsigned: (before: Date) =>
      runs(before, (run) => run('decisionId', 'is', null).and('endedAt', '<', before.toISOString())),

    /** Counted from the last signature. */
    signed: (before: Date) => runs(before, (run) => run('decisionId', '<', idAt(before))),
  };
}

export type Retained = keyof ReturnType<typeof retentionIn>;
