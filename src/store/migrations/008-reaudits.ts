import type { Migration } from '../migrate.js';

export const reaudits: Migration = () => Promise.resolve();
