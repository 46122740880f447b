import { z } from 'zod';
import { Category, Severity } from './category.js';
import { type AddedFinding, type Decision, Ruling, SignedVerdict } from './decision.js';
import type { Review } from './review.js';

const Words = z.string().trim().max(5000);
const OptionalWords = Words.nullish().transform((words) => words || null);
const Offset = z.int().min(0).nullish();

const SentRuling = z
  .strictObject({
    findingId: z.string(),
    action: Ruling.shape.action,
    reason: OptionalWords.describe('Required to dismiss.'),
    explanation: OptionalWords.describe("To edit, give this or `suggestion` in place of the machine's."),
    suggestion: OptionalWords,
  })
  .refine(({ action, reason }) => action !== 'dismissed' || reason, {
    path: ['reason'],
    error: 'Give a reason for dismissing a finding',
  })
  .refine(({ action, explanation, suggestion }) => action !== 'edited' || (explanation ?? suggestion), {
    path: ['explanation'],
    error: 'An edited finding needs a new explanation or suggestion',
  });

const SentFinding = z
  .strictObject({
    category: Category,
    severity: Severity.default('medium'),
    quote: z.string().nullish(),
    start: Offset,
    end: Offset,
    explanation: Words.min(1),
    suggestion: Words.default(''),
  })
  .describe('Give `start` and `end`, or a `quote` that occurs once, or neither for an omission.');

/** What a reviewer sends. Findings that she does not rule on are left as the machine gave them. */
export const Signing = z.strictObject({
  verdict: SignedVerdict,
  opinion: z.string().trim().max(20_000).default(''),
  rulings: z.array(SentRuling).default([]),
  added: z.array(SentFinding).max(500).default([]),
  attempt: z.int().optional().describe('The attempt that she read. If there has been another since: 409.'),
  supersedes: z.string().nullish().describe('The decision in force, if there is one. Otherwise: 409.'),
});
export type Signing = z.infer<typeof Signing>;

type Signed = Pick<Review, 'text' | 'findings' | 'status' | 'attempt' | 'decision'>;

/** Why the review cannot take this signature as it now stands, if it cannot. */
export function conflictIn({ status, attempt, decision }: Signed, signing: Signing): string | null {
  if (status === 'queued' || status === 'running')
    return `The review is still ${status}. Sign it once it has ended.`;
  if (attempt === 0) return 'This item could not be read, so there is nothing to sign. Submit it again.';
  if ((signing.attempt ?? attempt) !== attempt)
    return `The review has been replayed since you read it, and is at attempt ${attempt}. Read it again.`;
  if (!decision) return signing.supersedes ? 'supersedes: the review has no decision to supersede.' : null;
  if (signing.supersedes === decision.id) return null;
  return `${decision.reviewer} signed "${decision.verdict}" at ${decision.signedAt}. To replace that, read it and name it as the decision superseded: ${decision.id}`;
}

type Place = Pick<AddedFinding, 'quote' | 'start' | 'end'>;

/** Where an added finding lies in the copy, or why that cannot be said. */
function placeOf({ quote, start, end }: z.infer<typeof SentFinding>, text: string): Place | string {
  if (start == null && end == null) {
    if (quote == null) return { quote: null, start: null, end: null };
    const at = quote.trim() ? text.indexOf(quote) : -1;
    if (at < 0) return 'The quote is not in the copy';
    if (text.includes(quote, at + 1)) return 'The quote occurs more than once, so give start and end';
    [start, end] = [at, at + quote.length];
  }
  if (start == null || end == null) return 'Give both start and end';
  if (start >= end || end > text.length) return `The span must lie within the copy, from 0 to ${text.length}`;
  const words = text.slice(start, end);
  if ((quote ?? words) !== words) return 'The quote is not what the copy has from start to end';
  const cuts = (offset: number) => (text.codePointAt(offset - 1) ?? 0) > 0xffff;
  if (cuts(start) || cuts(end)) return 'The span cuts a character in two. Offsets count UTF-16 code units';
  return words.trim() ? { quote: words, start, end } : 'The span holds no words';
}

type Content = Pick<Decision, 'verdict' | 'opinion' | 'rulings' | 'added'>;

/** Holds a signing against the review that it is about. */
export const signingOf = ({ text, findings, status }: Signed) =>
  z.custom<Signing>().transform(({ verdict, opinion, rulings, added }, context): Content => {
    const fault = (message: string, ...path: (string | number)[]) => {
      context.addIssue({ code: 'custom', path, message });
      return [];
    };
    const unruled = new Map(findings.map((finding) => [finding.id, finding]));
    rulings.forEach(({ findingId }, index) => {
      if (!unruled.delete(findingId))
        fault('Is not a finding of this review, or is ruled on twice', 'rulings', index, 'findingId');
    });
    // Otherwise saying nothing would be a way to dismiss a finding without a reason.
    if (!opinion && verdict === 'pass' && [...unruled.values()].some(({ severity }) => severity !== 'low'))
      fault('Say why the copy passes in spite of its findings, or rule on each', 'opinion');
    else if (!opinion && status !== 'completed')
      fault('The machine reached no verdict, so say what yours rests on', 'opinion');
    const placed = added.flatMap((finding, index) => {
      const place = placeOf(finding, text);
      return typeof place === 'string' ? fault(place, 'added', index) : [{ ...finding, ...place }];
    });
    return { verdict, opinion, rulings, added: placed };
  });
