import { v7 as uuid } from 'uuid';
import type { Usage } from '../domain/review.js';
import { fromJson, type Json, now, toJson } from './columns.js';
import type { Database } from './database.js';

export interface Entry<Content> {
  id: string;
  content: Content;
}

export interface Receipt {
  model: string;
  paidBy: string;
  promptTokens: number;
  completionTokens: number;
  bad: boolean;
}

/** What each step produced, by the hash of its input. A step reads here first, so none is paid for twice. */
export function journalIn(db: Database) {
  async function find<Content>(journalId: string, inputHash: string): Promise<Entry<Content> | undefined> {
    const row = await db
      .selectFrom('journal')
      .select(['id', 'content'])
      .where('journalId', '=', journalId)
      .where('inputHash', '=', inputHash)
      .executeTakeFirst();
    return row && { id: row.id, content: fromJson(row.content as Json<Content>) };
  }

  return {
    find,

    /** If two workers race, the first entry stands and both go on from it. */
    async add<Content>(journalId: string, inputHash: string, content: Content, receipt?: Receipt) {
      const id = uuid();
      const cost = { promptTokens: 0, completionTokens: 0, ...receipt, bad: Number(receipt?.bad ?? false) };
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('journal')
        .values({ id, journalId, inputHash, ...cost, createdAt: now(), content: toJson<unknown>(content) })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      const first = numInsertedOrUpdatedRows ? undefined : await find<Content>(journalId, inputHash);
      return first ?? { id, content };
    },

    async read<Content>(id: string): Promise<Content> {
      const row = await db
        .selectFrom('journal')
        .select('content')
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      return fromJson(row.content as Json<Content>);
    },

    /** The bad replies after the last good entry are the failed step's. A replay must ask afresh. */
    async discardFailedSteps(journalIds: string[]): Promise<void> {
      if (journalIds.length === 0) return;
      await db
        .updateTable('journal')
        .set({ inputHash: null })
        .where('journalId', 'in', journalIds)
        .where('bad', '=', 1)
        .where((row) =>
          row.not(
            row.exists(
              row
                .selectFrom('journal as later')
                .select('later.id')
                .whereRef('later.journalId', '=', 'journal.journalId')
                .whereRef('later.id', '>', 'journal.id')
                .where('later.bad', '=', 0),
            ),
          ),
        )
        .execute();
    },

    /** What this run paid for, and the models whose replies it rests on. */
    async account(run: { id: string; journalId: string }): Promise<{ usage: Usage; models: string[] }> {
      const calls = await db
        .selectFrom('journal')
        .select(['model', 'paidBy', 'bad', 'promptTokens', 'completionTokens'])
        .where('journalId', '=', run.journalId)
        .where('model', 'is not', null)
        .orderBy('id')
        .execute();
      const paid = calls.filter(({ paidBy }) => paidBy === run.id);
      const total = (tokens: 'promptTokens' | 'completionTokens') =>
        paid.reduce((sum, call) => sum + call[tokens], 0);
      return {
        usage: {
          modelCalls: paid.length,
          promptTokens: total('promptTokens'),
          completionTokens: total('completionTokens'),
        },
        models: [...new Set(calls.flatMap(({ model, bad }) => (bad || !model ? [] : model)))],
      };
    },
  };
}
