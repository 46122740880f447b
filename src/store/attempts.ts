import { setImmediate as breathe } from 'node:timers/promises';
import { sql } from 'kysely';
import { fromJson, type Json, now, toJson } from './columns.js';
import { type Database, inTransaction } from './database.js';
import { OPEN, type Run } from './runs.js';

/** A run that has ended, and what its next attempt is given. */
export interface Restart<R extends Run = Run> {
  run: R;
  workflowId: string;
  dispatcher: string | null;
  journalId: string;
  request: R['request'];
}

function filed({ id: runId, attempt, workflowId, status, verdict, endedAt, error, request, result }: Run) {
  const content = {
    error: error && toJson(error),
    request: toJson<unknown>(request),
    result: toJson(result),
  };
  return { runId, attempt, workflowId, status, verdict, endedAt, ...content };
}

/** Two statements for a whole page, since a replay may take tens of thousands of runs in one transaction. */
async function restartAll<R extends Restart>(db: Database, restarts: R[]): Promise<R[]> {
  const each = <T>(value: (restart: Restart) => unknown) => {
    const cases = restarts.map((restart) => sql`when ${restart.run.id} then ${value(restart)}`);
    return sql<T>`case id ${sql.join(cases, sql` `)} end`;
  };
  const rows = await db
    .updateTable('runs')
    .set({
      workflowId: each<string>(({ workflowId }) => workflowId),
      dispatcher: each<string>(({ dispatcher }) => dispatcher),
      journalId: each<string>(({ journalId }) => journalId),
      request: each<Json<unknown>>(({ request }) => toJson<unknown>(request)),
      attempt: sql<number>`attempt + 1`,
    })
    .set({ status: 'queued', verdict: null, categories: '', failure: null, error: null, result: null })
    .set({ endedAt: null, updatedAt: now() })
    .where(
      'id',
      'in',
      restarts.map(({ run }) => run.id),
    )
    .where(
      'attempt',
      '=',
      each<number>(({ run }) => sql.lit(run.attempt)),
    )
    .where('status', 'not in', OPEN)
    .where('decisionId', 'is', null)
    .returning('id')
    .execute();
  const ids = new Set(rows.map(({ id }) => id));
  const won = restarts.filter(({ run }) => ids.has(run.id));
  if (won.length > 0)
    await db
      .insertInto('attempts')
      .values(won.map(({ run }) => filed(run)))
      .execute();
  await breathe();
  return won;
}

export function attemptsIn(db: Database) {
  return {
    /** Files the ended attempts and queues the next. Leaves out any that someone has restarted or signed meanwhile. */
    restart: async <R extends Restart>(restarts: R[]): Promise<R[]> =>
      restarts.length === 0 ? [] : inTransaction(db, (tx) => restartAll(tx, restarts)),

    /** The run as it stood at the end of each earlier attempt. */
    async before<R extends Run>(run: R): Promise<R[]> {
      const rows = await db
        .selectFrom('attempts')
        .select(['attempt', 'workflowId', 'status', 'verdict', 'endedAt', 'error', 'request', 'result'])
        .where('runId', '=', run.id)
        .orderBy('attempt')
        .execute();
      return rows.map(({ error, request, result, ...row }) => ({
        ...run,
        ...row,
        waiting: null,
        error: fromJson(error),
        request: fromJson(request),
        result: fromJson(result),
      }));
    },
  };
}
