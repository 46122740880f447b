import type { Category } from '../domain/category.js';
import type { Span } from '../domain/finding.js';
import type { Library, Rule } from '../domain/rule.js';
import { foldWord } from './characters.js';
import { distinct, slotsOf } from './features.js';
import { isMark } from './glyph.js';
import type { Pattern } from './pattern.js';
import { leanOf, leansOf, lengthOf, massOf } from './regression.js';
import type { Sentence } from './sentence.js';
import type { Trained } from './training.js';

/** Words whose log-odds of being any breach are below this are looked at no further. */
const WORTH_ASKING = 0;
/** Words are reported when those log-odds and their category's add up to this. Lower finds more, and errs more. */
const THRESHOLD = 0.5;

/** A few words out of a lawful sentence often read badly, so most of their score comes from their setting. */
const SETTING_SHARE = 2 / 3;
/** Nor may words be quoted for their setting alone. */
const LEAST_ALONE = 0;
/** Words that score this much by themselves need no setting, so harmless clauses cannot bury them. */
const ENOUGH_ALONE = 3;
/** Nor do words need one to be looked at, with these log-odds of being any breach. */
const WORTH_ASKING_ALONE = 0.5;
/** The setting is the words with this many clauses on each side. */
const SETTING_CLAUSES = 2;

const MOST_CLAUSES = 3;
const SHORTEST = 7;
const LONGEST = 40;

type Suspect = Span & { setting: Span };
type Reading = Span & { category: Category; score: number };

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
  const { kin, vocabulary, categories, breach, category: byCategory } = trained;
  const written = new Map(Object.entries(phrasings));
  const taught = rules.filter(({ id }) => written.has(id));
  const rarityOf = (slot: number) => vocabulary.rarities[vocabulary.features[slot] ?? 0] ?? 0;
  const centres = new Map<Rule, Map<number, number>>();

  /** The runs of clauses that read like a breach of some kind. Each clause is weighed once. */
  function suspectsIn(sentence: Sentence): Suspect[] {
    const clauses = clausesOf(sentence).map(({ start, end }) => {
      const slots = slotsOf(kin, sentence.text, start, end);
      return { start, end, lean: leanOf(slots, vocabulary, breach), mass: massOf(slots, vocabulary) };
    });
    const oddsOf = (run: typeof clauses) => {
      let [lean, mass] = [0, 0];
      for (const clause of run) {
        lean += clause.lean;
        mass += clause.mass;
      }
      return breach.bias + lean / lengthOf(mass);
    };
    const suspects: Suspect[] = [];
    clauses.forEach(({ start }, first) => {
      for (let last = first; last < first + MOST_CLAUSES; last++) {
        const end = clauses[last]?.end ?? Infinity;
        if (end - start > LONGEST) break;
        const odds = oddsOf(clauses.slice(first, last + 1));
        if (end - start < SHORTEST || odds < WORTH_ASKING) continue;
        const around = clauses.slice(Math.max(0, first - SETTING_CLAUSES), last + 1 + SETTING_CLAUSES);
        const setting = { start: around[0]?.start ?? start, end: around.at(-1)?.end ?? end };
        if (odds >= WORTH_ASKING_ALONE || oddsOf(around) >= WORTH_ASKING)
          suspects.push({ start, end, setting });
      }
    });
    return suspects;
  }

  /** For each category, the log-odds of being any breach plus those of being that category's. */
  function scoresOf({ start, end }: Span, { text }: Sentence): number[] {
    const slots = distinct(slotsOf(kin, text, start, end));
    const length = lengthOf(massOf(slots, vocabulary));
    const odds = breach.bias + leanOf(slots, vocabulary, breach) / length + byCategory.bias;
    return leansOf(slots, vocabulary, byCategory).map((lean) => odds + lean / length);
  }

  /** The suspects with each category that they are like enough, and how much. */
  function readingsIn(sentence: Sentence): Reading[] {
    // Suspects share their settings, and one's setting may be another's words.
    const scored = new Map<number, number[]>();
    const scoresAt = (span: Span) => {
      const key = span.start * (sentence.text.length + 1) + span.end;
      const scores = scored.get(key) ?? scoresOf(span, sentence);
      scored.set(key, scores);
      return scores;
    };
    const readings: Reading[] = [];
    for (const { start, end, setting } of suspectsIn(sentence)) {
      const [own, around] = [scoresAt({ start, end }), scoresAt(setting)];
      categories.forEach((category, label) => {
        const alone = own[label] ?? 0;
        const score = (1 - SETTING_SHARE) * alone + SETTING_SHARE * (around[label] ?? 0);
        if ((score < THRESHOLD && alone < ENOUGH_ALONE) || alone < LEAST_ALONE) return;
        const topic = topics.get(category);
        if (!topic || sentence.isNear(topic)) readings.push({ start, end, category, score });
      });
    }
    return readings;
  }

  /** The mean direction of a rule's phrasings. */
  function centreOf(rule: Rule): Map<number, number> {
    const known = centres.get(rule);
    if (known) return known;
    const counts = new Map<number, number>();
    for (const line of written.get(rule.id) ?? [])
      for (const slot of slotsOf(kin, foldWord(line))) counts.set(slot, (counts.get(slot) ?? 0) + 1);
    const values = [...counts].map(([slot, count]) => [slot, Math.sqrt(count) * rarityOf(slot)] as const);
    const length = Math.sqrt(values.reduce((sum, [, value]) => sum + value ** 2, 0));
    const centre = new Map(values.map(([slot, value]) => [slot, (value * rarityOf(slot)) / length]));
    centres.set(rule, centre);
    return centre;
  }

  /** The words of the sentence most like a breach, among those that `counts` accepts, and of which rule. */
  return (sentence: Sentence, counts: (span: Span) => boolean): (Span & { rule: Rule }) | null => {
    const found = readingsIn(sentence)
      .sort((a, b) => b.score - a.score)
      .find(counts);
    if (!found) return null;
    const slots = distinct(slotsOf(kin, sentence.text, found.start, found.end));
    const rule = best(
      taught.filter(({ category }) => category === found.category),
      (candidate) => {
        const centre = centreOf(candidate);
        return slots.reduce((sum, slot) => sum + (centre.get(slot) ?? 0), 0);
      },
    );
    return rule ? { start: found.start, end: found.end, rule } : null;
  };
}
