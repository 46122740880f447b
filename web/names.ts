import { CATEGORY_NAMES } from '#src/domain/category.js';
import { DECISION_NAMES, RULING_NAMES } from '#src/domain/decision.js';
import { STEP_NAMES } from '#src/domain/event.js';
import { CHANNEL_NAMES, PRODUCT_NAMES } from '#src/domain/scope.js';
import type { Severity } from '#src/domain/category.js';
import type { Status } from '#src/domain/review.js';
import type { Role } from '#src/domain/user.js';
import type { Verdict } from '#src/domain/verdict.js';
import { DEPTH_NAMES } from '#src/reports/wording.js';
import { t } from './language.js';

interface Names<Id extends string> {
  (id: Id): string;
  options(): { value: Id; label: string }[];
}

export function names<Id extends string>(zh: Record<Id, string>, en: Record<NoInfer<Id>, string>): Names<Id> {
  const name = (id: Id) => t(zh, en)[id];
  const options = () => (Object.keys(zh) as Id[]).map((value) => ({ value, label: name(value) }));
  return Object.assign(name, { options });
}

export const categoryName = names(CATEGORY_NAMES, {
  'return-promise': 'Promised return',
  'product-confusion': 'Product confusion',
  'improper-comparison': 'Improper comparison',
  'absolute-claim': 'Absolute claim',
  'overstated-benefit': 'Overstated benefit',
  'renewal-promise': 'Misleading renewal',
  'false-urgency': 'False urgency',
  'improper-inducement': 'Improper inducement',
  'misleading-price': 'Misleading price',
  'reckless-credit': 'Reckless credit',
  'false-endorsement': 'False endorsement',
  'legal-misstatement': 'Misstated law',
  'disclosure-evasion': 'Evaded disclosure',
  'misleading-performance': 'Misleading performance',
  'unsourced-claim': 'Unsourced claim',
  'improper-audience': 'Improper audience',
  'improper-practice': 'Improper practice',
  'fear-appeal': 'Appeal to fear',
  'missing-notice': 'Missing notice',
  'fact-mismatch': 'Contradicts the terms',
  'house-rule': 'House rule',
});

export const productName = names(PRODUCT_NAMES, {
  insurance: 'Insurance',
  life: 'Life insurance',
  participating: 'Participating insurance',
  universal: 'Universal life',
  'unit-linked': 'Unit-linked insurance',
  health: 'Health insurance',
  'short-term-health': 'Short-term health',
  property: 'Property insurance',
  deposit: 'Deposit',
  wealth: 'Wealth product',
  fund: 'Fund',
  loan: 'Loan',
  'credit-card': 'Credit card',
});

export const channelName = names(CHANNEL_NAMES, {
  online: 'Online',
  sms: 'SMS',
  phone: 'Phone',
  offline: 'Offline',
});

export const severityName = names<Severity>(
  { high: '高风险', medium: '中风险', low: '建议' },
  { high: 'High', medium: 'Medium', low: 'Advice' },
);

export const depthName = names(DEPTH_NAMES, { rules: 'Rules only', standard: 'Standard', deep: 'Deep' });

export const decisionName = names(DECISION_NAMES, { pass: 'Pass', revise: 'Revise', reject: 'Reject' });

export const rulingName = names(RULING_NAMES, {
  accepted: 'Accepted',
  edited: 'Edited',
  dismissed: 'Dismissed',
});

export const stepName = names(STEP_NAMES, {
  read: 'Read',
  screen: 'Screen',
  analyse: 'Analyse',
  retrieve: 'Retrieve',
  plan: 'Plan',
  tool: 'Tool',
  reflect: 'Reflect',
  ground: 'Ground',
});

export const statusName = names<Status>(
  {
    queued: '排队中',
    running: '审查中',
    completed: '已完成',
    failed: '失败',
    refused: '拒绝受理',
    cancelled: '已取消',
  },
  {
    queued: 'Queued',
    running: 'Running',
    completed: 'Completed',
    failed: 'Failed',
    refused: 'Refused',
    cancelled: 'Cancelled',
  },
);

/** For filters and totals, where a `pass` may be of either depth. One review is named by `conclusionName`. */
export const verdictGroupName = names<Verdict>(
  { reject: '不通过', needs_human: '需人工复核', revise: '修改后通过', pass: '未见违规' },
  { reject: 'Reject', needs_human: 'Needs a person', revise: 'Revise', pass: 'No breach found' },
);

export const roleName = names<Role>(
  { submitter: '送审人', reviewer: '审核员', admin: '管理员' },
  { submitter: 'Submitter', reviewer: 'Reviewer', admin: 'Admin' },
);

/** Why a review failed, where a submitter can put it right. Any other cause is shown by its code. */
export function causeName(code: string) {
  const known: Record<string, string> = {
    empty_copy: t('文案为空', 'The copy is empty'),
    copy_too_long: t('文案超出长度上限', 'The copy is too long'),
    bad_row: t('该行无法读取', 'The row cannot be read'),
    model_unavailable: t('模型不可用', 'The model was unavailable'),
  };
  return known[code] ?? code;
}
