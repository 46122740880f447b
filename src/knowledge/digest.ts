import { createHash } from 'node:crypto';

/** A short name for some content, which gives none of it away. */
export const digest = (content: string, length = 12) =>
  createHash('sha256').update(content).digest('hex').slice(0, length);
