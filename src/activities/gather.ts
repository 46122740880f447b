import { findingPassage, findingsAskedAbout, reviewPassage, summaryPassage } from '../agent/about-review.js';
import type { MessageAnalysis } from '../agent/answer-prompts.js';
import type { Retrieval } from '../agent/references.js';
import { isPleasantry } from '../agent/small-talk.js';
import type { Finding } from '../domain/finding.js';
import type { Retrieved, Source } from '../domain/grounding.js';
import { type Passage, type PassageKind, passageLabel } from '../domain/passage.js';
import type { Place } from '../domain/run.js';
import { sourcesForQuestion } from '../knowledge/sources-for-question.js';
import { once, submittedAt } from './journal.js';
import { ownDataAskedFor } from './personal.js';
import type { AnswerWork, History } from './question.js';
import { scopeOf } from './tools.js';
import { record } from './trace.js';

/** What was retrieved in one step, by source, and the journal entry that holds it. */
export interface Gathered {
  entry: string;
  retrieved: Retrieved[];
}

const MAX_PASSAGES = 8;
const FINDINGS_EXPLAINED = 5;
const MAX_QUERY_LENGTH = 500;

const SOURCE_OF: Record<PassageKind, Source> = {
  rule: 'rules',
  term: 'terms',
  article: 'documents',
  document: 'documents',
  case: 'cases',
  review: 'personal',
  record: 'personal',
};

/** Of two passages with one id, the first is kept. */
export const distinct = (passages: Passage[]) =>
  passages.filter(({ id }, at) => passages.findIndex((other) => other.id === id) === at);

/** The articles that findings cite, in their official words where those have been imported. */
export async function articlesCitedBy({ store }: AnswerWork, findings: Finding[]): Promise<Retrieval> {
  const citations = findings.flatMap((finding) => finding.citations);
  const summaries = distinct(citations.map(summaryPassage));
  const official = await store.knowledge.passagesWith(summaries.map(({ id }) => id));
  return {
    citations: citations.map(({ regulation, article, item }) => ({ regulation, article, item })),
    passages: summaries.map((summary) => official.find(({ id }) => id === summary.id) ?? summary),
  };
}

/** Journals what is found, so that a retry builds the same prompt, and reports it to the trace and the workflow. */
export async function gathered(
  work: AnswerWork,
  key: string,
  called: Source[],
  find: () => Promise<Retrieval>,
) {
  const { id: entry, content } = await once(work, key, async () => ({ content: await find() }));
  const { passages } = content;
  await record(work, null, {
    step: 'retrieve',
    summary: `找到 ${passages.length} 条资料`,
    details: passages.map(passageLabel),
  });
  const sources = new Set([...called, ...passages.map(({ kind }) => SOURCE_OF[kind])]);
  const retrieved = [...sources].map((source) => ({
    source,
    ids: passages.filter(({ kind }) => SOURCE_OF[kind] === source).map(({ id }) => id),
  }));
  return { entry, retrieved } satisfies Gathered;
}

/** The best passages for each wording of the question, taken in turn. */
async function searched(work: AnswerWork, wordings: string[]): Promise<Passage[]> {
  const { retriever, library } = work;
  const rankings: Passage[][] = [];
  for (const question of new Set(wordings.filter(Boolean)))
    rankings.push(await sourcesForQuestion(retriever, { question, library, scope: scopeOf(work) }));
  const inTurn = rankings.flatMap((ranking) => ranking.map((passage, rank) => ({ passage, rank })));
  return distinct(inTurn.sort((a, b) => a.rank - b.rank).map(({ passage }) => passage)).slice(
    0,
    MAX_PASSAGES,
  );
}

async function aboutReview(work: AnswerWork) {
  const { about } = work.run.request;
  const review = about && (await work.store.reviews.find(about.reviewId));
  if (!review) return null;
  const picked = findingsAskedAbout(review, work.run.text);
  const findings = (picked ?? (about.named ? (review.result?.findings ?? []) : [])).slice(
    0,
    FINDINGS_EXPLAINED,
  );
  const { citations, passages: articles } = await articlesCitedBy(work, findings);
  const explained = findings.map((finding) => findingPassage(review, finding));
  const passages = [...explained, ...articles.slice(0, MAX_PASSAGES), reviewPassage(review)];
  return { citations, passages, asked: picked !== null, named: about.named };
}

/** A model is shown all that may bear on the question. With none, the user is shown the likeliest kind alone. */
async function sourcesFor(
  work: AnswerWork,
  history: History,
  analysis: MessageAnalysis | null,
): Promise<Retrieval> {
  const { text } = work.run;
  const review = await aboutReview(work);
  if (analysis) {
    const rewritten = analysis.query?.trim().slice(0, MAX_QUERY_LENGTH) ?? '';
    // 第二个为什么违规 has no words of its own to search by.
    const found = await searched(work, review?.asked ? [rewritten] : [history.standalone, rewritten]);
    return {
      citations: review?.citations ?? [],
      passages: distinct([...(review?.passages ?? []), ...found]),
    };
  }
  if (review?.asked) return { citations: review.citations, passages: review.passages };
  const own = await ownDataAskedFor(work, text);
  const found = await searched(work, [history.standalone]);
  const passages = [...own, ...found];
  return { citations: [], passages: passages.length === 0 && review?.named ? review.passages : passages };
}

/** Retrieves what fits the message before the model is asked, so that its first plan can often conclude. */
export async function gather(work: AnswerWork, input: Place & { history: string; analysis: string | null }) {
  const searches = !isPleasantry(work.run.text);
  return gathered(work, 'gather', searches ? ['documents', 'rules', 'terms'] : [], async () => {
    if (!searches) return { citations: [], passages: [] };
    const analysis =
      input.analysis === null ? null : await submittedAt<MessageAnalysis>(work, input.analysis);
    return sourcesFor(work, await work.store.journal.read<History>(input.history), analysis);
  });
}

/** All that the run has retrieved, in the steps at these journal entries. */
export async function retrievalAt({ store }: AnswerWork, entries: string[]): Promise<Retrieval> {
  const found = await Promise.all(
    [...new Set(entries)].map((entry) => store.journal.read<Partial<Retrieval>>(entry)),
  );
  return {
    citations: found.flatMap(({ citations = [] }) => citations),
    passages: distinct(found.flatMap(({ passages = [] }) => passages)),
  };
}
