import { SEVERITY_NAMES, Severity } from '../domain/category.js';
import { CHANGE_NAMES } from '../domain/changes.js';
import { DECISION_NAMES } from '../domain/decision.js';
import { CLAIM_STATUS_NAMES } from '../domain/product.js';
import type { Review } from '../domain/review.js';
import { CHANNEL_NAMES, PRODUCT_NAMES } from '../domain/scope.js';
import type { Doubt } from '../domain/verdict.js';
import { standingOf, type Entry } from './entries.js';

export type Fact = [label: string, value: string];

export const SEVERITY_SHADES: Record<Severity, string> = { high: 'FFC7C7', medium: 'FFE699', low: 'D6E6FA' };

const INKS = { reject: 'B42318', needs_human: '9A5B00', revise: '9A5B00', pass: '1A7F37', none: '555555' };

/** Green is kept for copy whose meaning was checked. */
export const inkOf = ({ verdict, meaningChecked }: Review) =>
  INKS[verdict === 'pass' && !meaningChecked ? 'none' : (verdict ?? 'none')];

export const DEPTH_NAMES = { rules: '仅规则', standard: '标准', deep: '深度' } as const;

const CAUSE_NAMES = new Map([
  ['empty_copy', '文案为空'],
  ['bad_row', '该行无法读取'],
]);

/** Such as 2026-10-01 09:30, in Beijing time. */
export const beijingTime = (iso: string) =>
  new Date(Date.parse(iso) + 8 * 3_600_000).toISOString().slice(0, 16).replace('T', ' ');

export const materialName = ({ file, ref }: Review) => file?.name ?? ref ?? '文字稿';

export function materialFacts(review: Review): Fact[] {
  const { product, channel } = review.assumed;
  return [
    ['送审材料', review.file?.name ?? (review.excerpt ? '文字稿（节选）' : '文字稿')],
    ['物料编号', review.ref ?? '—'],
    ['送审人', review.submitter],
    ['送审时间', beijingTime(review.createdAt)],
    ['产品类型', product ? PRODUCT_NAMES[product] : '未确定'],
    ['发布渠道', channel ? CHANNEL_NAMES[channel] : '未指定'],
    ['法规基准日', review.asOf],
    ['审查深度', DEPTH_NAMES[review.depth]],
  ];
}

/** What an inspector needs to find this review again and to repeat it. */
export function recordFacts(review: Review): Fact[] {
  const { id, file, versions, revisionOf, instruction, endedAt, registeredProduct: product } = review;
  const facts: [string, string | null | undefined][] = [
    ['审查编号', id],
    ['前一稿', revisionOf],
    ['核对的产品', product && `${product.name}（登记信息第${product.version}版）`],
    ['送审要求', instruction],
    ['结束时间', endedAt && beijingTime(endedAt)],
    ['规则库版本', versions.rules],
    ['提示词版本', versions.prompts],
    ['模型', versions.model ?? '未使用'],
    ['原件 SHA-256', file?.sha256],
  ];
  return facts.flatMap(([label, value]): Fact[] => (value ? [[label, value]] : []));
}

/** Blank until a reviewer has signed. */
export const signOffFacts = ({ decision }: Review): Fact[] => [
  [
    '审核结论',
    decision ? DECISION_NAMES[decision.verdict] : `□ ${Object.values(DECISION_NAMES).join('    □ ')}`,
  ],
  ['审核意见', decision?.opinion ?? '\n\n'],
  ['审核人', decision?.reviewer ?? ''],
  ['签署时间', decision ? beijingTime(decision.signedAt) : ''],
];

export function failureOf({ error }: Review): string | null {
  if (!error) return null;
  const name = CAUSE_NAMES.get(error.code);
  if (error.code === 'empty_copy' && name) return name;
  return `${name ?? '未能完成审查'}：${error.message}`;
}

/** The sentences under the conclusion. */
export function summaryOf(review: Review, entries: Entry[]): string[] {
  const standing = standingOf(entries);
  const counts = Severity.options.flatMap((severity) => {
    const count = standing.filter((entry) => entry.severity === severity).length;
    return count ? [`${SEVERITY_NAMES[severity]}${severity === 'low' ? '' : '风险'}${count}项`] : [];
  });
  const dismissed = entries.length - standing.length;
  return [
    failureOf(review),
    review.verdict === null &&
      (review.decision
        ? '系统没有给出结论，审核结论由审核人自行作出。'
        : '本次审查没有结论，不得视为通过；已列出的问题可能不完整。'),
    standing.length > 0 && `共${standing.length}项问题：${counts.join('，')}。`,
    dismissed > 0 && `审核人未采纳的问题有${dismissed}项，仍列于清单中备查。`,
    review.doubts.length > 0 && `有${review.doubts.length}项事项需人工核实。`,
    entries.length === 0 &&
      review.verdict === 'pass' &&
      (review.meaningChecked ? '未发现问题。' : '未命中任何规则。'),
  ].filter((sentence) => typeof sentence === 'string');
}

export const ADVICE_ONLY = '系统结论是机器给出的建议，以审核人签署的结论为准。';
export const MEANING_UNCHECKED = '语义未经模型完整审查：规则库之外的暗示和误导可能未被发现。';
export const PROMINENCE_UNCHECKED =
  '只审查了文件中的文字，未审查显著性（字号、颜色、位置），请对照原件确认。';

/** What the review did not check. */
export const caveatsOf = ({ meaningChecked, file, excerpt }: Review) =>
  [
    !meaningChecked && MEANING_UNCHECKED,
    file && PROMINENCE_UNCHECKED,
    excerpt && '送审内容是节选，未检查必要提示是否齐全。',
    ADVICE_ONLY,
  ].filter((caveat) => typeof caveat === 'string');

export function doubtLine({ quote, detail, passages = [] }: Doubt): string {
  const reading = passages.length > 0 ? `（可参阅：${passages.map(({ title }) => title).join('；')}）` : '';
  return `${quote ? `“${quote}”：` : ''}${detail}${reading}`;
}

export const claimLines = ({ claims }: Pick<Review, 'claims'>) => [
  ...new Set(
    claims.map(
      ({ quote, status, terms }) => `“${quote}”：${CLAIM_STATUS_NAMES[status]}${terms ? `（${terms}）` : ''}`,
    ),
  ),
];

export const changeLines = ({ changes }: Review) =>
  Object.entries(CHANGE_NAMES).flatMap(([change, name]) => {
    const findings = changes?.[change as keyof typeof CHANGE_NAMES];
    const named = findings?.map(({ quote, title }) => (quote ? `“${quote}”` : title));
    return named ? `${name}${named.length}项${named.length > 0 ? '：' : ''}${named.join('、')}` : [];
  });

export const withdrawnLine = ({ quote, title, reason }: Review['withdrawn'][number]) =>
  `${quote ? `“${quote}”，` : ''}${title}。撤回理由：${reason}`;

export function rewriteCaveat({ findings }: NonNullable<Review['rewrite']>): string {
  const left = findings.map(({ quote, title }) => (quote ? `“${quote}”（${title}）` : title)).join('；');
  return `参考稿由模型生成，只经过规则复查，${left ? `仍有问题：${left}` : '未命中规则'}。采用前须重新送审。`;
}

/** Characters that XML cannot hold, and that would make Office refuse the file. */
export const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** For HTML and XML alike. */
export const escaped = (text: string) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
