import type { Migration } from '../migrate.js';

/** Files and journals are shared between runs, so retention has to find who else holds one. */
export const upkeep: Migration = async ({ schema }) => {
  const statements = [
    schema.alterTable('runs').addColumn('fileHash', 'text'),
    schema.createIndex('runsByFile').on('runs').column('fileHash').where('fileHash', 'is not', null),
    schema.createIndex('runsByJournal').on('runs').column('journalId'),
  ];
  for (const statement of statements) await statement.execute();
};
