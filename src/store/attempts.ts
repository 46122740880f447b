import type { Terms } from '../domain/run.js';
import { fromJson, now, toJson } from './columns.js';
import { type Database, inTransaction } from './database.js';
import { OPEN, type Run } from './runs.js';

export interface Restart {
  workflowId: string;
  dispatcher: string | null;
  journalId: string;
  request: Terms;
}

export function attemptsIn(db: Database) {
  return {
    /** Files the ended attempt and queues the next. False if someone else did so first. */
    restart: (run: Run, { request, ...restart }: Restart) =>
      inTransaction(db, async (tx) => {
        const { numUpdatedRows } = await tx
          .updateTable('runs')
          .set({ ...restart, request: toJson<unknown>(request), status: 'queued', attempt: run.attempt + 1 })
          .set({ verdict: null, categories: '', failure: null, error: null, result: null })
          .set({ endedAt: null, updatedAt: now() })
          .where('id', '=', run.id)
          .where('attempt', '=', run.attempt)
          .where('status', 'not in', OPEN)
          .executeTakeFirstOrThrow();
        if (numUpdatedRows === 0n) return false;
        const { id: runId, attempt, workflowId, status, verdict, endedAt } = run;
        const error = run.error && toJson(run.error);
        const content = { request: toJson<unknown>(run.request), result: toJson(run.result) };
        await tx
          .insertInto('attempts')
          .values({ runId, attempt, workflowId, status, verdict, endedAt, error, ...content })
          .execute();
        return true;
      }),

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
