import type { Category } from '../domain/category.js';
import type { Library } from '../domain/rule.js';
import { foldWord } from './characters.js';
import { distinct, type Kin, kinOf, slotsOf } from './features.js';
import { fit, type Regression, type Vocabulary, vocabularyOf } from './regression.js';

/** All that training reads of a library. */
export interface Lessons {
  /** Each category's phrasings, and the lawful sentences under null. */
  lines: [Category | null, string[]][];
  words: Library['words'];
}

/** Plain data, so that the build can train once and save it. */
export interface Trained {
  kin: Kin;
  vocabulary: Vocabulary;
  categories: Category[];
  /** Whether words read like any breach. */
  breach: Regression;
  /** Which category's they read like. */
  category: Regression;
}

export function lessonsOf({ rules, phrasings, ordinary, words }: Library): Lessons {
  const written = new Map(Object.entries(phrasings));
  const taught = rules.filter(({ id }) => written.has(id));
  const breaches = taught.map(({ id, category }): Lessons['lines'][number] => [
    category,
    written.get(id) ?? [],
  ]);
  return { lines: [...breaches, [null, ordinary]], words };
}

const SHORTEST_CLAUSE = 9;

/** Copy is judged a few clauses at a time, so each clause of a lawful sentence is a lesson too. */
function withClauses(sentence: string): string[] {
  const clauses = sentence.split(/[，。；：]/).filter(({ length }) => length >= SHORTEST_CLAUSE);
  return clauses.length > 1 ? [sentence, ...clauses] : [sentence];
}

export function train(lessons: Lessons): Trained {
  const kin = kinOf(lessons.words);
  const categories = [...new Set(lessons.lines.flatMap(([category]) => category ?? []))];
  const samples = lessons.lines.flatMap(([category, lines]) =>
    (category ? lines : lines.flatMap(withClauses)).map((line) => ({
      slots: distinct(slotsOf(kin, foldWord(line))),
      label: category ? categories.indexOf(category) : -1,
    })),
  );
  const vocabulary = vocabularyOf(samples.map(({ slots }) => slots));
  const eitherWay = samples.map(({ slots, label }) => ({ slots, label: Math.min(label, 0) }));
  return {
    kin,
    vocabulary,
    categories,
    breach: fit(eitherWay, vocabulary, { classes: 1, bias: -1, step: 4.5 }),
    category: fit(samples, vocabulary, { classes: categories.length, bias: -4, step: 12 }),
  };
}
