import type { Answer, Conversation } from '../domain/conversation.js';
import type { Terms } from '../domain/run.js';
import { fromJson, type Json, now, toJson } from './columns.js';
import { type Database, inTransaction } from './database.js';
import type { Paging, ReviewRequest } from './reviews.js';
import { parseRun, type Run } from './runs.js';
import type { Tables } from './tables.js';

declare module './tables.js' {
  interface Tables {
    conversations: {
      id: string;
      ownerId: string;
      title: Json<string> | null;
      reviewId: string | null;
      createdAt: string;
      updatedAt: string;
    };
  }
}

export interface AnswerRequest extends Terms {
  /** The review that the message is about, and whether the message itself named it. */
  about: { reviewId: string; named: boolean } | null;
  contact: string;
  conversationTokens: number;
  /** The terms on which copy in the message is reviewed, if it holds any. */
  review: ReviewRequest;
}

/** A message is a run. Until it completes, its result holds only what is known so far. */
export type AnswerRun = Run<AnswerRequest, Partial<Answer>>;

const conversationOf = (row: Tables['conversations']): Conversation => ({
  id: row.id,
  title: fromJson(row.title),
  reviewId: row.reviewId,
  createdAt: row.createdAt,
  updatedAt: row.updatedAt,
});

/** A conversation is found only together with its owner, so no role can read another's. */
export function conversationsIn(db: Database) {
  const ownedBy = (ownerId: string) =>
    db.selectFrom('conversations').selectAll().where('ownerId', '=', ownerId);

  return {
    async add(ownerId: string, { id, title, reviewId }: Pick<Conversation, 'id' | 'title' | 'reviewId'>) {
      const [createdAt, named] = [now(), title === null ? null : toJson(title)];
      await db
        .insertInto('conversations')
        .values({ id, ownerId, title: named, reviewId, createdAt, updatedAt: createdAt })
        .execute();
    },

    async find(ownerId: string, id: string): Promise<Conversation | undefined> {
      const row = await ownedBy(ownerId).where('id', '=', id).executeTakeFirst();
      return row && conversationOf(row);
    },

    async list(ownerId: string, { limit, cursor }: Paging): Promise<Conversation[]> {
      const query = cursor ? ownedBy(ownerId).where('id', '<', cursor) : ownedBy(ownerId);
      return (await query.orderBy('id', 'desc').limit(limit).execute()).map(conversationOf);
    },

    /** Notes a new message: `title` is taken if there is none yet, and `reviewId` if it is given. */
    async touch(id: string, { title, reviewId }: { title?: string; reviewId?: string | null | undefined }) {
      await db
        .updateTable('conversations')
        .set((row) => ({
          updatedAt: now(),
          ...(title && { title: row.fn.coalesce('title', row.val(toJson(title))) }),
          ...(reviewId && { reviewId }),
        }))
        .where('id', '=', id)
        .execute();
    },

    async messages(id: string, { limit, cursor, order = 'asc' }: Paging): Promise<AnswerRun[]> {
      let query = db.selectFrom('runs').selectAll().where('conversationId', '=', id);
      if (cursor) query = query.where('id', order === 'asc' ? '>' : '<', cursor);
      return (await query.orderBy('id', order).limit(limit).execute()).map((row) => parseRun(row));
    },

    /**
     * Takes its messages with it, and their prompts and traces. A review of pasted copy is a record, and stays.
     * Returns the workflows that were still answering.
     */
    remove: (id: string): Promise<string[]> =>
      inTransaction(db, async (tx) => {
        const messages = tx.selectFrom('runs').select('id').where('conversationId', '=', id);
        await tx.deleteFrom('journal').where('journalId', 'in', messages).execute();
        await tx.deleteFrom('events').where('runId', 'in', messages).execute();
        const gone = await tx
          .deleteFrom('runs')
          .where('conversationId', '=', id)
          .returning(['workflowId', 'endedAt'])
          .execute();
        await tx.deleteFrom('conversations').where('id', '=', id).execute();
        return gone.filter(({ endedAt }) => endedAt === null).map(({ workflowId }) => workflowId);
      }),
  };
}
