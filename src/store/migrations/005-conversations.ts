import type { Migration } from '../migrate.js';
import { key, required, unique } from './schema.js';

export const conversations: Migration = async ({ schema }) => {
  const statements = [
    schema
      .createTable('conversations')
      .addColumn('id', 'text', key)
      .addColumn('ownerId', 'text', required)
      .addColumn('title', 'text')
      .addColumn('reviewId', 'text')
      .addColumn('createdAt', 'text', required)
      .addColumn('updatedAt', 'text', required),
    schema.createIndex('conversationsByOwner').on('conversations').columns(['ownerId', 'id']),
    schema
      .createTable('recordTables')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', unique)
      .addColumn('rows', 'integer', required)
      .addColumn('uploadedAt', 'text', required)
      .addColumn('columns', 'text', required)
      .addColumn('unknownUsernames', 'text', required),
    schema
      .createTable('recordRows')
      .addColumn('tableId', 'text', required)
      .addColumn('position', 'integer', required)
      .addColumn('username', 'text', required)
      .addColumn('cells', 'text', required)
      .addPrimaryKeyConstraint('recordRowsKey', ['tableId', 'position']),
    schema.createIndex('recordRowsByUsername').on('recordRows').column('username'),
  ];
  for (const statement of statements) await statement.execute();
};
