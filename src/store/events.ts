import { sql } from 'kysely';
import type { Happening, RunEvent, TraceStep } from '../domain/event.js';
import type { RunRef } from '../domain/run.js';
import type { Changes } from './changes.js';
import { fromJson, now, toJson } from './columns.js';
import type { Database } from './database.js';

export function eventsIn(db: Database, changes: Changes) {
  const countOf = (runId: string) =>
    db
      .selectFrom('events')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('runId', '=', runId);

  async function after(runId: string, seq: number): Promise<RunEvent[]> {
    const rows = await db
      .selectFrom('events')
      .select(['seq', 'attempt', 'at', 'content'])
      .where('runId', '=', runId)
      .where('seq', '>', seq)
      .orderBy('seq')
      .execute();
    return rows.map(({ content, ...stamp }) => ({ ...stamp, ...fromJson(content) }));
  }

  return {
    after,

    /**
     * A retried step repeats its `key`, and is recorded once. Adding the attempt to the count leaves a
     * number free after each attempt, for the `end` that the stream derives from the run itself.
     */
    async add({ id: runId, attempt }: RunRef, key: string, happening: Happening): Promise<void> {
      const seq = sql<number>`${countOf(runId)} + ${sql.lit(attempt)}`;
      const insert = db
        .insertInto('events')
        .values({ runId, seq, attempt, key, at: now(), content: toJson(happening) })
        .onConflict((conflict) => conflict.doNothing());
      const recorded = countOf(runId).where('attempt', '=', attempt).where('key', '=', key);
      // On PostgreSQL another event may take the same number first.
      while (!(await insert.executeTakeFirstOrThrow()).numInsertedOrUpdatedRows)
        if ((await recorded.executeTakeFirstOrThrow()).count > 0) break;
      changes.announce(runId);
    },

    endSeq: async ({ id, attempt }: RunRef) => (await countOf(id).executeTakeFirstOrThrow()).count + attempt,

    trace: async (runId: string): Promise<TraceStep[]> =>
      (await after(runId, 0)).filter((event) => event.type === 'step'),
  };
}
