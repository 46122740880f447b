import type { Migration } from '../migrate.js';
import { key, required, unique } from './schema.js';

export const runs: Migration = async ({ schema }, { binary }) => {
  const statements = [
    schema
      .createTable('users')
      .addColumn('id', 'text', key)
      .addColumn('username', 'text', unique)
      .addColumn('role', 'text', required)
      .addColumn('disabledAt', 'text')
      .addColumn('createdAt', 'text', required),
    schema
      .createTable('apiKeys')
      .addColumn('id', 'text', key)
      .addColumn('userId', 'text', required)
      .addColumn('hash', 'text', unique)
      .addColumn('createdAt', 'text', required)
      .addColumn('revokedAt', 'text'),
    schema
      .createTable('idempotencyKeys')
      .addColumn('ownerId', 'text', required)
      .addColumn('key', 'text', required)
      .addColumn('fingerprint', 'text', required)
      .addColumn('resourceId', 'text', required)
      .addColumn('createdAt', 'text', required)
      .addPrimaryKeyConstraint('idempotencyKeysKey', ['ownerId', 'key']),
    schema
      .createTable('libraries')
      .addColumn('version', 'text', key)
      .addColumn('createdAt', 'text', required)
      .addColumn('content', 'text', required),
    schema
      .createTable('files')
      .addColumn('sha256', 'text', key)
      .addColumn('createdAt', 'text', required)
      .addColumn('content', binary, required),
    schema
      .createTable('batches')
      .addColumn('id', 'text', key)
      .addColumn('ownerId', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('depth', 'text', required)
      .addColumn('columns', 'text', required)
      .addColumn('workflowId', 'text', required)
      .addColumn('createdAt', 'text', required)
      .addColumn('cancelledAt', 'text'),
    // The large columns come last, so that SQLite can filter a row without reading them.
    schema
      .createTable('runs')
      .addColumn('id', 'text', key)
      .addColumn('kind', 'text', required)
      .addColumn('ownerId', 'text', required)
      .addColumn('batchId', 'text')
      .addColumn('conversationId', 'text')
      .addColumn('status', 'text', required)
      .addColumn('attempt', 'integer', required)
      .addColumn('workflowId', 'text', required)
      .addColumn('dispatcher', 'text')
      .addColumn('journalId', 'text', required)
      .addColumn('verdict', 'text')
      .addColumn('product', 'text')
      .addColumn('categories', 'text', required)
      .addColumn('failure', 'text')
      .addColumn('error', 'text')
      .addColumn('waiting', 'text')
      .addColumn('waitingSince', 'text')
      .addColumn('createdAt', 'text', required)
      .addColumn('updatedAt', 'text', required)
      .addColumn('endedAt', 'text')
      .addColumn('text', 'text', required)
      .addColumn('request', 'text', required)
      .addColumn('result', 'text'),
    schema.createIndex('runsByOwner').on('runs').columns(['ownerId', 'id']),
    schema.createIndex('runsByBatch').on('runs').columns(['batchId', 'id']),
    schema.createIndex('runsByConversation').on('runs').columns(['conversationId', 'id']),
    schema.createIndex('runsByStatus').on('runs').columns(['status', 'id']),
    schema.createIndex('runsByDispatcher').on('runs').columns(['status', 'dispatcher', 'id']),
    schema
      .createIndex('runsTally')
      .on('runs')
      .columns(['batchId', 'status', 'verdict', 'failure', 'categories']),
    schema
      .createTable('attempts')
      .addColumn('runId', 'text', required)
      .addColumn('attempt', 'integer', required)
      .addColumn('workflowId', 'text', required)
      .addColumn('status', 'text', required)
      .addColumn('verdict', 'text')
      .addColumn('error', 'text')
      .addColumn('endedAt', 'text')
      .addColumn('request', 'text', required)
      .addColumn('result', 'text')
      .addPrimaryKeyConstraint('attemptsKey', ['runId', 'attempt']),
    schema
      .createTable('journal')
      .addColumn('id', 'text', key)
      .addColumn('journalId', 'text', required)
      .addColumn('inputHash', 'text')
      .addColumn('bad', 'integer', required)
      .addColumn('model', 'text')
      .addColumn('paidBy', 'text')
      .addColumn('promptTokens', 'integer', required)
      .addColumn('completionTokens', 'integer', required)
      .addColumn('createdAt', 'text', required)
      .addColumn('content', 'text', required)
      .addUniqueConstraint('journalInput', ['journalId', 'inputHash']),
    schema
      .createTable('events')
      .addColumn('runId', 'text', required)
      .addColumn('seq', 'integer', required)
      .addColumn('attempt', 'integer', required)
      .addColumn('key', 'text', required)
      .addColumn('at', 'text', required)
      .addColumn('content', 'text', required)
      .addPrimaryKeyConstraint('eventsKey', ['runId', 'seq'])
      .addUniqueConstraint('eventsOnce', ['runId', 'attempt', 'key']),
  ];
  for (const statement of statements) await statement.execute();
};
