import { z } from 'zod';
import { Finding } from './finding.js';

export const CHANGE_NAMES = { fixed: '已改正', remaining: '仍存在', added: '新出现' } as const;

/** What became of the earlier version's findings. */
export const Changes = z
  .object({
    fixed: z.array(Finding).describe("The earlier review's findings, with offsets into its text."),
    remaining: z.array(Finding),
    added: z.array(Finding),
  })
  .meta({ id: 'Changes' });
export type Changes = z.infer<typeof Changes>;

/** Without the added parts it spells the earlier text; without the removed ones, the later. */
export const Diff = z.array(z.object({ change: z.enum(['same', 'removed', 'added']), text: z.string() }));
export type Diff = z.infer<typeof Diff>;

/** How plain text shows a diff, as `git diff --word-diff` does. */
export const DIFF_MARKS = { same: ['', ''], removed: ['[-', '-]'], added: ['{+', '+}'] };
