import type { Category } from '../domain/category.js';
import type { Span } from '../domain/finding.js';
import type { Library, Rule } from '../domain/rule.js';
import { foldWord } from './characters.js';
import { isMark } from './glyph.js';
import type { Pattern } from './pattern.js';
import { leanOf, lengthOf, massOf, slotsOf } from './regression.js';
import type { Sentence } from './sentence.js';
import { distinctSlots, type Trained } from './training.js';

/** Words whose log-odds of being any breach are below this are looked at no further. */
const WORTH_ASKING = 0.3;
/** Words are reported when those log-odds and their category's add up to this. Lower finds more, and errs more. */
const THRESHOLD = 1;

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

function best<T>(items: T[], score: (item: T) => number): T | undefined {
  let [winner, highest]: [T | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const points = score(item);
    if (points > highest) [winner, highest] = [item, points];
  }
  return winner;
}

/** Finds wording that no pattern foresaw, by how much more it reads like the phrasings than like ordinary copy. */
export function createLikeness(
  { rules, phrasings }: Library,
  trained: Trained,
  topics: Map<Category, Pattern>,
) {
  const { vocabulary, categories, breach, category: byCategory } = trained;
  const written = new Map(Object.entries(phrasings));
  const taught = rules.filter(({ id }) => written.has(id));
  const rarityOf = (slot: number) => vocabulary.rarities[vocabulary.features[slot] ?? 0] ?? 0;
  const centres = new Map<Rule, Map<number, number>>();

  /** The runs of clauses that read like a breach of some kind. Each clause is weighed once. */
  function suspectsIn(sentence: Sentence): Span[] {
    const clauses = clausesOf(sentence).map(({ start, end }) => {
      const slots = slotsOf(sentence.text, start, end);
      return { start, end, lean: leanOf(slots, vocabulary, breach), mass: massOf(slots, vocabulary) };
    });
    const suspects: Span[] = [];
    clauses.forEach(({ start }, first) => {
      let [lean, mass] = [0, 0];
      for (const clause of clauses.slice(first, first + MOST_CLAUSES)) {
        lean += clause.lean;
        mass += clause.mass;
        const length = clause.end - start;
        if (length >= SHORTEST && length <= LONGEST && breach.bias + lean / lengthOf(mass) >= WORTH_ASKING)
          suspects.push({ start, end: clause.end });
      }
    });
    return suspects;
  }

  /** The categories that the words are like enough, with how much. */
  function readingsOf({ start, end }: Span, sentence: Sentence) {
    const slots = distinctSlots(sentence.text, start, end);
    const length = lengthOf(massOf(slots, vocabulary));
    const odds = breach.bias + leanOf(slots, vocabulary, breach) / length + byCategory.bias;
    return categories.flatMap((category, label) => {
      const score = odds + leanOf(slots, vocabulary, byCategory, label) / length;
      const topic = topics.get(category);
      return score >= THRESHOLD && (!topic || sentence.isNear(topic))
        ? [{ start, end, slots, category, score }]
        : [];
    });
  }

  /** The mean direction of a rule's phrasings. */
  function centreOf(rule: Rule): Map<number, number> {
    const known = centres.get(rule);
    if (known) return known;
    const counts = new Map<number, number>();
    for (const line of written.get(rule.id) ?? [])
      for (const slot of slotsOf(foldWord(line))) counts.set(slot, (counts.get(slot) ?? 0) + 1);
    const values = [...counts].map(([slot, count]) => [slot, Math.sqrt(count) * rarityOf(slot)] as const);
    const length = Math.sqrt(values.reduce((sum, [, value]) => sum + value ** 2, 0));
    const centre = new Map(values.map(([slot, value]) => [slot, (value * rarityOf(slot)) / length]));
    centres.set(rule, centre);
    return centre;
  }

  /** The words of the sentence most like a breach, among those that `counts` accepts, and of which rule. */
  return (sentence: Sentence, counts: (span: Span) => boolean): (Span & { rule: Rule }) | null => {
    const readings = suspectsIn(sentence).flatMap((suspect) => readingsOf(suspect, sentence));
    const found = readings.sort((a, b) => b.score - a.score).find(counts);
    if (!found) return null;
    const rule = best(
      taught.filter(({ category }) => category === found.category),
      (candidate) => found.slots.reduce((sum, slot) => sum + (centreOf(candidate).get(slot) ?? 0), 0),
    );
    return rule ? { start: found.start, end: found.end, rule } : null;
  };
}
