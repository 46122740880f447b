import type { Review } from '../domain/review.js';
import { PRODUCT_NAMES } from '../domain/scope.js';

/** What a review did check, so that a pass can be weighed. */
export function checksOf({
  status,
  asOf,
  text,
  excerpt,
  assumed,
  meaningChecked,
  grounding,
  instruction,
}: Review): string[] {
  if (status !== 'completed') return [];
  const notices = assumed.product
    ? `已按${PRODUCT_NAMES[assumed.product]}检查必要提示是否齐全。`
    : '未能确定产品类型，未检查各类产品特有的必要提示。';
  const steered = instruction ? '模型按送审要求审查，范围可能有所限定。' : '';
  return [
    `已按 ${asOf} 有效的规则筛查全文 ${text.length} 字的用语。`,
    !excerpt && notices,
    meaningChecked &&
      `模型已通读全文，并对照检索到的 ${grounding.rules?.ids.length ?? 0} 条规则审查语义。${steered}`,
  ].filter((line) => typeof line === 'string');
}
