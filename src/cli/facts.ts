import { z } from 'zod';
import { Day } from '../domain/choices.js';
import type { FactName } from '../domain/product.js';

const typed = z.string().transform((words) => words.normalize('NFKC').toLowerCase().trim());

/** A figure, with or without its unit. */
const figure = (unit: string) =>
  typed
    .transform(
      (words) => new RegExp(`^(\\d+(?:\\.\\d+)?) ?(?:${unit})?$`).exec(words.replaceAll(',', ''))?.[1],
    )
    .pipe(z.string('Use a number').transform(Number));

const fee = z
  .string()
  .regex(/^.+[=:] ?\d+(\.\d+)? ?[%元]$/, 'Write each fee as 管理费=0.5% or 工本费=10元')
  .transform((words) => ({
    name: words.replace(/[=:][^=:]*$/, '').trim(),
    [words.endsWith('%') ? 'percent' : 'yuan']: parseFloat(words.replace(/^.*[=:]/, '')),
  }));

/** A product's facts as flags spell them. The service checks their ranges. */
export const FactFlags = z
  .strictObject({
    guaranteedRate: figure('%'),
    guaranteedRenewalYears: z.union([z.literal('lifetime'), figure('年')], 'Use a number, or lifetime'),
    waitingDays: figure('天'),
    deductible: figure('元'),
    fees: typed.transform((list) => (list === 'none' ? [] : list.split(/[,;、]/))).pipe(z.array(fee)),
    annualRate: typed
      .transform((range) => range.split(/[-~至]/))
      .pipe(z.array(figure('%')).max(2))
      .transform(([min, max]) => ({ min, max: max ?? min })),
    riskLevel: typed.transform((level) => level.replace(/^p?r/, '')).pipe(figure('级')),
    withdrawalDate: z.union([z.literal('none'), Day], 'Use a date such as 2026-09-01, or none'),
  } satisfies Record<FactName, z.ZodType>)
  .partial();
