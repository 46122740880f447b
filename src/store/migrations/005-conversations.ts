import type { Migration } from '../migrate.js';

export const conversations: Migration = () => Promise.resolve();
