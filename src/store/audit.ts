import { v7 as uuid } from 'uuid';
import type { AuditEntry } from '../domain/audit.js';
import { fromJson, type Json, now, toJson } from './columns.js';
import type { Database } from './database.js';
import type { Paging } from './reviews.js';

declare module './tables.js' {
  interface Tables {
    auditLog: Omit<AuditEntry, 'subject' | 'details'> & {
      subject: Json<string | null>;
      details: Json<AuditEntry['details']>;
    };
  }
}

type NewEntry = Pick<AuditEntry, 'actor' | 'action'> & Partial<Omit<AuditEntry, 'id' | 'at'>>;

type AuditFilter = {
  [Name in 'action' | 'actor' | 'subject' | 'since' | 'until']?: string | undefined;
};

/** Who did what, and when. Entries are added and read, never changed. */
export function auditIn(db: Database) {
  return {
    async add({ subject = null, details = {}, ...entry }: NewEntry): Promise<void> {
      const row = { ...entry, id: uuid(), at: now(), subject: toJson(subject), details: toJson(details) };
      await db.insertInto('auditLog').values(row).execute();
    },

    async list(filter: AuditFilter, { limit, cursor }: Paging): Promise<AuditEntry[]> {
      const { action, actor, subject, since, until } = filter;
      let query = db.selectFrom('auditLog').selectAll();
      if (action) query = query.where('action', '=', action);
      if (actor) query = query.where('actor', '=', actor);
      if (subject) query = query.where('subject', '=', toJson(subject));
      if (since) query = query.where('at', '>=', since);
      if (until) query = query.where('at', '<', until);
      if (cursor) query = query.where('id', '<', cursor);
      const rows = await query.orderBy('id', 'desc').limit(limit).execute();
      return rows.map((row) => ({ ...row, subject: fromJson(row.subject), details: fromJson(row.details) }));
    },
  };
}
