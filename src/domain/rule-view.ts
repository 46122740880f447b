import { z } from 'zod';
import { House } from './finding.js';
import { Provision, Rule } from './rule.js';

const { id, title, category, severity, products, channels, explanation, suggestion, examples } = Rule.shape;

/** A rule as its readers see it. Its patterns are left out: they are a map for getting round it. */
export const RuleView = z
  .object({
    ...{ id, title, category, severity, products, channels, explanation, suggestion, examples },
    kind: z.enum(['wording', 'notice', 'meaning']),
    house: House.nullable(),
    citations: z.array(z.object({ ...Provision.shape, title: z.string() })),
  })
  .meta({ id: 'Rule' });
export type RuleView = z.infer<typeof RuleView>;
