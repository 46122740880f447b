import { InputError } from '../domain/errors.js';
import { now } from './columns.js';
import type { Database } from './database.js';

/** An Idempotency-Key, with a hash of the request that it came with. */
export interface Once {
  ownerId: string;
  key: string;
  fingerprint: string;
}

export function idempotencyIn(db: Database) {
  return {
    /**
     * Returns the id of what an earlier request with this key made, or claims the key for `resourceId` and
     * returns undefined. Call it in the transaction that stores the work.
     */
    async claim(once: Once | undefined, resourceId: string): Promise<string | undefined> {
      if (!once) return undefined;
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('idempotencyKeys')
        .values({ ...once, resourceId, createdAt: now() })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows) return undefined;
      const first = await db
        .selectFrom('idempotencyKeys')
        .selectAll()
        .where('ownerId', '=', once.ownerId)
        .where('key', '=', once.key)
        .executeTakeFirstOrThrow();
      if (first.fingerprint !== once.fingerprint)
        throw new InputError('key_reused', 'This Idempotency-Key was already used for a different request.');
      return first.resourceId;
    },
  };
}
