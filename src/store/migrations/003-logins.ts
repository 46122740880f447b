import type { Migration } from '../migrate.js';
import { key, required } from './schema.js';

export const logins: Migration = async ({ schema }) => {
  const statements = [
    schema.alterTable('users').addColumn('foldedName', 'text'),
    schema.alterTable('users').addColumn('passwordHash', 'text'),
    schema.createIndex('usersByName').unique().on('users').column('foldedName'),
    schema.alterTable('apiKeys').addColumn('name', 'text'),
    schema
      .createTable('sessions')
      .addColumn('hash', 'text', key)
      .addColumn('userId', 'text', required)
      .addColumn('expiresAt', 'text', required)
      .addColumn('content', 'text', required),
    schema
      .createTable('links')
      .addColumn('hash', 'text', key)
      .addColumn('purpose', 'text', required)
      .addColumn('userId', 'text')
      .addColumn('expiresAt', 'text', required),
    schema
      .createTable('loginAttempts')
      .addColumn('source', 'text', key)
      .addColumn('count', 'integer', required)
      .addColumn('expiresAt', 'text', required),
    schema.createTable('secrets').addColumn('name', 'text', key).addColumn('value', 'text', required),
    schema
      .createTable('auditLog')
      .addColumn('id', 'text', key)
      .addColumn('at', 'text', required)
      .addColumn('actor', 'text')
      .addColumn('action', 'text', required)
      .addColumn('subject', 'text', required)
      .addColumn('address', 'text')
      .addColumn('details', 'text', required),
    schema.createIndex('auditByAction').on('auditLog').columns(['action', 'id']),
    schema.createIndex('auditByActor').on('auditLog').columns(['actor', 'id']),
  ];
  for (const statement of statements) await statement.execute();
};
