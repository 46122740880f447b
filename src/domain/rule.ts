import { z } from 'zod';
import { Category, Severity } from './category.js';
import { type Citation, type Finding, findingId, type Span } from './finding.js';
import { inForce, type Regulation } from './regulation.js';
import type { Scope } from './scope.js';

export const Rule = z.strictObject({
  id: z.string(),
  title: z.string(),
  category: Category,
  severity: Severity,
  explanation: z.string(),
  suggestion: z.string(),
  citations: z.array(
    z.strictObject({
      regulation: z.string(),
      article: z.int(),
      item: z.int().optional(),
      summary: z.string(),
    }),
  ),
  examples: z.strictObject({ violating: z.array(z.string()), lawful: z.array(z.string()) }),
});
export type Rule = z.infer<typeof Rule>;

/** Plain JSON, so that a review can keep the snapshot that it was judged by. `version` is its content hash. */
export interface Library {
  version: string;
  regulations: Regulation[];
  rules: Rule[];
}

/** The rule's citations that govern this product and channel on this date. */
export function citationsFor(rule: Rule, library: Library, scope: Scope): Citation[] {
  return rule.citations.flatMap(({ regulation: id, article, item, summary }) => {
    const regulation = library.regulations.find((candidate) => candidate.id === id);
    if (!regulation || !inForce(regulation, scope.asOf)) return [];
    const { title } = regulation;
    return [{ regulation: id, title, article, item: item ?? null, summary, text: null, condition: null }];
  });
}

export function ruleApplies(rule: Rule, library: Library, scope: Scope): boolean {
  return citationsFor(rule, library, scope).length > 0;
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
  };
}
