import type { Category } from '../domain/category.js';
import type { Span } from '../domain/finding.js';
import type { Library, Rule } from '../domain/rule.js';
import { foldWord } from './characters.js';
import { isMark } from './glyph.js';
import type { Pattern } from './pattern.js';
import type { Sentence } from './sentence.js';
import { fit, lengthOf, slotsOf, vocabularyOf } from './regression.js';

/** One regression asks whether words read like any breach, and a second which category's. Their log-odds add. */
const ANY_BREACH = { classes: 1, bias: -1, step: 3 };
const CATEGORY = { bias: -2, step: 6 };
/** Below this on the first, the second is not asked. */
const WORTH_ASKING = +(process.env.WA??0.3);
/** The sum from which words are reported. It lets through about one lawful text in a hundred. */
const THRESHOLD = +(process.env.TH??0.75);

const MOST_CLAUSES = 3;
const SHORTEST = 7;
const LONGEST = 40;

function clausesOf({ glyphs }: Sentence): Span[] {
  const clauses: Span[] = [];
  let start = 0;
  glyphs.forEach(({ char, spaced }, at) => {
    const mark = char !== '、' && isMark(char);
    if (!mark && !(spaced && at - start >= SHORTEST)) return;
    if (at > start) clauses.push({ start, end: at });
    start = mark ? at + 1 : at;
  });
  return start < glyphs.length ? [...clauses, { start, end: glyphs.length }] : clauses;
}

function best<T>(items: T[], score: (item: T, index: number) => number) {
  return items
    .map((item, index) => ({ item, score: score(item, index) }))
    .sort((a, b) => b.score - a.score)[0];
}

/** Finds wording that no pattern foresaw, by how much more it reads like the phrasings than like ordinary copy. */
export function createLikeness({ rules, phrasings, ordinary }: Library, topics: Map<Category, Pattern>) {
  const written = new Map(Object.entries(phrasings));
  const lines = [
    ...rules.flatMap((rule) =>
      (written.get(rule.id) ?? []).map((line) => ({ rule, slots: slotsOf(foldWord(line)) })),
    ),
    ...ordinary.map((line) => ({ rule: null, slots: slotsOf(foldWord(line)) })),
  ];
  const vocabulary = vocabularyOf(lines.map(({ slots }) => slots));
  const { featuresOf, massOf, rarities } = vocabulary;
  const samples = lines.map(({ rule, slots }) => ({ rule, features: featuresOf(slots) }));
  const taught = rules.filter(({ id }) => written.has(id));
  const categories = [...new Set(taught.map(({ category }) => category))];
  const labelled = (labelOf: (rule: Rule) => number) =>
    samples.map(({ rule, features }) => ({ features, label: rule ? labelOf(rule) : -1 }));

  const towardsBreach = fit(
    labelled(() => 0),
    vocabulary,
    ANY_BREACH,
  );
  // Most copy never gets as far as these, so they are made when first needed.
  let towardsCategory: typeof towardsBreach | undefined;
  const centres = new Map<Rule, Map<number, number>>();

  /** The runs of clauses that read like a breach of some kind. */
  function suspectsIn(sentence: Sentence) {
    const clauses = clausesOf(sentence).map(({ start, end }) => {
      const features = featuresOf(slotsOf(sentence.text, start, end));
      return { start, end, lean: towardsBreach(features, 0), mass: massOf(features) };
    });
    const suspects: (Span & { odds: number })[] = [];
    clauses.forEach(({ start }, first) => {
      let [lean, mass] = [0, 0];
      for (const clause of clauses.slice(first, first + MOST_CLAUSES)) {
        lean += clause.lean;
        mass += clause.mass;
        const odds = ANY_BREACH.bias + lean / lengthOf(mass);
        const length = clause.end - start;
        if (odds >= WORTH_ASKING && length >= SHORTEST && length <= LONGEST)
          suspects.push({ start, end: clause.end, odds });
      }
    });
    return suspects;
  }

  function closestCategory(features: number[], sentence: Sentence) {
    const lean = (towardsCategory ??= fit(
      labelled(({ category }) => categories.indexOf(category)),
      vocabulary,
      { ...CATEGORY, classes: categories.length },
    ));
    const length = lengthOf(massOf(features));
    return best(categories, (category, label) => {
      const topic = topics.get(category);
      return topic && !sentence.isNear(topic) ? -Infinity : CATEGORY.bias + lean(features, label) / length;
    });
  }

  /** The mean direction of a rule's phrasings. */
  function centreOf(rule: Rule): Map<number, number> {
    const known = centres.get(rule);
    if (known) return known;
    const counts = new Map<number, number>();
    for (const sample of samples)
      if (sample.rule === rule)
        for (const feature of sample.features) counts.set(feature, (counts.get(feature) ?? 0) + 1);
    const values = [...counts].map(
      ([feature, count]) => [feature, Math.sqrt(count) * (rarities[feature] ?? 0)] as const,
    );
    const length = Math.sqrt(values.reduce((sum, [, value]) => sum + value ** 2, 0));
    const centre = new Map(values.map(([feature, value]) => [feature, value / length]));
    centres.set(rule, centre);
    return centre;
  }

  /** The words of the sentence most like a breach, among those that `counts` accepts, and of which rule. */
  return (sentence: Sentence, counts: (span: Span) => boolean): (Span & { rule: Rule }) | null => {
    const judged = suspectsIn(sentence)
      .filter(counts)
      .map((suspect) => {
        const features = featuresOf(slotsOf(sentence.text, suspect.start, suspect.end));
        return { ...suspect, features, category: closestCategory(features, sentence) };
      });
    const found = best(judged, ({ odds, category }) => odds + (category?.score ?? -Infinity));
    if (!found || found.score < THRESHOLD) return null;
    const { start, end, features, category } = found.item;
    const closest = best(
      taught.filter((rule) => rule.category === category?.item),
      (rule) =>
        features.reduce(
          (sum, feature) => sum + (centreOf(rule).get(feature) ?? 0) * (rarities[feature] ?? 0),
          0,
        ),
    );
    return closest ? { start, end, rule: closest.item } : null;
  };
}
