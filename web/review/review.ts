import type { AddedFinding, Decision, Ruling } from '#src/domain/decision.js';
import type { Finding } from '#src/domain/finding.js';
import { hasEnded, type Review } from '#src/domain/review.js';
import { useGet } from '../api/queries.js';
import { categoryName } from '../names.js';

export const reviewPath = (id: string) => `/v1/reviews/${id}`;

/** Its event stream says when it has ended. Polling is for a stream that a proxy holds back. */
export const useReview = (id: string) =>
  useGet<Review>(reviewPath(id), {
    refetchInterval: ({ state }) => (state.data && !hasEnded(state.data.status) ? 3000 : false),
  });

/** A finding as the page shows it. Its number is the one that it has in the Word opinion. */
export interface Item extends AddedFinding {
  number: number;
  title: string;
  /** Absent where the reviewer added it. */
  finding?: Finding;
  ruling?: Ruling;
}

export function itemsOf(
  findings: Finding[],
  { rulings, added }: Pick<Decision, 'rulings' | 'added'>,
): Item[] {
  const byFinding = new Map(rulings.map((ruling) => [ruling.findingId, ruling]));
  const found = findings.map((finding) => {
    const ruling = byFinding.get(finding.id);
    const explanation = ruling?.explanation ?? finding.explanation;
    return { ...finding, finding, ruling, explanation, suggestion: ruling?.suggestion ?? finding.suggestion };
  });
  const own = added.map((finding) => ({ ...finding, title: categoryName(finding.category) }));
  return [...found, ...own].map((item, index) => ({ ...item, number: index + 1 }));
}

export const stands = ({ ruling }: Item) => ruling?.action !== 'dismissed';
export const awaitsRuling = ({ finding, ruling }: Item) => finding !== undefined && ruling === undefined;

/** The first line of the copy, cut short. */
export const headingOf = (text: string) => (/\S.{0,32}/u.exec(text)?.[0] ?? '').replace(/^(.{32}).$/u, '$1…');
