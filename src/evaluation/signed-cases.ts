import type { Review } from '../domain/review.js';
import { entriesOf, standingOf } from '../reports/entries.js';
import type { CopyCase } from './copy.js';

/**
 * A signed review as a case for `cpir eval`, labelled with the findings that the reviewer let stand or added.
 * Null where the copy alone cannot show why she decided as she did.
 */
export function caseOf(review: Review): (CopyCase & Review['assumed']) | null {
  const { id, text, excerpt, assumed, decision } = review;
  if (!decision || !text.trim()) return null;
  // Whatever she left unruled in copy that she passed, she did not hold against it.
  const standing = decision.verdict === 'pass' ? [] : standingOf(entriesOf(review));
  const serious = standing.filter(({ severity }) => severity !== 'low');
  const inCopy = serious.filter(({ category }) => category !== 'fact-mismatch');
  const findings = inCopy.flatMap(({ quote, category }) =>
    quote === null ? [] : { quote, category, also: [] },
  );
  const missing = inCopy.flatMap(({ quote, category, title }) =>
    quote === null && category === 'missing-notice' ? title : [],
  );
  const base = { id, text, whole: !excerpt, missing, kind: `signed-${decision.verdict}`, ...assumed };
  if (findings.length > 0) return { ...base, violating: true, findings };
  if (serious.length > missing.length) return null;
  const unexplained =
    decision.verdict === 'reject'
      ? serious.length === 0
      : decision.verdict === 'revise' && standing.length === 0;
  return unexplained ? { ...base, violating: true } : { ...base, violating: false, findings };
}
