import { sql } from 'kysely';
import { type Failures, noCounts, type Tally } from '../domain/batch.js';
import type { Category } from '../domain/category.js';
import type { Depth } from '../domain/review.js';
import { fromJson, now, toJson } from './columns.js';
import type { Database } from './database.js';
import type { Paging } from './reviews.js';

export interface NewBatch {
  id: string;
  ownerId: string;
  name: string | null;
  depth: Depth;
  columns: string[];
  workflowId: string;
}

export interface StoredBatch extends NewBatch {
  submitter: string;
  createdAt: string;
  cancelledAt: string | null;
}

export function batchesIn(db: Database) {
  async function list(
    { id, ownerId }: { id?: string; ownerId?: string | undefined },
    { limit, cursor }: Paging,
  ): Promise<StoredBatch[]> {
    let query = db
      .selectFrom('batches')
      .innerJoin('users', 'users.id', 'batches.ownerId')
      .selectAll('batches')
      .select('users.username as submitter');
    if (id !== undefined) query = query.where('batches.id', '=', id);
    if (ownerId) query = query.where('ownerId', '=', ownerId);
    if (cursor) query = query.where('batches.id', '<', cursor);
    const rows = await query.orderBy('batches.id', 'desc').limit(limit).execute();
    return rows.map((row) => ({ ...row, name: fromJson(row.name), columns: fromJson(row.columns) }));
  }

  /** Counted from the items each time, so that no crash can leave a total wrong. */
  async function tally(batchId: string): Promise<Tally> {
    const items = db.selectFrom('runs').where('batchId', '=', batchId);
    const kinds = ['status', 'verdict', 'failure', 'categories'] as const;
    const groups = await items
      .select(kinds)
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .groupBy(kinds)
      .execute();
    const stalled = await items
      .select('waiting')
      .where('status', '=', 'running')
      .where('waiting', 'is not', null)
      .limit(1)
      .executeTakeFirst();
    const sum: Tally = {
      counts: noCounts(),
      verdicts: { reject: 0, needs_human: 0, revise: 0, pass: 0 },
      categories: {},
      failures: {},
      waiting: fromJson(stalled?.waiting ?? null),
    };
    for (const { status, verdict, failure, categories, count } of groups) {
      sum.counts.total += count;
      sum.counts[status] += count;
      if (status === 'failed' && failure) sum.failures[failure] = (sum.failures[failure] ?? 0) + count;
      if (!verdict) continue;
      sum.verdicts[verdict] += count;
      for (const category of categories.split(',').filter(Boolean) as Category[])
        sum.categories[category] = (sum.categories[category] ?? 0) + count;
    }
    return sum;
  }

  /** The reviews that stand failed and unsigned, in a batch or not, by cause and commonest first. */
  async function failures(ownerId: string | undefined): Promise<Failures[]> {
    let failed = db
      .selectFrom('runs')
      .where('status', '=', 'failed')
      .where('kind', '=', 'review')
      .where('decided', 'is', null);
    if (ownerId) failed = failed.where('ownerId', '=', ownerId);
    const groups = failed
      .select(({ fn }) => [
        fn.countAll<number>().as('count'),
        fn.count<number>(sql`nullif(attempt, 0)`).as('replayable'),
        fn.max('id').as('newest'),
      ])
      .groupBy('failure');
    const rows = await db
      .selectFrom(groups.as('causes'))
      .innerJoin('runs', 'runs.id', 'causes.newest')
      .select(['count', 'replayable', 'error'])
      .orderBy('count', 'desc')
      .orderBy('failure')
      .execute();
    return rows.flatMap(({ count, replayable, error }) => {
      const cause = fromJson(error);
      return cause ? { cause: cause.code, count, replayable, message: cause.message } : [];
    });
  }

  return {
    list,
    tally,
    failures,

    find: async (id: string): Promise<StoredBatch | undefined> => (await list({ id }, { limit: 1 }))[0],

    async add({ name, columns, ...batch }: NewBatch): Promise<void> {
      const row = { ...batch, name: toJson(name), columns: toJson(columns), createdAt: now() };
      await db.insertInto('batches').values(row).execute();
    },

    async update(
      id: string,
      change: Partial<Pick<StoredBatch, 'workflowId' | 'cancelledAt'>>,
    ): Promise<void> {
      await db.updateTable('batches').set(change).where('id', '=', id).execute();
    },

    /** Marks the batch that this workflow is running, if it is running one, as cancelled. */
    async cancelledWith(workflowId: string): Promise<void> {
      await db
        .updateTable('batches')
        .set({ cancelledAt: now() })
        .where('workflowId', '=', workflowId)
        .where('cancelledAt', 'is', null)
        .execute();
    },
  };
}
