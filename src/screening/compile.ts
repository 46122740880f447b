import { Category } from '../domain/category.js';
import type { Library, Rule } from '../domain/rule.js';
import { Channel, Product } from '../domain/scope.js';
import { Allowance } from './allowance.js';
import { CUES, type Cues } from './context.js';
import { createNormaliser } from './normalise.js';
import { type Pattern, PatternReader } from './pattern.js';
import { createReader, type ReadCopy } from './reader.js';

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
  topics: Map<Category, Pattern>;
  products: [Product, Pattern][];
  mentions: [Product, Pattern][];
  channels: [Channel, Pattern][];
  read(text: string): ReadCopy;
}

export function compile(library: Library): Compiled {
  const reader = new PatternReader(library.words);
  const { disguises, words, phrasings, ordinary } = library;
  const wording = () => [
    ...disguises.words,
    ...reader.wordSets.flatMap((set) => set.words),
    ...library.rules.flatMap(({ examples }) => examples.violating),
    ...Object.values(phrasings).flat(),
  ];
  const familiar = [ordinary, Object.values(words), Object.values(phrasings)].flat(2);
  const normalise = createNormaliser(disguises, wording, familiar);
  const rules = library.rules.map((rule) => {
    const fields = PATTERN_FIELDS.map((field) => [
      field,
      (rule[field] ?? []).map((each) => reader.read(each)),
    ]);
    const compiled = { rule, ...Object.fromEntries(fields) } as CompiledRule;
    if (rule.words) compiled.patterns.push(reader.setOf(rule.words.map(normalise.word).filter(Boolean)));
    return compiled;
  });
  // A library that an older version stored lacks the classes that the engine has come to read since.
  const named = (name: string) => (name in words ? reader.read(`$${name}`) : reader.setOf([]));
  const cues = Object.fromEntries(CUES.map((cue) => [cue, named(cue)])) as Cues;
  const products = Product.options.map((id): [Product, Pattern] => [id, named(`product-${id}`)]);
  const mentions = (['insurance', 'wealth'] as const).map((id): [Product, Pattern] => [
    id,
    named(`mention-${id}`),
  ]);
  const channels = Channel.options.map((id): [Channel, Pattern] => [id, named(`channel-${id}`)]);
  const topical = Category.options.filter((id) => `topic-${id}` in library.words);
  const topics = new Map(topical.map((id) => [id, named(`topic-${id}`)]));
  const grammar = { negator: named('negator'), filler: named('filler') };
  const sought = [
    ...rules.flatMap(({ patterns, notice, when, unlessAnywhere }) =>
      [patterns, notice, when, unlessAnywhere].flat(),
    ),
    ...[...products, ...channels].map(([, pattern]) => pattern),
  ];
  const read = createReader(sought, grammar, reader.wordSets);
  return {
    rules,
    cues,
    topics,
    products,
    mentions,
    channels,
    read: (text) => read(normalise.copy(text), new Allowance(text.length)),
  };
}
