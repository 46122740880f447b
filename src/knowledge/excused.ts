import type { Library } from '../domain/rule.js';
import type { Scope } from '../domain/scope.js';
import { createScreener, type Screener } from '../screening/screener.js';
import { trainedFor } from './library-prepared.js';

const literal = new WeakMap<Library, Screener>();

/**
 * Whether a quote holds the rule's own wording, whatever its context. If screening did not report it, that
 * was because the copy denies it or warns against it, as in 不保证收益, which a weak model overlooks.
 */
export function holdsWording(library: Library, ruleId: string, quote: string, scope: Scope): boolean {
  const screener =
    literal.get(library) ??
    createScreener(
      { ...library, rules: library.rules.map((rule) => ({ ...rule, anyContext: true })) },
      trainedFor(library),
    );
  literal.set(library, screener);
  return screener.screen({ text: quote, ...scope, excerpt: true, only: ruleId }).findings.length > 0;
}
