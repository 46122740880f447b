import { z } from 'zod';
import { Category, Severity } from './category.js';
import { type Citation, type Finding, findingId, House, type Span } from './finding.js';
import { inForce, type Regulation } from './regulation.js';
import { Channel, isA, Product, PRODUCT_NAMES, type Scope } from './scope.js';

const Text = z.string().trim().min(1);

/** What a rule or a provision is confined to. A list that is left out confines nothing. */
const Reach = z.strictObject({
  products: z.array(Product).min(1).optional(),
  channels: z.array(Channel).min(1).optional(),
});
type Reach = z.infer<typeof Reach>;

/** One article or item of a regulation, with our summary and what it governs. */
export const Provision = z.strictObject({
  regulation: Text,
  article: z.int().positive(),
  item: z.int().positive().optional(),
  summary: Text,
  ...Reach.shape,
});
export type Provision = z.infer<typeof Provision>;

const Patterns = z.array(Text).min(1).optional();

export const Rule = z.strictObject({
  id: z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use lower-case letters, digits and hyphens'),
  title: Text,
  category: Category,
  severity: Severity,
  ...Reach.shape,
  explanation: Text,
  suggestion: Text,
  citations: z.array(Provision),
  house: House.optional(),
  words: z.array(Text).min(1).optional().describe('Banned words, taken literally.'),
  patterns: Patterns.describe('Wording that breaches the rule.'),
  notice: Patterns.describe('Wording of which the copy must hold one.'),
  when: Patterns.describe('The rule is checked only if the copy holds one of these.'),
  alongside: Patterns.describe('A hit counts only if its sentence holds one of these.'),
  unless: Patterns.describe('A hit is lawful if its sentence holds one of these.'),
  unlessAnywhere: Patterns.describe('The rule is not checked if the copy holds one of these.'),
  anyContext: z
    .boolean()
    .optional()
    .describe('Even a denial of the wording, or a warning against it, is a hit.'),
  examples: z.strictObject({ violating: z.array(Text), lawful: z.array(Text) }),
});
export type Rule = z.infer<typeof Rule>;

/** How copy respells words to get past a filter. */
export const Disguises = z.strictObject({
  words: z.array(Text.min(2)).default([]),
  phrases: z.array(Text.min(3)).default([]),
  characters: z.record(z.string().length(1), Text).default({}),
  sounds: z.record(z.string().length(1), Text).default({}),
  homophones: z.array(Text.min(2)).default([]),
  respellings: z.record(Text.min(2), Text).default({}),
  pictures: z.record(Text, Text).default({}),
});
export type Disguises = z.infer<typeof Disguises>;

/** Plain JSON, so that a review can keep the snapshot that it was judged by. `version` is its content hash. */
export interface Library {
  version: string;
  regulations: Regulation[];
  rules: Rule[];
  /** The word classes that patterns name, each a list of patterns. */
  words: Record<string, string[]>;
  disguises: Disguises;
  /** By rule id, ways of breaching it that patterns are unlikely to foresee. */
  phrasings: Record<string, string[]>;
  /** Lawful sentences, which show what the phrasings are to be told from. */
  ordinary: string[];
}

export type RuleKind = 'wording' | 'notice' | 'meaning';

/** Patterns find a `wording` breach and a missing `notice`. Only a reader can apply a `meaning` rule. */
export function ruleKind(rule: Rule): RuleKind {
  if (rule.notice) return 'notice';
  return (rule.words ?? rule.patterns) ? 'wording' : 'meaning';
}

type Fit = 'yes' | 'perhaps' | 'no';

function productFit({ products }: Reach, { product }: Scope): Fit {
  if (!products || (product && products.some((kind) => isA(product, kind)))) return 'yes';
  return !product || products.some((kind) => isA(kind, product)) ? 'perhaps' : 'no';
}

function channelFit({ channels }: Reach, { channel }: Scope): Fit {
  if (!channels || (channel && channels.includes(channel))) return 'yes';
  return channel ? 'no' : 'perhaps';
}

const CHANNEL_PHRASES: Record<Channel, string> = {
  online: '互联网',
  sms: '短信',
  phone: '电话',
  offline: '线下渠道',
};

function conditionOf(provision: Provision, scope: Scope): string | null {
  const { products = [], channels = [] } = provision;
  const conditions = [
    productFit(provision, scope) === 'perhaps' && `为${products.map((id) => PRODUCT_NAMES[id]).join('或')}`,
    channelFit(provision, scope) === 'perhaps' &&
      `通过${channels.map((id) => CHANNEL_PHRASES[id]).join('或')}发布`,
  ].filter(Boolean);
  return conditions.length > 0 ? `如${conditions.join('且')}` : null;
}

/** The provision's regulation, unless the provision cannot govern this product and channel on this date. */
function governing(provision: Provision, { regulations }: Library, scope: Scope): Regulation | undefined {
  if (productFit(provision, scope) === 'no' || channelFit(provision, scope) === 'no') return undefined;
  const regulation = regulations.find(({ id }) => id === provision.regulation);
  return regulation && inForce(regulation, scope.asOf) ? regulation : undefined;
}

/**
 * The rule's citations that govern this product and channel on this date. One that depends on an unknown
 * channel carries its condition. One that depends on an unknown product does too, but is given only when
 * nothing surer can be cited, since a list of every product's regulation helps nobody.
 */
export function citationsFor(rule: Rule, library: Library, scope: Scope): Citation[] {
  if (productFit(rule, scope) === 'no' || channelFit(rule, scope) === 'no') return [];
  const possible: { provision: Provision; regulation: Regulation }[] = [];
  for (const provision of rule.citations) {
    const regulation = governing(provision, library, scope);
    if (regulation) possible.push({ provision, regulation });
  }
  const sure = possible.filter(({ provision }) => productFit(provision, scope) === 'yes');
  return (sure.length > 0 ? sure : possible).map(({ provision, regulation }) => ({
    regulation: regulation.id,
    title: regulation.title,
    article: provision.article,
    item: provision.item ?? null,
    summary: provision.summary,
    text: null,
    condition: conditionOf(provision, scope),
  }));
}

export const isHouseRule = ({ house }: Pick<Rule, 'house'>) => house?.sets === 'rule';

/** An unknown product or channel rules out no wording, but a notice is never demanded on a guess. */
export function ruleApplies(rule: Rule, library: Library, scope: Scope): boolean {
  // Only a comparison with the product's terms can raise one of these.
  if (rule.category === 'fact-mismatch') return false;
  const fits = [productFit(rule, scope), channelFit(rule, scope)];
  if (fits.includes('no') || (ruleKind(rule) === 'notice' && fits.includes('perhaps'))) return false;
  // A house rule may rest on the firm's word alone.
  return (
    rule.citations.length === 0 || rule.citations.some((provision) => governing(provision, library, scope))
  );
}

/** A finding whose every field comes from the library and the copy. `span` is null for an omission. */
export function findingFor(rule: Rule, citations: Citation[], text: string, span: Span | null): Finding {
  return {
    id: findingId(rule.id, span),
    ruleId: rule.id,
    title: rule.title,
    category: rule.category,
    severity: rule.severity,
    quote: span && text.slice(span.start, span.end),
    start: span?.start ?? null,
    end: span?.end ?? null,
    location: null,
    explanation: rule.explanation,
    suggestion: rule.suggestion,
    disputed: null,
    source: 'rule',
    citations,
    house: rule.house ?? null,
  };
}
