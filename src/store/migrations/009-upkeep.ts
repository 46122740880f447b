import type { Migration } from '../migrate.js';

export const upkeep: Migration = () => Promise.resolve();
