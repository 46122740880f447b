import { createHash, randomBytes } from 'node:crypto';
import { v7 as uuid } from 'uuid';
import type { Role, User } from '../domain/user.js';
import { now } from './columns.js';
import type { Database } from './database.js';
import type { Tables } from './tables.js';

export const newKey = () => `cpir_${randomBytes(32).toString('base64url')}`;

/** A key is 256 random bits, so a fast hash is enough. */
export const hashOfKey = (key: string) => createHash('sha256').update(key).digest('hex');

const userOf = ({ id, username, role, disabledAt, createdAt }: Tables['users']): User => ({
  id,
  username,
  role,
  disabled: disabledAt !== null,
  createdAt,
});

export function usersIn(db: Database) {
  async function findBy(column: 'id' | 'username', value: string): Promise<User | undefined> {
    const row = await db.selectFrom('users').selectAll().where(column, '=', value).executeTakeFirst();
    return row && userOf(row);
  }

  return {
    find: (id: string) => findBy('id', id),
    named: (username: string) => findBy('username', username),

    /** Undefined if the name is taken. */
    async add(username: string, role: Role): Promise<User | undefined> {
      const id = uuid();
      await db
        .insertInto('users')
        .values({ id, username, role, createdAt: now() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return findBy('id', id);
    },

    /** The key is returned this once. Only its hash is kept. */
    async addKey(userId: string): Promise<{ id: string; key: string; createdAt: string }> {
      const [id, key, createdAt] = [uuid(), newKey(), now()];
      await db
        .insertInto('apiKeys')
        .values({ id, userId, hash: hashOfKey(key), createdAt })
        .execute();
      return { id, key, createdAt };
    },

    keysOf: (userId: string) =>
      db
        .selectFrom('apiKeys')
        .select(['id', 'createdAt', 'revokedAt'])
        .where('userId', '=', userId)
        .orderBy('id')
        .execute(),

    async withKey(key: string): Promise<User | undefined> {
      const row = await db
        .selectFrom('apiKeys')
        .innerJoin('users', 'users.id', 'apiKeys.userId')
        .selectAll('users')
        .where('hash', '=', hashOfKey(key))
        .where('revokedAt', 'is', null)
        .executeTakeFirst();
      return row && userOf(row);
    },
  };
}
