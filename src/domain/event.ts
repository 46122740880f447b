import { z } from 'zod';
import { Cause } from './review.js';

export const STEP_NAMES = {
  read: '识读',
  screen: '规则筛查',
  analyse: '分析',
  retrieve: '检索',
  plan: '规划',
  tool: '工具',
  reflect: '反思',
  ground: '核对依据',
} as const;

export type StepName = keyof typeof STEP_NAMES;

export const Step = z.object({
  type: z.literal('step'),
  step: z.enum(Object.keys(STEP_NAMES) as StepName[]),
  section: z.int().optional().describe('Which section of long copy, from 1.'),
  summary: z.string(),
  details: z.array(z.string()),
  fault: z.string().optional().describe('Set when the reply was a bad tool call.'),
  dropped: z
    .array(z.object({ quote: z.string(), ruleId: z.string().nullable(), reason: z.string() }))
    .optional()
    .describe('Findings that the model proposed and that are not shown as findings.'),
});
export type Step = z.infer<typeof Step>;

const Thinking = z.object({ type: z.literal('thinking'), text: z.string(), unverified: z.literal(true) });
const Waiting = Cause.extend({ type: z.literal('waiting') });

export const Happening = z.discriminatedUnion('type', [Step, Thinking, Waiting]);
export type Happening = z.infer<typeof Happening>;

const Stamp = z.object({ seq: z.int(), attempt: z.int(), at: z.iso.datetime() });
export type RunEvent = Happening & z.infer<typeof Stamp>;

export const TraceStep = Step.extend(Stamp.shape).meta({ id: 'TraceStep' });
export type TraceStep = z.infer<typeof TraceStep>;
