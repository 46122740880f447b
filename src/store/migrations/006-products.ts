import type { Migration } from '../migrate.js';

export const products: Migration = () => Promise.resolve();
