import { now } from './columns.js';
import type { Database } from './database.js';

/** Original files by hash. They live in the database, so that processes need share no disk. */
export function filesIn(db: Database) {
  return {
    /** Its retention is counted from the last time that it was sent. */
    async keep(sha256: string, content: Buffer): Promise<void> {
      await db
        .insertInto('files')
        .values({ sha256, content, createdAt: now() })
        .onConflict((conflict) => conflict.column('sha256').doUpdateSet({ createdAt: now() }))
        .execute();
    },

    async read(sha256: string): Promise<Buffer | undefined> {
      const row = await db
        .selectFrom('files')
        .select('content')
        .where('sha256', '=', sha256)
        .executeTakeFirst();
      return row && Buffer.from(new Uint8Array(row.content));
    },
  };
}
