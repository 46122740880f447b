import { z } from 'zod';
import { Category } from './category.js';
import { Cause, Depth, Status } from './review.js';
import { Verdict } from './verdict.js';

export const MAX_BATCH_ITEMS = 50_000;

export const Counts = z.record(z.enum(['total', ...Status.options]), z.int());
export type Counts = z.infer<typeof Counts>;

export const noCounts = (): Counts => ({
  total: 0,
  queued: 0,
  running: 0,
  completed: 0,
  failed: 0,
  refused: 0,
  cancelled: 0,
});

export const Tally = z.object({
  counts: Counts,
  verdicts: z.record(Verdict, z.int()),
  categories: z.partialRecord(Category, z.int()).describe('Completed items with a finding of the category.'),
  failures: z.record(z.string(), z.int()).describe('Failed items by cause.'),
  waiting: Cause.nullable().describe('The outage that the batch is waiting out, if any.'),
});
export type Tally = z.infer<typeof Tally>;

export const Batch = z
  .object({
    id: z.string(),
    name: z.string().nullable(),
    submitter: z.string(),
    depth: Depth,
    status: Status.extract(['queued', 'running', 'completed', 'cancelled']),
    ...Tally.shape,
    workflowId: z.string(),
    workflowUrl: z.string().nullable(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'Batch' });
export type Batch = z.infer<typeof Batch>;

export const Failures = z
  .object({
    cause: z.string().describe('The code of the error.'),
    count: z.int(),
    replayable: z.int().describe('The others are batch items that could not be reviewed at all.'),
    message: z.string().describe("The newest one's message."),
  })
  .meta({ id: 'Failures' });
export type Failures = z.infer<typeof Failures>;

export const Replayed = z
  .object({ replayed: z.int(), counts: Counts.describe('How those reviews stand now.') })
  .meta({ id: 'Replayed' });
export type Replayed = z.infer<typeof Replayed>;
