import type { Migration } from '../migrate.js';

export const logins: Migration = () => Promise.resolve();
