import { z } from 'zod';
import { Product } from './scope.js';

export const FACT_NAMES = {
  guaranteedRate: '保证利率',
  guaranteedRenewalYears: '保证续保',
  waitingDays: '等待期',
  deductible: '免赔额',
  fees: '费用',
  annualRate: '年化利率',
  riskLevel: '风险等级',
  withdrawalDate: '停售',
} as const;
export type FactName = keyof typeof FACT_NAMES;

const Percent = z.number().min(0).max(1000);
const Yuan = z.number().min(0).max(1e12);
export const Name = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .regex(/^\P{Cc}*$/u, 'Use no control characters');

const Fee = z
  .strictObject({ name: Name, percent: Percent.optional(), yuan: Yuan.optional() })
  .refine(({ percent, yuan }) => (percent ?? yuan) !== undefined, 'Give percent or yuan');

/** What the contract says. A fact that is left out is not known, and claims about it stay unchecked. */
export const Facts = z
  .strictObject({
    guaranteedRate: Percent.describe('In percent: 1.75 is 1.75%. 0 if no rate is guaranteed.'),
    guaranteedRenewalYears: z
      .union([z.int().min(0).max(120), z.literal('lifetime')])
      .describe('0 if renewal is not guaranteed.'),
    waitingDays: z.int().min(0).max(3660),
    deductible: Yuan.describe('In yuan.'),
    fees: z.array(Fee).max(50).describe('Empty if there are none.'),
    annualRate: z
      .strictObject({ min: Percent, max: Percent })
      .refine(({ min, max }) => min <= max, 'min must not be above max')
      .describe('The annualised rate of a loan or a deposit, in percent.'),
    riskLevel: z.int().min(1).max(5).describe('1 for R1 (低风险) to 5 for R5 (高风险).'),
    withdrawalDate: z
      .union([z.iso.date(), z.literal('none')])
      .describe('The announced last day of sale, or "none" if no withdrawal has been announced.'),
  } satisfies Record<FactName, z.ZodType>)
  .partial()
  .meta({ id: 'ProductFacts' });
export type Facts = z.infer<typeof Facts>;

/** One of the firm's own products. Its `kind` is what a review calls `product`. */
export const RegisteredProduct = z
  .object({
    id: z.string(),
    name: z.string(),
    code: z.string().nullable(),
    kind: Product,
    facts: Facts,
    terms: z.object({ name: z.string(), sha256: z.string(), passages: z.int() }).nullable(),
    version: z.int().describe('Counts changes. A review keeps the version that it was held against.'),
    updatedAt: z.iso.datetime(),
  })
  .meta({ id: 'Product' });
export type RegisteredProduct = z.infer<typeof RegisteredProduct>;

export const CLAIM_STATUS_NAMES = {
  unchecked: '待与条款核对',
  confirmed: '与条款一致',
  contradicted: '与条款不符',
} as const;

/** A statement in the copy that only the product's terms can bear out. */
export const Claim = z
  .object({
    fact: z.enum(Object.keys(FACT_NAMES) as FactName[]),
    quote: z.string(),
    start: z.int(),
    end: z.int(),
    status: z.enum(['unchecked', 'confirmed', 'contradicted']),
    terms: z.string().nullable().describe('What the registered facts say on this point.'),
  })
  .meta({ id: 'Claim' });
export type Claim = z.infer<typeof Claim>;

const RISK_NAMES = ['低', '中低', '中', '中高', '高'];

const feeWords = ({ name, percent, yuan }: z.infer<typeof Fee>) =>
  name +
  [percent !== undefined && `${percent}%`, yuan !== undefined && `${yuan}元`].filter(Boolean).join('及');

type Known = { [Name in FactName]-?: NonNullable<Facts[Name]> };

const WORDS: { [Name in FactName]: (value: Known[Name]) => string } = {
  guaranteedRate: (rate) => (rate > 0 ? `保证利率为${rate}%` : '没有保证利率'),
  guaranteedRenewalYears: (years) =>
    years === 'lifetime' ? '终身保证续保' : years > 0 ? `保证续保${years}年` : '不保证续保',
  waitingDays: (days) => (days > 0 ? `等待期为${days}天` : '没有等待期'),
  deductible: (yuan) => (yuan > 0 ? `免赔额为${yuan}元` : '没有免赔额'),
  fees: (fees) => (fees.length > 0 ? fees.map(feeWords).join('，') : '不收取费用'),
  annualRate: ({ min, max }) => `年化利率为${min}%${max > min ? `至${max}%` : ''}`,
  riskLevel: (level) => `风险等级为R${level}（${RISK_NAMES[level - 1] ?? ''}风险）`,
  withdrawalDate: (day) => (day === 'none' ? '未公告停售' : `已公告于${day}停售`),
};

const worded = <Name extends FactName>(name: Name, value: Known[Name]) => WORDS[name](value);

/** A fact as a report quotes it, or null if it is not registered. */
export function factWords(facts: Facts, name: FactName): string | null {
  const value = facts[name];
  return value === undefined ? null : worded(name, value);
}

export const factLines = (facts: Facts) =>
  (Object.keys(FACT_NAMES) as FactName[]).flatMap((name) => factWords(facts, name) ?? []);
