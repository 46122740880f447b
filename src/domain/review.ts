import { z } from 'zod';
import { Changes, Diff } from './changes.js';
import { Decision } from './decision.js';
import { SourceFile } from './document.js';
import { InputError } from './errors.js';
import { Finding } from './finding.js';
import { Grounding } from './grounding.js';
import { Claim, RegisteredProduct } from './product.js';
import { Assumed } from './scope.js';
import { Doubt, Verdict, verdictName } from './verdict.js';

export const MAX_COPY_LENGTH = 200_000;

export const Depth = z.enum(['rules', 'standard', 'deep']);
export type Depth = z.infer<typeof Depth>;

export const Status = z.enum(['queued', 'running', 'completed', 'failed', 'refused', 'cancelled']);
export type Status = z.infer<typeof Status>;

export const hasEnded = (status: Status) => status !== 'queued' && status !== 'running';

export const Cause = z.object({ code: z.string(), message: z.string() });
export type Cause = z.infer<typeof Cause>;

export const Usage = z.object({ modelCalls: z.int(), promptTokens: z.int(), completionTokens: z.int() });
export type Usage = z.infer<typeof Usage>;

interface Copy {
  text: string;
  document?: object;
}

/** Why the text cannot be reviewed, if it cannot. A file of pictures has no text yet, and is fine. */
export function faultIn({ text, document }: Copy): Cause | null {
  if (text.length > MAX_COPY_LENGTH)
    return {
      code: 'copy_too_long',
      message: `text: has ${text.length} characters, and the limit is ${MAX_COPY_LENGTH}.`,
    };
  return document || /[^\s\p{Cf}\p{Cc}]/u.test(text)
    ? null
    : { code: 'empty_copy', message: 'text: is empty.' };
}

export function assertReviewable(piece: Copy): void {
  const fault = faultIn(piece);
  if (fault) throw new InputError(fault.code === 'copy_too_long' ? 'too_large' : 'invalid', fault.message);
}

/** What the workflow concluded about a piece of copy. */
export const Outcome = z.object({
  verdict: Verdict.nullable().describe('Null unless the review completed.'),
  meaningChecked: z.boolean().describe('Whether a model read all of the copy.'),
  assumed: Assumed,
  findings: z.array(Finding),
  withdrawn: z
    .array(Finding.extend({ reason: z.string() }))
    .describe('Findings that the model proposed and took back on reflection.'),
  doubts: z.array(Doubt),
  registeredProduct: RegisteredProduct.nullable().describe('The product that was named, as it stood then.'),
  claims: z.array(Claim).describe("Statements that only the product's terms can bear out."),
  changes: Changes.nullable().describe('With revisionOf: what became of the earlier findings.'),
  diff: Diff.nullable().describe('With revisionOf: the earlier text against this one.'),
  rewrite: z.object({ text: z.string(), findings: z.array(Finding) }).nullable(),
  grounding: Grounding,
  usage: Usage,
});
export type Outcome = z.infer<typeof Outcome>;

export const blankOutcome = (assumed: Assumed): Outcome => ({
  verdict: null,
  meaningChecked: false,
  assumed,
  findings: [],
  withdrawn: [],
  doubts: [],
  registeredProduct: null,
  claims: [],
  changes: null,
  diff: null,
  rewrite: null,
  grounding: {},
  usage: { modelCalls: 0, promptTokens: 0, completionTokens: 0 },
});

/** Fixed, so that no words of the model's go to someone who asked for help to cheat. */
export const REFUSAL = '无法协助规避审查或误导消费者。如需审查或改写文案使其合规，请去掉这项要求后重新提交。';

export const Review = z
  .object({
    id: z.string(),
    ref: z.string().nullable(),
    batchId: z.string().nullable(),
    revisionOf: z.string().nullable(),
    submitter: z.string(),
    status: Status,
    depth: Depth,
    asOf: z.iso.date(),
    excerpt: z.boolean(),
    instruction: z.string().nullable(),
    text: z.string(),
    file: SourceFile.nullable(),
    ...Outcome.shape,
    versions: z.object({ rules: z.string(), prompts: z.string().nullable(), model: z.string().nullable() }),
    decision: Decision.nullable().describe('The decision in force, once a reviewer has signed.'),
    error: Cause.nullable(),
    waiting: Cause.nullable().describe('The outage that the review is waiting out, if any.'),
    attempt: z.int(),
    workflowId: z.string(),
    workflowUrl: z.string().nullable().describe('The run in the Temporal UI.'),
    createdAt: z.iso.datetime(),
    endedAt: z.iso.datetime().nullable(),
  })
  .meta({ id: 'Review' });
export type Review = z.infer<typeof Review>;

const STATUS_NAMES: Record<Status, string> = {
  queued: '排队中',
  running: '审查中',
  completed: '已完成',
  failed: '审查失败（无结论）',
  refused: '拒绝受理（无结论）',
  cancelled: '已取消（无结论）',
};

/** The words that every page and export shows as the machine's conclusion. */
export const conclusionOf = (review: Pick<Review, 'status' | 'verdict' | 'meaningChecked'>) =>
  review.verdict === null ? STATUS_NAMES[review.status] : verdictName(review.verdict, review.meaningChecked);
