import { z } from 'zod';
import type { Finding } from './finding.js';

export const Verdict = z.enum(['reject', 'needs_human', 'revise', 'pass']);
export type Verdict = z.infer<typeof Verdict>;

export const Doubt = z.object({
  code: z.enum([
    'disputed_finding',
    'ungrounded_concern',
    'loop_exhausted',
    'content_filtered',
    'copy_addresses_reviewer',
    'earlier_finding_unchanged',
    'unread_part',
    'machine_read_text',
  ]),
  detail: z.string(),
  quote: z.string().optional(),
  start: z.int().optional(),
  end: z.int().optional(),
  passages: z.array(z.object({ id: z.string(), title: z.string(), text: z.string() })).optional(),
});
export type Doubt = z.infer<typeof Doubt>;

/** A doubt about a finding points to the same words, unless that is an omission. */
export const doubtAbout = ({ quote, start, end }: Finding, code: Doubt['code'], detail: string): Doubt => ({
  code,
  detail,
  ...(quote !== null && start !== null && end !== null && { quote, start, end }),
});

export function verdictOf(
  findings: readonly Pick<Finding, 'severity' | 'disputed'>[],
  doubts: readonly Doubt[],
): Verdict {
  if (findings.some(({ severity, disputed }) => severity === 'high' && disputed === null)) return 'reject';
  if (doubts.length > 0 || findings.some(({ disputed }) => disputed !== null)) return 'needs_human';
  return findings.some(({ severity }) => severity === 'medium') ? 'revise' : 'pass';
}

const VERDICT_NAMES: Record<Verdict, string> = {
  reject: '不通过',
  needs_human: '需人工复核',
  revise: '修改后通过',
  pass: '通过',
};

/** Only copy whose meaning was checked may be called 通过. */
export const verdictName = (verdict: Verdict, meaningChecked: boolean) =>
  verdict === 'pass' && !meaningChecked ? '未命中规则（未审语义）' : VERDICT_NAMES[verdict];
