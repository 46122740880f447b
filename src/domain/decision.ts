import { z } from 'zod';
import { Finding } from './finding.js';
import { Verdict } from './verdict.js';

export const DECISION_NAMES = { pass: '通过', revise: '修改后通过', reject: '不通过' } as const;
export const RULING_NAMES = { accepted: '采纳', edited: '修改后采纳', dismissed: '不采纳' } as const;

/** A person cannot pass the question on to a person. */
export const SignedVerdict = z.enum(['pass', 'revise', 'reject']);
export type SignedVerdict = z.infer<typeof SignedVerdict>;

/** What the reviewer made of one of the machine's findings. */
export const Ruling = z.object({
  findingId: z.string(),
  action: z.enum(['accepted', 'edited', 'dismissed']),
  reason: z.string().nullable().describe('Required to dismiss.'),
  explanation: z.string().nullable().describe("The reviewer's own words, where she edited the finding."),
  suggestion: z.string().nullable(),
});
export type Ruling = z.infer<typeof Ruling>;

/** A finding that the reviewer added by selecting text. */
export const AddedFinding = Finding.pick({
  category: true,
  severity: true,
  quote: true,
  start: true,
  end: true,
  explanation: true,
  suggestion: true,
});
export type AddedFinding = z.infer<typeof AddedFinding>;

/** A reviewer's signed conclusion, kept beside the machine's. It is never changed, only superseded. */
export const Decision = z
  .object({
    id: z.string(),
    verdict: SignedVerdict,
    opinion: z.string(),
    rulings: z.array(Ruling),
    added: z.array(AddedFinding),
    reviewer: z.string(),
    signedAt: z.iso.datetime(),
    supersedes: z.string().nullable(),
    against: z
      .object({
        attempt: z.int(),
        status: z.enum(['completed', 'failed', 'refused', 'cancelled']),
        verdict: Verdict.nullable(),
      })
      .describe("The machine's result that she had before her."),
  })
  .meta({ id: 'Decision' });
export type Decision = z.infer<typeof Decision>;
