import type { Approval, Seen } from '../domain/reaudit.js';
import { fromJson, type Json, toJson } from './columns.js';
import { chunksOf, type Database } from './database.js';
import type { Paging } from './reviews.js';

/** An approval as it stood when the re-audit began, so that no later signing changes what was found. */
export interface Baseline {
  approval: Approval;
  seen: Seen[];
  productVersion: number | null;
}

export interface ReauditItem {
  /** The re-audit's own review. */
  runId: string;
  /** The first review of this copy, however many re-audits it has been through since. */
  pieceId: string;
  baseline: Baseline;
}

/** A re-audit is the batch of the same id. */
export interface StoredReaudit {
  id: string;
  asOf: string;
  rules: string;
}

declare module './tables.js' {
  interface Tables {
    reaudits: StoredReaudit;
    reauditItems: Omit<ReauditItem, 'baseline'> & {
      batchId: string;
      /** The attempt whose findings `inBreach` is about, or 0 before any has been compared. */
      comparedAttempt: number;
      inBreach: number;
      baseline: Json<Baseline>;
    };
  }
}

export function reauditsIn(db: Database) {
  const completedIn = (batchId: string) =>
    db
      .selectFrom('reauditItems as item')
      .innerJoin('runs', 'runs.id', 'item.runId')
      .where('item.batchId', '=', batchId)
      .where('runs.status', '=', 'completed');
  const breachesIn = (batchId: string) =>
    completedIn(batchId).where('inBreach', '=', 1).whereRef('comparedAttempt', '=', 'attempt');

  async function page(query: ReturnType<typeof completedIn>, { limit, cursor = '' }: Paging) {
    const rows = await query
      .select(['runId', 'baseline'])
      .where('runId', '>', cursor)
      .orderBy('runId')
      .limit(limit)
      .execute();
    return rows.map(({ runId, baseline }) => ({ id: runId, baseline: fromJson(baseline) }));
  }

  return {
    async add(reaudit: StoredReaudit, items: ReauditItem[]): Promise<void> {
      await db.insertInto('reaudits').values(reaudit).execute();
      const fresh = { batchId: reaudit.id, comparedAttempt: 0, inBreach: 0 };
      for (const chunk of chunksOf(items))
        await db
          .insertInto('reauditItems')
          .values(chunk.map((item) => ({ ...item, ...fresh, baseline: toJson(item.baseline) })))
          .execute();
    },

    find: (id: string) => db.selectFrom('reaudits').selectAll().where('id', '=', id).executeTakeFirst(),

    list({ limit, cursor }: Paging): Promise<StoredReaudit[]> {
      const newest = db.selectFrom('reaudits').selectAll().orderBy('id', 'desc').limit(limit);
      return (cursor ? newest.where('id', '<', cursor) : newest).execute();
    },

    /** The re-audits' reviews that a reviewer has signed, oldest first. */
    signed: () =>
      db
        .selectFrom('reauditItems as item')
        .innerJoin('runs', 'runs.id', 'item.runId')
        .select(['runId', 'pieceId'])
        .where('decided', 'is not', null)
        .orderBy('runId')
        .execute(),

    uncompared: (batchId: string, paging: Paging) =>
      page(completedIn(batchId).whereRef('comparedAttempt', '!=', 'attempt'), paging),

    async compared(results: { id: string; attempt: number; inBreach: boolean }[]): Promise<void> {
      for (const { id, attempt, inBreach } of results)
        await db
          .updateTable('reauditItems')
          .set({ comparedAttempt: attempt, inBreach: Number(inBreach) })
          .where('runId', '=', id)
          .execute();
    },

    breaches: (batchId: string, paging: Paging) => page(breachesIn(batchId), paging),

    countBreaches: async (batchId: string) =>
      (
        await breachesIn(batchId)
          .select(({ fn }) => fn.countAll<number>().as('count'))
          .executeTakeFirstOrThrow()
      ).count,
  };
}
