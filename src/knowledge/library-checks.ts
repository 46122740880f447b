import { inForce } from '../domain/regulation.js';
import { type Library, type Rule, ruleKind } from '../domain/rule.js';
import { PATTERN_FIELDS } from '../screening/compile.js';
import { PatternError, PatternReader } from '../screening/pattern.js';
import type { Assembly } from './library-assembly.js';
import { type Place, type Problem, problemAt, within } from './library-files.js';
import { screenerFor } from './screeners.js';

export function patternProblems({ library, rulePlaces, entries }: Assembly): Problem[] {
  const reader = new PatternReader(library.words);
  const attempt = (place: Place, read: () => unknown): Problem[] => {
    try {
      read();
      return [];
    } catch (error) {
      if (error instanceof PatternError) return [problemAt(place, error.message)];
      throw error;
    }
  };
  // A broken class would be reported again by every rule that uses it.
  const inClasses = entries.flatMap(({ source, place }) => attempt(place, () => reader.fragment(source)));
  if (inClasses.length > 0) return inClasses;
  return [...rulePlaces].flatMap(([rule, place]) =>
    PATTERN_FIELDS.flatMap((field) =>
      (rule[field] ?? []).flatMap((source, index) =>
        attempt(within(place, field, index), () => reader.read(source)),
      ),
    ),
  );
}

/** Examples are judged on the day that the newest of the rule's regulations took effect. */
function exampleDate(rule: Rule, { regulations }: Library): string {
  const cited = regulations.filter(({ id }) => rule.citations.some(({ regulation }) => regulation === id));
  const dates = cited.map(({ effective, published }) => effective ?? published).sort();
  return dates.findLast((date) => cited.some((regulation) => inForce(regulation, date))) ?? '';
}

/** Each rule is tried alone, so that another rule's finding on the same words cannot stand in for it. */
export function exampleProblems({ library, rulePlaces }: Assembly): Problem[] {
  const screener = screenerFor(library);
  return [...rulePlaces].flatMap(([rule, place]) => {
    if (ruleKind(rule) === 'meaning') return [];
    const scope = ruleKind(rule) === 'notice' && { product: rule.products?.[0], channel: rule.channels?.[0] };
    const findingsIn = (text: string) =>
      screener.screen({ text, asOf: exampleDate(rule, library), only: rule.id, ...scope }).findings;
    const missed = rule.examples.violating.flatMap((text, index) =>
      findingsIn(text).length > 0
        ? []
        : [problemAt(within(place, 'examples', 'violating', index), `${rule.id} finds nothing in "${text}"`)],
    );
    const flagged = rule.examples.lawful.flatMap((text, index) =>
      findingsIn(text)
        .slice(0, 1)
        .map(({ quote }) =>
          problemAt(
            within(place, 'examples', 'lawful', index),
            `${rule.id} flags "${quote ?? text}" in a lawful example`,
          ),
        ),
    );
    return [...missed, ...flagged];
  });
}
