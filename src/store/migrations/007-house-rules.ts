import type { Migration } from '../migrate.js';

export const houseRules: Migration = () => Promise.resolve();
