import { z } from 'zod';
import { Category } from './category.js';
import { Decision } from './decision.js';
import { Review } from './review.js';

export const PREVIEW_LENGTH = 120;

/** A review as a line of the queue: the same size however long its copy. */
export const QueueItem = Review.pick({
  id: true,
  ref: true,
  batchId: true,
  submitter: true,
  status: true,
  verdict: true,
  meaningChecked: true,
  error: true,
  createdAt: true,
})
  .extend({
    product: z.string().nullable(),
    categories: z.array(Category),
    findings: z.int().describe('How many.'),
    preview: z.string().describe(`The first ${PREVIEW_LENGTH} characters of the copy.`),
    fileName: z.string().nullable(),
    decision: Decision.pick({ verdict: true, reviewer: true, signedAt: true }).nullable(),
  })
  .meta({ id: 'QueueItem' });
export type QueueItem = z.infer<typeof QueueItem>;
