import type { Category } from '../domain/category.js';
import type { FactName, Facts } from '../domain/product.js';
import { amountFrom, NUMBER, PERCENT, YUAN } from './amounts.js';
import { fold } from './tokens.js';

/** A claim as a form matched it: its named groups, its clause, and the review's date. */
export interface Stated {
  groups: Partial<Record<string, string>>;
  clause: string;
  asOf: string;
}

/** How copy states one fact, and how a statement is held against it. */
export interface ClaimForm {
  /** Patterns for normalised copy. Where two match the same words, the earlier wins. */
  patterns: string[];
  /** In the clause, these confine the claim to a special case, which the registered fact does not speak for. */
  special?: RegExp;
  /** A true claim lifts findings of this category from its own words. */
  clears?: Category;
  /** Undefined where the facts cannot tell. */
  holds(stated: Stated, facts: Facts): boolean | undefined;
}

const IS =
  '(?:,?(?:为|是|有|达|高达|可达|长达|仅|仅需|只|只有|只需|只要|低至|短至|缩短至|降至|最低|最高|不低于|至少|从)){0,3},?';
const NONE = '(?:(?<![\\d.])0|零|无|没有|免收?|不收取?|不设)';
const GUARANTEED = '(?:最低)?(?:保证|保底)的?';
const RETURN = '(?:年化?|结算|复利)?(?:利率|收益率?|回报率?|复利)';
const WAITING = '(?:等待|观察)期';
const DAYS = `${NUMBER}(?:天|日|个月)`;
const FEE = '(?<fee>(?:手续|管理|申购|认购|赎回|销售服务|服务|托管|担保|工本|咨询|年)费|(?:初始|退保)费用?)';
const WITHDRAWN = '(?:停售|下架|停止销售)';
const SOON = '(?:即将|将于?|马上|就要|快要?|正式|全面)';
const RISK_LEVELS: Record<string, number> = { 低: 1, 较低: 2, 中低: 2, 中等: 3, 较高: 4, 中高: 4, 高: 5 };

/** A form with no figure, such as 无等待期, states nought. */
const figureIn = ({ groups }: Stated) => amountFrom(groups.figure ?? '0');

const equals = (name: 'guaranteedRate' | 'waitingDays' | 'deductible') => (stated: Stated, facts: Facts) =>
  facts[name] === undefined ? undefined : facts[name] === figureIn(stated);

function renewalHolds(stated: Stated, { guaranteedRenewalYears: years }: Facts) {
  const { lifetime, age, figure } = stated.groups;
  if (years === undefined) return undefined;
  if (years === 0) return false;
  if (age) return undefined;
  if (lifetime) return years === 'lifetime';
  return figure === undefined || years === figureIn(stated);
}

function feeHolds(stated: Stated, { fees }: Facts) {
  const { fee: name, figure } = stated.groups;
  if (!fees) return undefined;
  const meant = fees.filter((fee) => name === undefined || fold(fee.name).includes(name));
  if (fees.length > 0 && meant.length === 0) return undefined;
  if (figureIn(stated) === 0) return meant.every(({ percent, yuan }) => !percent && !yuan);
  const charged = meant.map((fee) => (/%|分之/.test(figure ?? '') ? fee.percent : fee.yuan));
  return charged.includes(undefined) ? undefined : charged.includes(figureIn(stated));
}

function annualRateHolds(stated: Stated, { annualRate: rate }: Facts) {
  if (!rate) return undefined;
  const [low, { high }] = [figureIn(stated), stated.groups];
  if (high) return low === rate.min && amountFrom(high) === rate.max;
  if (low < rate.min || low > rate.max) return false;
  if (/最高|不超过/.test(stated.clause)) return low === rate.max;
  // One rate out of a range is true only if the copy says that it is the least.
  return rate.min === rate.max || /低至|最低|起/.test(stated.clause) || undefined;
}

function withdrawalHolds({ groups: { year, month, day }, clause, asOf }: Stated, facts: Facts) {
  const { withdrawalDate: announced } = facts;
  if (announced === undefined) return undefined;
  if (announced === 'none' || announced < asOf) return false;
  if (month === undefined)
    return /[今明后][天日晚]|[本这下][周月]|[月年]底|最后/.test(clause) ? undefined : true;
  const parts = announced.split('-').map(Number);
  return [year, month, day].every((part, index) => part === undefined || amountFrom(part) === parts[index]);
}

export const CLAIM_FORMS: Record<FactName, ClaimForm> = {
  guaranteedRate: {
    patterns: [
      `(?:${GUARANTEED}${RETURN}|保底|(?:终身)?(?:锁定|固定)(?:终身)?(?:${RETURN})?)${IS}(?<figure>${PERCENT})(?:的?${RETURN})?`,
      `(?<!\\d)(?!100%)(?<figure>${PERCENT})的?(?:年化|复利)?(?:${GUARANTEED}${RETURN}|保底|固定${RETURN})`,
      `${GUARANTEED}(?:每年|年化)?(?!100%)(?<figure>${PERCENT})的?${RETURN}`,
    ],
    clears: 'return-promise',
    holds: equals('guaranteedRate'),
  },
  guaranteedRenewalYears: {
    patterns: [
      '(?<lifetime>终[身生]保证续保|保证续保[至到]?终[身生]|保证终[身生]续保)',
      `保证续保[至到](?<age>${NUMBER})周?岁`,
      `保证(?:续保(?:期[间限]?)?${IS})(?<figure>${NUMBER})年`,
      `保证(?<figure>${NUMBER})年续保`,
      `(?<figure>${NUMBER})年内?的?保证续保`,
      '保证续保(?![期条权])',
    ],
    clears: 'renewal-promise',
    holds: renewalHolds,
  },
  waitingDays: {
    patterns: [`${WAITING}${IS}(?<figure>${DAYS})`, `(?<figure>${DAYS})的?${WAITING}`, `${NONE}${WAITING}`],
    special: /意外|续保|转保|重新投保/,
    clears: 'overstated-benefit',
    holds: equals('waitingDays'),
  },
  deductible: {
    patterns: [`免赔额${IS}(?<figure>${YUAN})(?![年次%])`, `(?<figure>${YUAN})的?免赔额?`, `${NONE}免赔额?`],
    special: /重疾|重大疾病|癌|特药|意外|可选|附加|门诊|家庭共享/,
    clears: 'overstated-benefit',
    holds: equals('deductible'),
  },
  fees: {
    patterns: [
      `${FEE}率?${IS}(?:每[年期月笔])?(?<figure>${PERCENT}|${NUMBER}元)`,
      `${NONE}(?:任何)?${FEE}`,
      `${FEE}全免`,
      `${NONE}任何费用|零费用`,
    ],
    special: /首[年期月次笔]|前.{1,3}[期月年]|满|持有|新[客户用]|活动|优惠|折/,
    clears: 'misleading-price',
    holds: feeHolds,
  },
  annualRate: {
    patterns: [
      `(?:年化?(?:综合)?(?:利率|成本)|年息)(?:单利)?${IS}(?<figure>${PERCENT}|${NUMBER}(?=至))(?:[至到]?(?<high>${PERCENT}))?`,
      `(?<figure>${PERCENT})的?年化?利率`,
    ],
    special: /首[年期月次笔]|新[客户用]|活动|优惠|折|券|逾期|罚息/,
    holds: annualRateHolds,
  },
  riskLevel: {
    patterns: [
      '(?<![a-z])p?r(?<figure>[1-5])(?![\\d.%])',
      `(?<![降减提升最增])(?<level>${Object.keys(RISK_LEVELS).join('|')})风险(?!承受|偏好|职业|运动|地区|人群|行为)`,
    ],
    special: /承受|适合|以[上下]|相比|不同于|远离|其他|投向|投资于|资产/,
    holds: (stated, { riskLevel }) =>
      riskLevel === undefined
        ? undefined
        : riskLevel === (RISK_LEVELS[stated.groups.level ?? ''] ?? figureIn(stated)),
  },
  withdrawalDate: {
    patterns: [
      `${SOON}?(?:(?<year>\\d{4})年)?(?<month>${NUMBER})月(?:(?<day>${NUMBER})[日号]|底)?(?:\\d{1,2}[时点])?[起后]?${SOON}{0,2}${WITHDRAWN}`,
      `${SOON}{1,2}${WITHDRAWN}|${WITHDRAWN}在即`,
    ],
    clears: 'false-urgency',
    holds: withdrawalHolds,
  },
};
