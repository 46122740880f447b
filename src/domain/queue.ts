import { z } from 'zod';
import { Category, Severity } from './category.js';
import { Decision } from './decision.js';
import { Review } from './review.js';

const PREVIEW_LENGTH = 120;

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
    findings: z.record(Severity, z.int()).describe('How many of each severity.'),
    preview: z.string().describe(`The first ${PREVIEW_LENGTH} characters of the copy.`),
    fileName: z.string().nullable(),
    decision: Decision.pick({ verdict: true, reviewer: true, signedAt: true }).nullable(),
  })
  .meta({ id: 'QueueItem' });
export type QueueItem = z.infer<typeof QueueItem>;

export function queueItemOf(review: Review): QueueItem {
  const { text, assumed, findings, file } = review;
  const count = (of: Severity) => findings.filter(({ severity }) => severity === of).length;
  // Parsing drops every field that a line does not have.
  return QueueItem.parse({
    ...review,
    product: assumed.product,
    categories: [...new Set(findings.map(({ category }) => category))],
    findings: { high: count('high'), medium: count('medium'), low: count('low') },
    preview: Array.from(text.slice(0, 2 * PREVIEW_LENGTH))
      .slice(0, PREVIEW_LENGTH)
      .join(''),
    fileName: file?.name ?? null,
  });
}
