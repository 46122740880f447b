import type { Link } from '../domain/user.js';
import { fromJson, type Json, now, toJson } from './columns.js';
import type { Database } from './database.js';
import { hashOfKey, newToken } from './users.js';

interface LinkRow {
  hash: string;
  purpose: Link['purpose'];
  /** Null for the link that names the first admin. */
  userId: string | null;
  expiresAt: string;
}

declare module './tables.js' {
  interface Tables {
    sessions: { hash: string; userId: string; expiresAt: string; content: Json<unknown> };
    links: LinkRow;
    loginAttempts: { source: string; count: number; expiresAt: string };
    secrets: { name: string; value: string };
  }
}

const LINK_HOURS = 72;

const later = (ms: number) => new Date(Date.now() + ms).toISOString();

const sweep = (db: Database, table: 'sessions' | 'links' | 'loginAttempts') =>
  db.deleteFrom(table).where('expiresAt', '<=', now()).execute();

/** Sessions and links are kept by hash, so that a copy of the database lets nobody in. */
const sessionsIn = (db: Database) => ({
  async find(id: string): Promise<{ userId: string; content: unknown } | undefined> {
    const row = await db
      .selectFrom('sessions')
      .selectAll()
      .where('hash', '=', hashOfKey(id))
      .where('expiresAt', '>', now())
      .executeTakeFirst();
    return row && { userId: row.userId, content: fromJson(row.content) };
  },

  /** A session is written once, so no request in flight can prolong it. */
  async add(id: string, userId: string, expiresAt: string, content: unknown): Promise<void> {
    await sweep(db, 'sessions');
    await db
      .insertInto('sessions')
      .values({ hash: hashOfKey(id), userId, expiresAt, content: toJson(content) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  },

  async end(id: string): Promise<void> {
    await db.deleteFrom('sessions').where('hash', '=', hashOfKey(id)).execute();
  },

  async endAll(userId: string, but = ''): Promise<void> {
    await db
      .deleteFrom('sessions')
      .where('userId', '=', userId)
      .where('hash', '!=', hashOfKey(but))
      .execute();
  },
});

const linksIn = (db: Database) => ({
  async add(purpose: Link['purpose'], userId: string | null) {
    const [token, expiresAt] = [newToken(), later(LINK_HOURS * 3_600_000)];
    await sweep(db, 'links');
    await db
      .insertInto('links')
      .values({ hash: hashOfKey(token), purpose, userId, expiresAt })
      .execute();
    return { token, expiresAt };
  },

  find: (token: string): Promise<LinkRow | undefined> =>
    db
      .selectFrom('links')
      .selectAll()
      .where('hash', '=', hashOfKey(token))
      .where('expiresAt', '>', now())
      .executeTakeFirst(),

  /** Withdraws a user's links or, given null, the set-up links. */
  async withdraw(userId: string | null): Promise<void> {
    await db
      .deleteFrom('links')
      .where('userId', userId === null ? 'is' : '=', userId)
      .execute();
  },
});

const attemptsIn = (db: Database) => ({
  /** Counts an attempt in one statement, so that guesses sent together to many processes all count. */
  async count(source: string, windowMs: number): Promise<{ count: number; expiresAt: string }> {
    await sweep(db, 'loginAttempts');
    return db
      .insertInto('loginAttempts')
      .values({ source: hashOfKey(source), count: 1, expiresAt: later(windowMs) })
      .onConflict((conflict) =>
        conflict.column('source').doUpdateSet((row) => ({ count: row('loginAttempts.count', '+', 1) })),
      )
      .returning(['count', 'expiresAt'])
      .executeTakeFirstOrThrow();
  },

  async uncount(source: string): Promise<void> {
    await db
      .updateTable('loginAttempts')
      .set((row) => ({ count: row('count', '-', 1) }))
      .where('source', '=', hashOfKey(source))
      .execute();
  },

  async forget(source: string): Promise<void> {
    await db.deleteFrom('loginAttempts').where('source', '=', hashOfKey(source)).execute();
  },
});

/** All that logging in remembers. It is in the store so that API processes need share nothing else. */
export const loginsIn = (db: Database) => ({
  sessions: sessionsIn(db),
  links: linksIn(db),
  attempts: attemptsIn(db),

  /** Made by the first process that asks for it. */
  async secret(name: string): Promise<string> {
    await db
      .insertInto('secrets')
      .values({ name, value: newToken() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const secret = db.selectFrom('secrets').select('value').where('name', '=', name);
    return (await secret.executeTakeFirstOrThrow()).value;
  },
});
