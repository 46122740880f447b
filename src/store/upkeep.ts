import type { Status } from '../domain/review.js';
import type { Database } from './database.js';
import { retentionIn } from './retention.js';
import { OPEN } from './runs.js';

export function upkeepIn(db: Database) {
  return {
    expire: retentionIn(db),

    /** The work that has not ended, and when the stillest of it last moved. */
    async queue() {
      const rows = await db
        .selectFrom('runs')
        .select(({ fn }) => [
          'status',
          fn.countAll<number>().as('count'),
          fn.count<number>('waiting').as('waiting'),
          fn.min<string>('updatedAt').as('stillSince'),
        ])
        .where('status', 'in', OPEN)
        .groupBy('status')
        .execute();
      const of = (status: Status) => rows.find((row) => row.status === status);
      return {
        queued: of('queued')?.count ?? 0,
        running: of('running')?.count ?? 0,
        waiting: rows.reduce((sum, { waiting }) => sum + waiting, 0),
        stillSince: rows.map(({ stillSince }) => stillSince).sort()[0] ?? null,
      };
    },
  };
}
