import { z } from 'zod';

/** Only this many of an answer's sources count. */
const SOURCES_SCORED = 5;

export const QuestionCase = z
  .object({
    id: z.string().min(1),
    question: z.string().trim().min(1),
    answerable: z.boolean(),
    articles: z.array(z.object({ regulation: z.string(), article: z.int().positive() })).default([]),
  })
  .refine(({ answerable, articles }) => !answerable || articles.length > 0, {
    path: ['articles'],
    error: 'An answerable question needs at least one article.',
  });
export type QuestionCase = z.infer<typeof QuestionCase>;

export interface QuestionResult {
  outcome: string;
  sources: { regulation: string | null; article: number | null }[];
}

export interface QuestionMiss {
  id: string;
  question: string;
  /** Empty when the right outcome is `not_found`. */
  expected: string[];
  outcome: string;
  sources: string[];
}

export interface QuestionScore {
  /** Answerable questions with a right article among the first five sources, and in first place. */
  answerable: { total: number; found: number; first: number };
  unanswerable: { total: number; notFound: number };
  misses: QuestionMiss[];
}

const label = ({ regulation, article }: QuestionResult['sources'][number]) =>
  regulation === null || article === null ? 'other' : `${regulation}#${article}`;

/** A case with no result is a miss, whether answerable or not. */
export function scoreQuestions(
  cases: QuestionCase[],
  resultsById: ReadonlyMap<string, QuestionResult>,
): QuestionScore {
  const answerable = { total: 0, found: 0, first: 0 };
  const unanswerable = { total: 0, notFound: 0 };
  const misses: QuestionMiss[] = [];
  for (const { id, question, ...labelled } of cases) {
    const { outcome, sources: given } = resultsById.get(id) ?? { outcome: 'failed', sources: [] };
    const sources = given.slice(0, SOURCES_SCORED).map(label);
    const expected = labelled.answerable ? labelled.articles.map(label) : [];
    const rank = outcome === 'answered' ? sources.findIndex((source) => expected.includes(source)) : -1;
    const right = labelled.answerable ? rank >= 0 : outcome === 'not_found';
    if (labelled.answerable) {
      answerable.total++;
      answerable.found += Number(right);
      answerable.first += Number(rank === 0);
    } else {
      unanswerable.total++;
      unanswerable.notFound += Number(right);
    }
    if (!right) misses.push({ id, question, expected, outcome, sources });
  }
  return { answerable, unanswerable, misses };
}

const share = (part: number, total: number) =>
  total === 0 ? 'no cases' : `${((100 * part) / total).toFixed(1)}% (${part}/${total})`;

export function renderQuestionScore({ answerable, unanswerable, misses }: QuestionScore): string {
  return [
    `Right article among the first ${SOURCES_SCORED} sources  ${share(answerable.found, answerable.total)}`,
    `Right article first                      ${share(answerable.first, answerable.total)}`,
    `Unanswerable and not found               ${share(unanswerable.notFound, unanswerable.total)}`,
    ...(misses.length > 0 ? ['', `Misses (${misses.length})`] : []),
    ...misses.flatMap(({ id, question, expected, outcome, sources }) => [
      `  ${`${id}  ${question}`.replace(/\p{Cc}+/gu, ' ')}`,
      `    expected ${expected.join(', ') || 'not_found'}`,
      `    got      ${outcome === 'answered' ? sources.join(', ') || 'no sources' : outcome}`,
    ]),
  ].join('\n');
}
