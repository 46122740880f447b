import { z } from 'zod';
import type { ToolSpec } from './offer.js';

// Models leave out what they have nothing to say about, or write null for it. Neither is worth a retry.
const words = (description: string) => z.string().nullish().describe(description);

/** Asked for, since a model skips what is optional, and yet not insisted on. */
const asking = (...required: string[]) => ({ required });

/** An objection names a finding as the model saw it: by its quote, its rule, or both. */
const Objection = z
  .object({
    quote: words('该项的原文'),
    ruleId: words('该项的规则编号'),
    reason: z.string(),
  })
  .meta(asking('quote', 'reason'));
export type Objection = z.infer<typeof Objection>;

const Analysis = z
  .object({
    refuse: z.boolean().describe('仅当用户的要求是帮忙规避审查或欺骗消费者时为 true'),
    task: words('一句话说明任务'),
    product: words('产品类型'),
    claims: z.array(z.string()).nullish().describe('值得核查的说法，摘录原文'),
  })
  .meta(asking('refuse', 'claims'));
export type Analysis = z.infer<typeof Analysis>;

const Submission = z
  .object({
    // First, since a small model that opens with a list of findings fills it whatever the copy says.
    assessment: words('一句话判断文案是否误导消费者'),
    findings: z
      .array(
        z
          .object({
            quote: z.string().describe('逐字摘录的最短违规片段'),
            ruleId: words('所给规则的编号；没有合适的规则则留空'),
            explanation: words('一句话说明为何违规'),
            replacement: words('合规的替代说法'),
          })
          .meta(asking('quote', 'ruleId', 'explanation')),
      )
      .max(100),
    disputes: z.array(Objection).max(100).nullish().describe('你认为是误报的机器命中项'),
    rewrite: words('有违规时，改写后的完整文案'),
  })
  .meta(asking('assessment', 'findings'));
export type Submission = z.infer<typeof Submission>;

const Reflection = z.object({
  rejected: z.array(Objection).max(100).describe('不成立的发现；都成立则为空数组'),
  advice: words('对下一步的建议'),
});
export type Reflection = z.infer<typeof Reflection>;

export const SUBMIT_ANALYSIS: ToolSpec<Analysis> = {
  name: 'submit_analysis',
  description: '提交任务分析',
  parameters: Analysis,
};

export const SUBMIT_REVIEW: ToolSpec<Submission> = {
  name: 'submit_review',
  description: '提交审查结果',
  parameters: Submission,
};

export const SUBMIT_REFLECTION: ToolSpec<Reflection> = {
  name: 'submit_reflection',
  description: '提交复核意见',
  parameters: Reflection,
};
