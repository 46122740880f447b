import type { Migration } from '../migrate.js';
import { key, required } from './schema.js';

export const houseRules: Migration = ({ schema }) =>
  schema
    .createTable('houseRules')
    .addColumn('revision', 'integer', key)
    .addColumn('content', 'text', required)
    .addColumn('createdBy', 'text', required)
    .addColumn('createdAt', 'text', required)
    .execute();
