import { z } from 'zod';

export const PrecedentRuling = z.enum(['accepted', 'edited', 'dismissed', 'added']);
export type PrecedentRuling = z.infer<typeof PrecedentRuling>;

export const PRECEDENT_RULING_NAMES: Record<PrecedentRuling, string> = {
  accepted: '认定违规',
  edited: '认定违规（修改了意见）',
  added: '认定违规（审核人补充）',
  dismissed: '认定不违规',
};

const withheld = (what: string) => z.string().nullable().describe(`${what} Null where it is withheld.`);

/** How a reviewer ruled on some wording, or a case from the starter set. */
export const Precedent = z
  .object({
    illustrative: z.boolean().describe('A typical case written for CPIR, which no reviewer has signed.'),
    withheld: z.boolean().describe("It is about another's copy, which the caller may not see."),
    ruleId: z.string().nullable().describe('Null for a finding that the reviewer added.'),
    ruling: PrecedentRuling,
    quote: withheld("The wording that was ruled on, or all of an illustrative case's copy."),
    reason: withheld("The reviewer's reason, or else her opinion."),
    reviewId: withheld('The review.'),
    reviewer: withheld('Who signed.'),
    signedOn: z.iso.date().nullable(),
  })
  .meta({ id: 'Precedent' });
export type Precedent = z.infer<typeof Precedent>;

export function tallyOf(precedents: Precedent[]) {
  const dismissed = precedents.filter(({ ruling }) => ruling === 'dismissed').length;
  return { upheld: precedents.length - dismissed, dismissed };
}

export const FindingPrecedents = z.object({
  findingId: z.string(),
  upheld: z.int().describe("How many of the firm's rulings on like wording accepted, edited or added it."),
  dismissed: z.int(),
  precedents: z.array(Precedent).describe("The firm's closest first, then illustrative ones."),
});
export type FindingPrecedents = z.infer<typeof FindingPrecedents>;
