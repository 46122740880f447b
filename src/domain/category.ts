import { z } from 'zod';

export const CATEGORY_NAMES = {
  'return-promise': '承诺收益',
  'product-confusion': '混淆产品',
  'improper-comparison': '不当比较',
  'absolute-claim': '绝对化用语',
  'overstated-benefit': '夸大保障',
  'renewal-promise': '续保误导',
  'false-urgency': '炒停与饥饿营销',
  'improper-inducement': '合同外利益',
  'misleading-price': '价格误导',
  'reckless-credit': '诱导借贷',
  'false-endorsement': '不当背书',
  'legal-misstatement': '曲解法律政策',
  'disclosure-evasion': '阻碍如实告知',
  'misleading-performance': '业绩误导',
  'unsourced-claim': '数据无来源',
  'improper-audience': '不当对象',
  'improper-practice': '不当销售行为',
  'fear-appeal': '恐吓与道德绑架',
  'missing-notice': '缺少必要提示',
  'fact-mismatch': '与条款不符',
  'house-rule': '内部规定',
} as const;

export type Category = keyof typeof CATEGORY_NAMES;
export const Category = z.enum(Object.keys(CATEGORY_NAMES) as Category[]);

/** In our rules `high` and `medium` rest on statute; `low` is good practice and never blocks a pass. */
export const Severity = z.enum(['high', 'medium', 'low']);
export type Severity = z.infer<typeof Severity>;

export const SEVERITY_NAMES: Record<Severity, string> = { high: '高', medium: '中', low: '建议' };
