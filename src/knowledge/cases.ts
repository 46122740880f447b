import { z } from 'zod';
import { type Passage, plainPassage } from '../domain/passage.js';
import { type Precedent, PRECEDENT_RULING_NAMES } from '../domain/precedent.js';

const Words = z.string().trim().min(1);

/** A typical piece of copy with a finding on it, and how a reviewer might rule. None is a real decision. */
export const StarterCase = z
  .strictObject({
    id: z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/),
    ruleId: Words,
    copy: Words,
    quote: Words,
    ruling: z.enum(['accepted', 'dismissed']),
    reason: Words,
  })
  .refine(({ copy, quote }) => copy.includes(quote), { path: ['quote'], error: 'Quote the copy exactly' });
export type StarterCase = z.infer<typeof StarterCase>;

export const starterPassage = ({ id, copy, quote, ruling, reason }: StarterCase): Passage =>
  plainPassage(
    'case',
    `case#${id}`,
    `示例案例（虚构）：“${quote}”`,
    `文案：${copy}\n裁定：${PRECEDENT_RULING_NAMES[ruling]}。${reason}`,
  );

export const starterPrecedent = ({ ruleId, ruling, copy, reason }: StarterCase): Precedent => ({
  ...{ illustrative: true, withheld: false, ruleId, ruling, quote: copy, reason },
  ...{ reviewId: null, reviewer: null, signedOn: null },
});
