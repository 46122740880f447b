import { type HouseRules, NO_HOUSE_RULES } from '../domain/house-rules.js';
import { fromJson, type Json, now, toJson } from './columns.js';
import type { Database } from './database.js';

type Content = Pick<HouseRules, 'rules' | 'severities'>;

declare module './tables.js' {
  interface Tables {
    houseRules: { revision: number; content: Json<Content>; createdBy: string; createdAt: string };
  }
}

/** Every upload is kept, and the last is in force. */
export function houseRulesIn(db: Database) {
  const latest = () => db.selectFrom('houseRules').orderBy('revision', 'desc').limit(1);

  return {
    revision: async () => (await latest().select('revision').executeTakeFirst())?.revision ?? 0,

    async current(): Promise<HouseRules> {
      const row = await latest().selectAll().executeTakeFirst();
      if (!row) return NO_HOUSE_RULES;
      const { revision, createdAt: updatedAt, createdBy: updatedBy } = row;
      return { revision, updatedAt, updatedBy, ...fromJson(row.content) };
    },

    /** Null if another upload has taken this revision. */
    async add(revision: number, content: Content, username: string): Promise<HouseRules | null> {
      const row = await db
        .insertInto('houseRules')
        .values({ revision, content: toJson(content), createdBy: username, createdAt: now() })
        .onConflict((conflict) => conflict.doNothing())
        .returning('createdAt')
        .executeTakeFirst();
      return row ? { revision, updatedAt: row.createdAt, updatedBy: username, ...content } : null;
    },
  };
}
