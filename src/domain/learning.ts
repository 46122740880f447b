import { z } from 'zod';

/** How a rule's findings fared in the decisions in force. */
export const RuleRecord = z
  .object({
    ruleId: z.string(),
    title: z.string(),
    raised: z.int().describe('Its findings in signed reviews, ruled on or not.'),
    accepted: z.int(),
    edited: z.int(),
    dismissed: z.int(),
    dismissalRate: z.number().describe('dismissed / raised.'),
    reasons: z.array(z.string()).describe('The latest reasons given for dismissing it.'),
  })
  .meta({ id: 'RuleRecord' });
export type RuleRecord = z.infer<typeof RuleRecord>;
