import type { Status } from '../domain/review.js';
import type { Database } from './database.js';

/** Accepted work that has not ended, as batch workflows and the reconciler look for it. */
export function backlogIn(db: Database) {
  const runs = (status: Status) =>
    db
      .selectFrom('runs')
      .select(['id', 'kind', 'attempt', 'workflowId', 'batchId', 'journalId'])
      .where('status', '=', status);

  return {
    /** The next items that a batch workflow has to start. */
    queuedFor: (dispatcher: string, after: string, limit: number) =>
      runs('queued')
        .where('dispatcher', '=', dispatcher)
        .where('id', '>', after)
        .orderBy('id')
        .limit(limit)
        .execute(),

    runningIn: (batchId: string) => runs('running').where('batchId', '=', batchId).execute(),

    /** Runs that should have a live workflow of their own, and have not moved since `before`. */
    async quiet(before: string, after: string, limit: number) {
      const pages = await Promise.all(
        [runs('running'), runs('queued').where('dispatcher', 'is', null)].map((query) =>
          query.where('updatedAt', '<', before).where('id', '>', after).orderBy('id').limit(limit).execute(),
        ),
      );
      return pages
        .flat()
        .sort((a, b) => (a.id < b.id ? -1 : 1))
        .slice(0, limit);
    },

    /** The batch workflows that still have items to start. */
    async dispatchers(): Promise<string[]> {
      const rows = await db
        .selectFrom('runs')
        .select('dispatcher')
        .distinct()
        .where('status', '=', 'queued')
        .execute();
      return rows.flatMap(({ dispatcher }) => dispatcher ?? []);
    },

    async hasOpenItems(batchId: string): Promise<boolean> {
      const open = db.selectFrom('runs').select('status').where('status', 'in', ['queued', 'running']);
      return (await open.where('batchId', '=', batchId).limit(1).executeTakeFirst()) !== undefined;
    },
  };
}

export type OpenRun = Awaited<ReturnType<ReturnType<typeof backlogIn>['runningIn']>>[number];
