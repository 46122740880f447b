import { v7 as uuid } from 'uuid';
import type { RecordTable } from '../domain/knowledge.js';
import { fromJson, type Json, now, toJson } from './columns.js';
import { chunksOf, type Database, inTurn } from './database.js';
import { foldName } from './users.js';

declare module './tables.js' {
  interface Tables {
    recordTables: {
      id: string;
      name: Json<string>;
      rows: number;
      uploadedAt: string;
      columns: Json<string[]>;
      unknownUsernames: Json<string[]>;
    };
    /** `username` is folded, as the users' own names are. */
    recordRows: { tableId: string; position: number; username: Json<string>; cells: Json<string[]> };
  }
}

interface NewRecordTable {
  name: string;
  columns: string[];
  rows: { username: string; cells: string[] }[];
}

/** One person's rows in one table. */
export interface OwnRecords extends Pick<RecordTable, 'id' | 'name' | 'columns' | 'uploadedAt'> {
  rows: string[][];
}

const UNKNOWN_NAMED = 20;

/** Tables by username. Rows can be read for one username at a time, and in no other way. */
export function personalRecordsIn(db: Database) {
  const removeBy = (on: Database, column: 'id' | 'name', value: string) =>
    inTurn(on, 'records', async (tx) => {
      const gone = await tx
        .deleteFrom('recordTables')
        .where(column, '=', value)
        .returning(['id', 'name'])
        .executeTakeFirst();
      if (gone) await tx.deleteFrom('recordRows').where('tableId', '=', gone.id).execute();
      return gone && fromJson(gone.name);
    });

  return {
    /** Replaces the table of the same name. */
    put: ({ name, columns, rows }: NewRecordTable): Promise<RecordTable> =>
      inTurn(db, 'records', async (tx) => {
        const users = await tx.selectFrom('users').select('username').execute();
        const known = new Set(users.map(({ username }) => foldName(username)));
        const unknown = rows.map(({ username }) => username).filter((each) => !known.has(foldName(each)));
        const unknownUsernames = [...new Set(unknown)].slice(0, UNKNOWN_NAMED);
        const table = { id: uuid(), rows: rows.length, uploadedAt: now() };
        await removeBy(tx, 'name', toJson(name));
        await tx
          .insertInto('recordTables')
          .values({
            ...table,
            name: toJson(name),
            columns: toJson(columns),
            unknownUsernames: toJson(unknownUsernames),
          })
          .execute();
        const stored = rows.map(({ username, cells }, position) => ({
          tableId: table.id,
          position,
          username: toJson(foldName(username)),
          cells: toJson(cells),
        }));
        for (const chunk of chunksOf(stored)) await tx.insertInto('recordRows').values(chunk).execute();
        return { ...table, name, columns, unknownUsernames };
      }),

    /** Returns the table's name, if there was one. */
    remove: (id: string) => removeBy(db, 'id', id),

    async list(): Promise<RecordTable[]> {
      const tables = await db.selectFrom('recordTables').selectAll().orderBy('id').execute();
      return tables.map((table) => ({
        ...table,
        name: fromJson(table.name),
        columns: fromJson(table.columns),
        unknownUsernames: fromJson(table.unknownUsernames),
      }));
    },

    async of(username: string): Promise<OwnRecords[]> {
      const rows = await db
        .selectFrom('recordRows')
        .innerJoin('recordTables', 'recordTables.id', 'recordRows.tableId')
        .select(['id', 'name', 'columns', 'uploadedAt', 'cells'])
        .where('username', '=', toJson(foldName(username)))
        .orderBy('id')
        .orderBy('position')
        .execute();
      const tables = new Map<string, OwnRecords>();
      for (const { id, name, columns, uploadedAt, cells } of rows) {
        if (!tables.has(id))
          tables.set(id, { id, name: fromJson(name), columns: fromJson(columns), uploadedAt, rows: [] });
        tables.get(id)?.rows.push(fromJson(cells));
      }
      return [...tables.values()];
    },
  };
}
