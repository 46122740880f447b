import type { Migration } from '../migrate.js';
import { key, required } from './schema.js';

export const reaudits: Migration = async ({ schema }) => {
  const statements = [
    schema
      .createTable('reaudits')
      .addColumn('id', 'text', key)
      .addColumn('asOf', 'text', required)
      .addColumn('rules', 'text', required),
    schema
      .createTable('reauditItems')
      .addColumn('runId', 'text', key)
      .addColumn('batchId', 'text', required)
      .addColumn('pieceId', 'text', required)
      .addColumn('comparedAttempt', 'integer', required)
      .addColumn('inBreach', 'integer', required)
      .addColumn('baseline', 'text', required),
    schema.createIndex('reauditItemsByBatch').on('reauditItems').columns(['batchId', 'inBreach', 'runId']),
  ];
  for (const statement of statements) await statement.execute();
};
