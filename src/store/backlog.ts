import { type Counts, noCounts } from '../domain/batch.js';
import { Status } from '../domain/review.js';
import type { Database } from './database.js';
import { OPEN } from './runs.js';

/** Accepted work that has not ended, as batch workflows and the reconciler look for it. */
export function backlogIn(db: Database) {
  const runs = (status: Status) =>
    db
      .selectFrom('runs')
      .select(['id', 'kind', 'attempt', 'workflowId', 'batchId', 'journalId'])
      .where('status', '=', status);
  const anyOpen = db.selectFrom('runs').select('status').where('status', 'in', OPEN).limit(1);

  async function count(comparison: '=' | 'like', dispatcher: string): Promise<Counts> {
    const groups = await db
      .selectFrom('runs')
      .select(['status', ({ fn }) => fn.countAll<number>().as('count')])
      // Naming every status lets the index, which begins with it, be used.
      .where('status', 'in', Status.options)
      .where('dispatcher', comparison, dispatcher)
      .groupBy('status')
      .execute();
    const counts = noCounts();
    for (const group of groups) {
      counts[group.status] = group.count;
      counts.total += group.count;
    }
    return counts;
  }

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

    hasOpenItems: async (batchId: string) =>
      (await anyOpen.where('batchId', '=', batchId).executeTakeFirst()) !== undefined,

    /** A bulk replay has a batch workflow for each batch that it touches, and all their ids end in its own. */
    hasOpenReplays: async (replayId: string) =>
      (await anyOpen.where('dispatcher', 'like', `%${replayId}`).executeTakeFirst()) !== undefined,

    countReplays: (replayId: string) => count('like', `%${replayId}`),

    countFor: (dispatcher: string) => count('=', dispatcher),
  };
}

export type OpenRun = Awaited<ReturnType<ReturnType<typeof backlogIn>['runningIn']>>[number];
