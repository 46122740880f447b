import type { Migration } from '../migrate.js';

export const decisions: Migration = () => Promise.resolve();
