import type { Library, Rule } from '../domain/rule.js';
import { Channel, Product } from '../domain/scope.js';
import { CUES, type Cues } from './context.js';
import { createNormaliser } from './normalise.js';
import { type Pattern, PatternReader } from './pattern.js';
import { createReader, type Sentence } from './reader.js';

export const PATTERN_FIELDS = [
  'patterns',
  'notice',
  'when',
  'alongside',
  'unless',
  'unlessAnywhere',
] as const;

export type CompiledRule = { rule: Rule } & Record<(typeof PATTERN_FIELDS)[number], Pattern[]>;

export interface Compiled {
  rules: CompiledRule[];
  cues: Cues;
  products: [Product, Pattern][];
  channels: [Channel, Pattern][];
  read(text: string): Sentence[];
}

/** The word classes that the engine itself reads. */
export const ENGINE_CLASSES = [
  'negator',
  'filler',
  ...CUES,
  ...Product.options.map((id) => `product-${id}`),
  ...Channel.options.map((id) => `channel-${id}`),
];

export function compile(library: Library): Compiled {
  const reader = new PatternReader(library.words);
  const normalise = createNormaliser(library.disguises, () => [
    ...library.disguises.words,
    ...reader.wordSets.flatMap(({ words }) => words),
    ...library.rules.flatMap(({ examples }) => examples.violating),
  ]);
  const wanted: Pattern[] = [];
  const want = (source: string) => {
    const pattern = reader.read(source);
    wanted.push(pattern);
    return pattern;
  };
  const rules = library.rules.map((rule) => {
    const fields = PATTERN_FIELDS.map((field) => [field, (rule[field] ?? []).map(want)]);
    const compiled = { rule, ...Object.fromEntries(fields) } as CompiledRule;
    if (rule.words) {
      const banned = reader.setOf(rule.words.map(normalise.word).filter(Boolean));
      wanted.push(banned);
      compiled.patterns.push(banned);
    }
    return compiled;
  });
  const cues = Object.fromEntries(CUES.map((cue) => [cue, want(`$${cue}`)])) as Cues;
  const products = Product.options.map((id): [Product, Pattern] => [id, want(`$product-${id}`)]);
  const channels = Channel.options.map((id): [Channel, Pattern] => [id, want(`$channel-${id}`)]);
  const grammar = { negator: reader.read('$negator'), filler: reader.read('$filler') };
  const read = createReader(wanted, grammar, reader.wordSets);
  return { rules, cues, products, channels, read: (text) => read(normalise.copy(text)) };
}
