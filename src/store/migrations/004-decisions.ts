import type { Migration } from '../migrate.js';
import { key, required } from './schema.js';

export const decisions: Migration = async ({ schema }) => {
  const statements = [
    schema
      .createTable('decisions')
      .addColumn('id', 'text', key)
      .addColumn('runId', 'text', required)
      .addColumn('content', 'text', required),
    schema.createIndex('decisionsByRun').on('decisions').column('runId'),
    schema.alterTable('runs').addColumn('decisionId', 'text'),
    schema.alterTable('runs').addColumn('decided', 'text'),
    // Every label that a list is filtered by, in the list's order. Any mix of filters is then one walk along a
    // narrow index, and a run's many updates maintain one index rather than one for each filter.
    schema
      .createIndex('runsQueue')
      .on('runs')
      .columns([
        'kind',
        'id',
        'ownerId',
        'batchId',
        'status',
        'verdict',
        'decided',
        'product',
        'failure',
        'createdAt',
      ]),
    schema
      .createTable('rulings')
      .addColumn('runId', 'text', required)
      .addColumn('position', 'integer', required)
      .addColumn('ruleId', 'text')
      .addColumn('category', 'text', required)
      .addColumn('action', 'text', required)
      .addColumn('signedAt', 'text', required)
      .addColumn('title', 'text')
      .addColumn('quote', 'text', required)
      .addColumn('reason', 'text', required)
      .addPrimaryKeyConstraint('rulingsKey', ['runId', 'position']),
    schema.createIndex('rulingsByRule').on('rulings').columns(['ruleId', 'action', 'signedAt']),
  ];
  for (const statement of statements) await statement.execute();
};
