import { createHash, randomBytes } from 'node:crypto';
import { v7 as uuid } from 'uuid';
import { type Key, type NewKey, normalName, type Role, type User } from '../domain/user.js';
import { fromJson, type Json, now, toJson } from './columns.js';
import { type Database, inTurn } from './database.js';
import type { Paging } from './reviews.js';
import type { Tables } from './tables.js';

export const newToken = () => randomBytes(32).toString('base64url');
export const newKey = () => `cpir_${newToken()}`;

/** Keys and tokens are long and random, so a fast hash is enough. */
export const hashOfKey = (key: string) => createHash('sha256').update(key).digest('hex');

/** Alice and alice are one person. It is folded here, since the two databases disagree on lower(). */
export const foldName = (username: string) => normalName(username).toLowerCase();

type UserRow = Tables['users'] & { foldedName: string; passwordHash: string | null };
type KeyRow = Tables['apiKeys'] & { name: Json<string | null> };

const userOf = ({ id, username, role, disabledAt, passwordHash, createdAt }: UserRow): User => ({
  id,
  username,
  role,
  disabled: disabledAt !== null,
  hasPassword: passwordHash !== null,
  createdAt,
});

/** The id of the user with this name, as a subquery. */
export const idOfUserNamed = (db: Database, username: string) =>
  db
    .withTables<{ users: UserRow }>()
    .selectFrom('users')
    .select('id')
    .where('foldedName', '=', foldName(username));

export function usersIn(database: Database) {
  const db = database.withTables<{ users: UserRow; apiKeys: KeyRow }>();
  const rowBy = (column: 'id' | 'foldedName', value: string) =>
    db.selectFrom('users').selectAll().where(column, '=', value).executeTakeFirst();
  const userIn = (row: UserRow | undefined) => row && userOf(row);
  const find = async (id: string) => userIn(await rowBy('id', id));

  async function update(id: string, columns: Partial<UserRow>): Promise<void> {
    await db.updateTable('users').set(columns).where('id', '=', id).execute();
  }

  return {
    find,
    named: async (username: string) => userIn(await rowBy('foldedName', foldName(username))),

    async list(username: string | undefined, { limit, cursor }: Paging): Promise<User[]> {
      let query = db.selectFrom('users').selectAll();
      if (username !== undefined) query = query.where('foldedName', '=', foldName(username));
      if (cursor) query = query.where('id', '>', cursor);
      return (await query.orderBy('id').limit(limit).execute()).map(userOf);
    },

    /** Undefined if the name is taken. */
    async add(username: string, role: Role): Promise<User | undefined> {
      const id = uuid();
      await db
        .insertInto('users')
        .values({ id, username, foldedName: foldName(username), role, createdAt: now() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return find(id);
    },

    setRole: (id: string, role: Role) => update(id, { role }),
    setDisabled: (id: string, disabled: boolean) => update(id, { disabledAt: disabled ? now() : null }),
    setPasswordHash: (id: string, passwordHash: string) => update(id, { passwordHash }),
    passwordHashOf: async (id: string) => (await rowBy('id', id))?.passwordHash ?? null,

    /** Makes the transaction wait for any other that changes who may log in. */
    takeTurn: () => inTurn(database, 'users', () => Promise.resolve()),

    async hasAdminWhoCanLogIn(): Promise<boolean> {
      const admin = await db
        .selectFrom('users')
        .select('id')
        .where('role', '=', 'admin')
        .where('disabledAt', 'is', null)
        .where('passwordHash', 'is not', null)
        .executeTakeFirst();
      return admin !== undefined;
    },

    /** The key is returned this once. Only its hash is kept. */
    async addKey(userId: string, name: string | null = null): Promise<NewKey> {
      const [id, key, createdAt] = [uuid(), newKey(), now()];
      await db
        .insertInto('apiKeys')
        .values({ id, userId, name: toJson(name), hash: hashOfKey(key), createdAt })
        .execute();
      return { id, name, key, createdAt, revokedAt: null };
    },

    async keysOf(userId: string): Promise<Key[]> {
      const rows = await db
        .selectFrom('apiKeys')
        .select(['id', 'name', 'createdAt', 'revokedAt'])
        .where('userId', '=', userId)
        .orderBy('id')
        .execute();
      return rows.map((row) => ({ ...row, name: fromJson(row.name) }));
    },

    async revokeKey(id: string): Promise<void> {
      await db.updateTable('apiKeys').set({ revokedAt: now() }).where('id', '=', id).execute();
    },

    async withKey(key: string): Promise<User | undefined> {
      const row = await db
        .selectFrom('apiKeys')
        .innerJoin('users', 'users.id', 'apiKeys.userId')
        .selectAll('users')
        .where('hash', '=', hashOfKey(key))
        .where('revokedAt', 'is', null)
        .executeTakeFirst();
      return userIn(row);
    },
  };
}
