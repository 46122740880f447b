import type { Migration } from '../migrate.js';
import { key, required, unique } from './schema.js';

export const knowledge: Migration = async ({ schema }, { binary }) => {
  const statements = [
    schema
      .createTable('documents')
      .addColumn('id', 'text', key)
      .addColumn('identity', 'text', unique)
      .addColumn('name', 'text', required)
      .addColumn('title', 'text', required)
      .addColumn('regulation', 'text')
      .addColumn('passages', 'integer', required)
      .addColumn('importedAt', 'text', required),
    schema
      .createTable('passages')
      .addColumn('documentId', 'text', required)
      .addColumn('position', 'integer', required)
      .addColumn('id', 'text', required)
      .addColumn('content', 'text', required)
      .addPrimaryKeyConstraint('passagesKey', ['documentId', 'position']),
    schema.createIndex('passagesById').on('passages').column('id'),
    schema
      .createTable('vectors')
      .addColumn('model', 'text', required)
      .addColumn('hash', 'text', required)
      .addColumn('content', binary, required)
      .addPrimaryKeyConstraint('vectorsKey', ['model', 'hash']),
  ];
  for (const statement of statements) await statement.execute();
};
