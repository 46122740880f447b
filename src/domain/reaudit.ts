import { z } from 'zod';
import { Batch } from './batch.js';
import { Severity } from './category.js';
import { Day, ReviewChoices } from './choices.js';
import type { Decision } from './decision.js';
import { type Citation, citationLabel, Finding } from './finding.js';
import { inForce, type Regulation } from './regulation.js';

export const ReauditChoices = ReviewChoices.pick({ asOf: true, depth: true, product: true }).extend({
  since: Day.nullish().describe('Only material signed on or after this day, in Asia/Shanghai.'),
  name: z.string().max(500).nullish(),
});
export type ReauditChoices = z.infer<typeof ReauditChoices>;

/** The decision by which a piece of copy counts as approved. */
export const Approval = z.object({
  reviewId: z.string(),
  asOf: z.iso.date().describe('The date whose rules it was reviewed by.'),
  rules: z.string().describe('The version of those rules.'),
  verdict: z.enum(['pass', 'revise']),
  reviewer: z.string(),
  signedAt: z.iso.datetime(),
});
export type Approval = z.infer<typeof Approval>;

export const Reason = z.object({
  code: z.enum(['new_regulation', 'new_rule', 'stricter_rule', 'product_changed', 'newly_found']),
  message: z.string(),
});
export type Reason = z.infer<typeof Reason>;

export const NewFinding = Finding.extend({ reason: Reason.describe('Why it is new.') });
export type NewFinding = z.infer<typeof NewFinding>;

export const Breach = z
  .object({
    id: z.string().describe("The re-audit's own review of the copy, where a new decision can be signed."),
    attempt: z.int(),
    ref: z.string().nullable(),
    submitter: z.string(),
    opening: z.string().describe('The first words of the copy.'),
    approval: Approval,
    findings: z.array(NewFinding),
  })
  .meta({ id: 'Breach' });
export type Breach = z.infer<typeof Breach>;

export const Reaudit = Batch.extend({
  asOf: z.iso.date(),
  rules: z.string().describe('The version of the rules that it applies.'),
  breaches: z.int().describe('Pieces found newly in breach so far.'),
  unsettled: z
    .int()
    .describe('Pieces that ended with no verdict or with a doubt, and so cannot be called clear.'),
}).meta({ id: 'Reaudit' });
export type Reaudit = z.infer<typeof Reaudit>;

/** A finding that was before the reviewer when she signed. */
export interface Seen extends Pick<Finding, 'ruleId' | 'severity' | 'start' | 'end'> {
  /** She approved the copy on condition that this be changed, so it is not in what went out. */
  toBeFixed: boolean;
}

export const seenAt = (
  { verdict, rulings }: Pick<Decision, 'verdict' | 'rulings'>,
  findings: Finding[],
): Seen[] =>
  findings.map(({ id, ruleId, severity, start, end }) => ({
    ...{ ruleId, severity, start, end },
    toBeFixed:
      verdict === 'revise' &&
      !rulings.some(({ findingId, action }) => findingId === id && action === 'dismissed'),
  }));

/** What a piece was approved under, and what has changed since. */
export interface Before {
  asOf: string;
  seen: Seen[];
  rules: { id: string }[];
  rulesChanged: boolean;
  productChanged: boolean;
}

const samePlace = (a: Seen, b: Finding) =>
  a.start === null || b.start === null || (a.start < (b.end ?? 0) && b.start < (a.end ?? 0));

const graver = (a: Severity, b: Severity) => Severity.options.indexOf(a) < Severity.options.indexOf(b);

function reasonFor(finding: Finding, before: Before, regulations: Regulation[]): Reason | null {
  const earlier = before.seen.filter((seen) => seen.ruleId === finding.ruleId && samePlace(seen, finding));
  if (earlier.some(({ toBeFixed }) => toBeFixed)) return null;

  const sinceInForce = ({ regulation: cited }: Citation) =>
    regulations.find((regulation) => regulation.id === cited && !inForce(regulation, before.asOf));
  const citation = finding.citations.find(sinceInForce);
  const regulation = citation && sinceInForce(citation);
  // Where older law forbids it too and nobody saw it then, the new regulation is not why it is new.
  if (regulation && (earlier.length > 0 || finding.citations.every(sinceInForce))) {
    const from = regulation.effective ?? regulation.published;
    const message = `${citationLabel(citation)}自 ${from} 起施行，原审查依据的是 ${before.asOf} 的规定。`;
    return { code: 'new_regulation', message };
  }
  if (earlier.length > 0)
    return earlier.every(({ severity }) => graver(finding.severity, severity))
      ? { code: 'stricter_rule', message: `规则“${finding.title}”的严重程度在原审查之后调高。` }
      : null;
  if (finding.category === 'fact-mismatch' && before.productChanged)
    return { code: 'product_changed', message: '登记的产品要素在原审查之后有变更。' };
  if (!before.rules.some(({ id }) => id === finding.ruleId))
    return { code: 'new_rule', message: `规则“${finding.title}”是原审查之后新增的。` };
  return finding.source === 'rule' && before.rulesChanged
    ? { code: 'stricter_rule', message: `规则“${finding.title}”在原审查之后扩大了范围。` }
    : { code: 'newly_found', message: `规则“${finding.title}”原已存在，原审查未发现此项。` };
}

/**
 * The findings that the approval does not cover. What the reviewer saw and let stand is covered, unless a
 * regulation has come into force on it or its rule has become graver. Advice is no breach.
 */
export const newlyInBreach = (findings: Finding[], before: Before, regulations: Regulation[]): NewFinding[] =>
  findings.flatMap((finding) => {
    const reason = finding.severity === 'low' ? null : reasonFor(finding, before, regulations);
    return reason ? [{ ...finding, reason }] : [];
  });
