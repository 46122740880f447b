import { setImmediate as breathe } from 'node:timers/promises';
import type { Updateable } from 'kysely';
import type { Cause, Status } from '../domain/review.js';
import type { RunRef, Terms } from '../domain/run.js';
import type { Changes } from './changes.js';
import { fromJson, now, toJson } from './columns.js';
import type { Database } from './database.js';
import type { RunRow } from './tables.js';

export const OPEN: Status[] = ['queued', 'running'];

type Parsed = 'text' | 'request' | 'result' | 'error' | 'waiting';

export interface Run<Request extends Terms = Terms, Result = unknown> extends Omit<RunRow, Parsed> {
  text: string;
  request: Request;
  result: Result | null;
  error: Cause | null;
  waiting: Cause | null;
}

export type NewRun = Pick<Run, 'id' | 'kind' | 'ownerId' | 'workflowId' | 'text' | 'request'> &
  Partial<Pick<Run, 'batchId' | 'conversationId' | 'dispatcher' | 'journalId' | 'error'>>;

/** What a step has learnt. The labels repeat parts of the result, for lists and tallies. */
export type Progress = Partial<Pick<Run, 'text' | 'result' | 'verdict' | 'product' | 'categories'>>;

type Ending = Progress & { status: Exclude<Status, 'queued' | 'running'>; error?: Cause };

export const parseRun = <Request extends Terms, Result>(row: RunRow): Run<Request, Result> => ({
  ...row,
  text: fromJson(row.text),
  request: fromJson(row.request) as Request,
  result: fromJson(row.result) as Result | null,
  error: fromJson(row.error),
  waiting: fromJson(row.waiting),
});

/** A run that comes with an error is a batch item that cannot be reviewed: it is born failed. */
function rowOf({ error, text, request, ...run }: NewRun, at: string) {
  return {
    journalId: run.id,
    ...run,
    status: error ? ('failed' as const) : ('queued' as const),
    attempt: error ? 0 : 1,
    categories: '',
    fileHash: (request as { file?: { sha256: string } | null }).file?.sha256 ?? null,
    failure: error?.code ?? null,
    error: error ? toJson(error) : null,
    createdAt: at,
    updatedAt: at,
    endedAt: error ? at : null,
    text: toJson(text),
    request: toJson<unknown>(request),
  };
}

const progressColumns = ({ text, result, ...labels }: Progress): Updateable<RunRow> => ({
  ...labels,
  ...(text !== undefined && { text: toJson(text) }),
  ...(result !== undefined && { result: toJson<unknown>(result) }),
});

const endingColumns = ({ status, error, ...progress }: Ending): Updateable<RunRow> => ({
  ...progressColumns(progress),
  status,
  failure: error?.code ?? null,
  error: error ? toJson(error) : null,
  waiting: null,
  waitingSince: null,
  endedAt: now(),
});

/** The life of a run. Only the current attempt of an open run can be written to, so none ends twice. */
export function runsIn(db: Database, changes: Changes) {
  const updateOpen = (columns: Updateable<RunRow>) =>
    db
      .updateTable('runs')
      .set({ ...columns, updatedAt: now() })
      .where('status', 'in', OPEN);

  async function update({ id, attempt }: RunRef, columns: Updateable<RunRow>): Promise<boolean> {
    const { numUpdatedRows } = await updateOpen(columns)
      .where('id', '=', id)
      .where('attempt', '=', attempt)
      .executeTakeFirstOrThrow();
    changes.announce(id);
    return numUpdatedRows > 0n;
  }

  return {
    /** At most 500 at a time. SQLite blocks the thread, so other work gets a turn between calls. */
    async add(runs: NewRun[]): Promise<void> {
      const at = now();
      const rows = runs.map((run) => rowOf(run, at));
      await db.insertInto('runs').values(rows).execute();
      await breathe();
    },

    async find<Request extends Terms = Terms, Result = unknown>(id: string) {
      const row = await db.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirst();
      return row && parseRun<Request, Result>(row);
    },

    /** A run without its text, for those who ask often. */
    stateOf: (id: string) =>
      db
        .selectFrom('runs')
        .select(['id', 'kind', 'ownerId', 'status', 'attempt', 'workflowId', 'verdict'])
        .where('id', '=', id)
        .executeTakeFirst(),

    advance: (run: RunRef, progress: Progress) =>
      update(run, { ...progressColumns(progress), status: 'running' }),

    wait: (run: RunRef, outage: { cause: Cause; since: string } | null) =>
      update(run, { waiting: outage && toJson(outage.cause), waitingSince: outage?.since ?? null }),

    end: (run: RunRef, ending: Ending) => update(run, endingColumns(ending)),

    /** Ends the runs of a batch, or of one batch workflow, that are in one of the given states. */
    async endAll(column: 'batchId' | 'dispatcher', value: string, states: Status[], ending: Ending) {
      await updateOpen(endingColumns(ending))
        .where(column, '=', value)
        .where('status', 'in', states)
        .execute();
    },
  };
}
