import { z } from 'zod';
import { Category, Severity } from './category.js';
import { Channel, Product } from './scope.js';

export const MOST_HOUSE_RULES = 5000;

const text = (longest: number) => z.string().trim().min(1).max(longest);
const Patterns = z.array(text(1000)).min(1).max(50).optional();

const Word = text(40)
  .regex(/[\p{L}\p{N}]/u, 'A word needs a letter or a digit')
  .regex(/^[^\n，、；;|。]*$/, 'Give each word by itself, or write a pattern');

/** A rule of the firm's own, as it is written. One banned word is enough: the rest has defaults. */
export const HouseRuleDraft = z
  .strictObject({
    id: text(80)
      .optional()
      .describe('It is given the prefix house-, which none of our rules will ever have.'),
    title: text(100).optional(),
    category: Category.optional(),
    severity: Severity.optional(),
    words: z.array(Word).max(1000).optional().describe('Banned words, taken literally.'),
    patterns: Patterns.describe('Wording that breaches the rule, in the pattern language.'),
    unless: Patterns.describe('A hit is allowed if its sentence holds one of these.'),
    notice: Patterns.describe('Wording of which the copy must hold one.'),
    when: Patterns.describe('The rule is checked only if the copy holds one of these.'),
    anyContext: z.boolean().optional().describe('Even a denial of the wording, or a warning, is a hit.'),
    products: z.array(Product).min(1).optional(),
    channels: z.array(Channel).min(1).optional(),
    explanation: text(1000).optional(),
    suggestion: text(1000).optional(),
    basis: text(200).nullish().describe("The firm's own document that the rule rests on."),
  })
  .superRefine(({ words = [], patterns, unless, notice, title, explanation }, context) => {
    const bans = words.length > 0 || patterns !== undefined;
    if (notice && (bans || unless))
      context.addIssue({
        code: 'custom',
        path: ['notice'],
        message: 'A notice takes no words, patterns or unless',
      });
    if (!bans && !notice && !(title && explanation)) {
      const message = 'Give words, patterns or a notice, or else a title and an explanation for the model';
      context.addIssue({ code: 'custom', path: ['words'], message });
    }
  });
export type HouseRuleDraft = z.infer<typeof HouseRuleDraft>;

export const HouseRule = z
  .object(HouseRuleDraft.shape)
  .required({
    id: true,
    title: true,
    category: true,
    severity: true,
    words: true,
    anyContext: true,
    explanation: true,
    suggestion: true,
    basis: true,
  })
  .meta({ id: 'HouseRule' });
export type HouseRule = z.infer<typeof HouseRule>;

const Severities = z.record(z.string(), Severity).describe('By the id of one of our rules.');

export const HouseRulesDraft = z.strictObject({
  rules: z.array(HouseRuleDraft).max(MOST_HOUSE_RULES).default([]),
  severities: Severities.default({}),
});
export type HouseRulesDraft = z.infer<typeof HouseRulesDraft>;

/** What the firm has uploaded. Each upload replaces the whole of it. */
export const HouseRules = z
  .object({
    revision: z.int().describe('Counts the uploads. It is 0 before the first.'),
    updatedAt: z.iso.datetime().nullable(),
    updatedBy: z.string().nullable(),
    rules: z.array(HouseRule),
    severities: Severities,
  })
  .meta({ id: 'HouseRules' });
export type HouseRules = z.infer<typeof HouseRules>;

export const NO_HOUSE_RULES: HouseRules = {
  revision: 0,
  updatedAt: null,
  updatedBy: null,
  rules: [],
  severities: {},
};
