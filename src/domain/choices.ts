import { z } from 'zod';
import { Depth } from './review.js';
import { Channel, channelNamed, Product, productNamed } from './scope.js';

const MAX_INSTRUCTION_LENGTH = 2000;

/** Takes an id, or the everyday name of one. A blank means that it was not given. */
const named = <Id extends string>(ids: readonly Id[], find: (typed: string) => Id | undefined) =>
  z
    .string()
    .max(100)
    .transform((typed, context) => {
      const id = typed.trim() === '' ? null : find(typed);
      if (id === undefined) context.addIssue({ code: 'custom', message: `Use one of ${ids.join(', ')}` });
      return id ?? null;
    })
    .describe(`One of ${ids.join(', ')}, or an everyday Chinese name for one.`);

export const ProductKind = named(Product.options, productNamed).pipe(Product);

/** 2026-09-01, as people also type it: 2026/9/1, 2026.9.1, 20260901 or 2026年9月1日. */
export const Day = z
  .string()
  .max(30)
  .transform((typed) => {
    const parts = /^(\d{4})(?:[-/.年](\d\d?)[-/.月](\d\d?)日?|(\d\d)(\d\d))$/.exec(
      typed.normalize('NFKC').trim(),
    );
    const [year, month, day] = parts?.slice(1).filter(Boolean) ?? [];
    return `${year ?? ''}-${month?.padStart(2, '0') ?? ''}-${day?.padStart(2, '0') ?? ''}`;
  })
  .pipe(z.iso.date('Use a real date, year first, such as 2026-09-01'))
  .describe('A date, such as 2026-09-01.');

/** What a submitter may say about a piece of copy, over REST or on the command line. */
export const ScreenChoices = z.strictObject({
  product: named(Product.options, productNamed).nullish(),
  channel: named(Channel.options, channelNamed).nullish(),
  asOf: Day.nullish().describe('The date whose rules apply. Today in Asia/Shanghai unless given.'),
  excerpt: z
    .boolean()
    .nullish()
    .describe('The text is part of a piece, so required notices are not checked.'),
});

export const ReviewChoices = ScreenChoices.extend({
  instruction: z
    .string()
    .max(MAX_INSTRUCTION_LENGTH)
    .nullish()
    .describe('Steers the model. It hides no rule hit.'),
  productId: z
    .string()
    .max(200)
    .nullish()
    .describe('The id, code or name of a registered product, whose terms the copy is held against.'),
  depth: Depth.nullish().describe('standard when a model is configured, else rules.'),
});
