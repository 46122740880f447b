import type { Category } from '../domain/category.js';
import type { Library } from '../domain/rule.js';
import { foldWord } from './characters.js';
import { fit, type Regression, slotsOf, type Vocabulary, vocabularyOf } from './regression.js';

/** All that training reads of a library: each category's phrasings, and the lawful sentences under null. */
export type Lessons = [Category | null, string[]][];

/** Plain data, so that the build can train once and save it. */
export interface Trained {
  vocabulary: Vocabulary;
  categories: Category[];
  /** Whether words read like any breach. */
  breach: Regression;
  /** Which category's they read like. */
  category: Regression;
}

export function lessonsOf({ rules, phrasings, ordinary }: Library): Lessons {
  const written = new Map(Object.entries(phrasings));
  const taught = rules.filter(({ id }) => written.has(id));
  return [
    ...taught.map(({ id, category }): Lessons[number] => [category, written.get(id) ?? []]),
    [null, ordinary],
  ];
}

/** Saying a thing twice does not make it likelier. */
export const distinctSlots = (text: string, start?: number, end?: number) => [
  ...new Set(slotsOf(text, start, end)),
];

export function train(lessons: Lessons): Trained {
  const categories = [...new Set(lessons.flatMap(([category]) => category ?? []))];
  const samples = lessons.flatMap(([category, lines]) =>
    lines.map((line) => ({
      slots: distinctSlots(foldWord(line)),
      label: category ? categories.indexOf(category) : -1,
    })),
  );
  const vocabulary = vocabularyOf(samples.map(({ slots }) => slots));
  const eitherWay = samples.map(({ slots, label }) => ({ slots, label: Math.min(label, 0) }));
  return {
    vocabulary,
    categories,
    breach: fit(eitherWay, vocabulary, { classes: 1, bias: -1, step: 1.5 }),
    category: fit(samples, vocabulary, { classes: categories.length, bias: -4, step: 4 }),
  };
}
