import type { Migration } from '../migrate.js';
import { key, required, unique } from './schema.js';

export const products: Migration = async ({ schema }) => {
  await schema
    .createTable('products')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', unique)
    .addColumn('code', 'text', (column) => column.unique())
    .addColumn('content', 'text', required)
    .execute();
  await schema
    .createTable('productTerms')
    .addColumn('sha256', 'text', key)
    .addColumn('passages', 'text', required)
    .execute();
};
