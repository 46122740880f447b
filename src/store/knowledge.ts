import { createHash } from 'node:crypto';
import { v7 as uuid } from 'uuid';
import type { KnowledgeDocument } from '../domain/knowledge.js';
import type { Passage, PassageSource } from '../domain/passage.js';
import { fromJson, now, toJson } from './columns.js';
import { chunksOf, type Database, inTurn } from './database.js';

interface NewDocument extends Pick<KnowledgeDocument, 'name' | 'title' | 'regulation'> {
  passages: Passage[];
}

/** Imported documents: the source of truth that the search index is built from. */
export function knowledgeIn(db: Database) {
  const removeBy = (on: Database, column: 'id' | 'identity', value: string) =>
    inTurn(on, 'documents', async (tx) => {
      const gone = await tx
        .deleteFrom('documents')
        .where(column, '=', value)
        .returning(['id', 'name'])
        .executeTakeFirst();
      if (gone) await tx.deleteFrom('passages').where('documentId', '=', gone.id).execute();
      return gone && fromJson(gone.name);
    });

  const source: PassageSource = {
    async revision() {
      const { count, last } = await db
        .selectFrom('documents')
        .select(({ fn }) => [fn.countAll<number>().as('count'), fn.max<string | null>('id').as('last')])
        .executeTakeFirstOrThrow();
      return `${count}-${last ?? ''}`;
    },

    async passages() {
      const query = db.selectFrom('passages').select('content').orderBy('documentId').orderBy('position');
      return (await query.execute()).map(({ content }) => fromJson(content));
    },

    async vectors(model, hashes) {
      if (hashes.length === 0) return new Map();
      const query = db
        .selectFrom('vectors')
        .selectAll()
        .where('model', '=', model)
        .where('hash', 'in', hashes);
      const rows = await query.execute();
      return new Map(
        rows.map(({ hash, content }) => [hash, new Float32Array(new Uint8Array(content).buffer)]),
      );
    },

    async saveVectors(model, entries) {
      const rows = [...entries].map(([hash, { buffer, byteOffset, byteLength }]) => ({
        model,
        hash,
        content: Buffer.from(buffer, byteOffset, byteLength),
      }));
      for (const chunk of chunksOf(rows))
        await db
          .insertInto('vectors')
          .values(chunk)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
    },
  };

  return {
    ...source,

    /** Replaces the earlier import of the same regulation, or of a file with the same name. */
    put: ({ name, title, regulation, passages }: NewDocument): Promise<KnowledgeDocument> =>
      inTurn(db, 'documents', async (tx) => {
        const identity = regulation ?? createHash('sha256').update(name).digest('hex');
        const document = { id: uuid(), regulation, passages: passages.length, importedAt: now() };
        await removeBy(tx, 'identity', identity);
        await tx
          .insertInto('documents')
          .values({ ...document, identity, name: toJson(name), title: toJson(title) })
          .execute();
        const rows = passages.map((passage, position) => ({
          documentId: document.id,
          position,
          id: passage.id,
          content: toJson(passage),
        }));
        for (const chunk of chunksOf(rows)) await tx.insertInto('passages').values(chunk).execute();
        return { ...document, name, title };
      }),

    /** Returns the document's name, if there was one. */
    remove: (id: string) => removeBy(db, 'id', id),

    async list(): Promise<KnowledgeDocument[]> {
      const rows = await db
        .selectFrom('documents')
        .select(['id', 'name', 'title', 'regulation', 'passages', 'importedAt'])
        .orderBy('id')
        .execute();
      return rows.map((row) => ({ ...row, name: fromJson(row.name), title: fromJson(row.title) }));
    },

    async passagesIn(documentId: string): Promise<Passage[]> {
      const query = db.selectFrom('passages').select('content').where('documentId', '=', documentId);
      return (await query.orderBy('position').execute()).map(({ content }) => fromJson(content));
    },

    async passagesWith(ids: string[]): Promise<Passage[]> {
      if (ids.length === 0) return [];
      const rows = await db.selectFrom('passages').select('content').where('id', 'in', ids).execute();
      return rows.map(({ content }) => fromJson(content));
    },
  };
}
