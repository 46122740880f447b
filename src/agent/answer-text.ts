import type { Answer } from '../domain/conversation.js';
import type { Draft } from '../domain/draft.js';
import { type Passage, passageLabel } from '../domain/passage.js';
import type { Regulation } from '../domain/regulation.js';
import type { AnswerSubmission } from './answer-prompts.js';
import { figureGuard } from './figures.js';
import { flowchartOf } from './flowchart.js';
import { referenceGuard, type Retrieval } from './references.js';

export type Wording = Pick<Answer, 'answer' | 'sources' | 'flowchart'>;

const MAX_CLAIM_LENGTH = 1000;
const MAX_CONDITION_LENGTH = 30;

export const nothingFound = (contact: string) =>
  `在现有的法规、规则和本机构文件中没有找到相关依据，无法作答。请联系${contact}。`;

/** Numbers sources in the order in which they are first pointed to. */
export function footnotes() {
  const sources: Passage[] = [];
  function mark(passage: Passage): string {
    if (!sources.some(({ id }) => id === passage.id)) sources.push(passage);
    return `[${sources.findIndex(({ id }) => id === passage.id) + 1}]`;
  }
  return { sources, marks: (passages: Passage[]) => [...new Set(passages.map(mark))].join('') };
}

export function excerptsOf(passages: Passage[], why: string): Wording {
  const excerpts = passages.map((passage, at) => `[${at + 1}] ${passageLabel(passage)}\n${passage.text}`);
  const answer = [`${why}，以下是最相关的资料摘录，请自行判断是否适用。`, ...excerpts].join('\n\n');
  return { answer, sources: passages, flowchart: null };
}

const asId = (label: string) => label.replace(/^[\s[【]+|[\s\]】]+$/g, '').toLowerCase();

/** The passages that a model points to, by id or by title, in its `sources` or in brackets in its words. */
export function pointedTo(passages: Passage[], { text, sources }: { text: string; sources: string[] }) {
  const labels = [...sources, ...(text.match(/\[[^[\]]{1,120}\]/g) ?? [])].map(asId);
  const found = labels.map((label) =>
    passages.find(({ id, title }) => label === id || label === asId(title)),
  );
  return [...new Set(found.flatMap((passage) => passage?.id ?? []))];
}

/** One line, without what would pass for our own marks or for a flowchart. It is checked after this, never before. */
function tidy(words: string, length: number): string {
  let text = words
    .slice(0, length)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/`|\*\*/g, '');
  for (let before = ''; before !== text;)
    [before, text] = [text, text.replace(/\[(?!\d{4}\])[\w#, -]{1,120}\]/g, '')];
  return text.trim();
}

interface Context extends Retrieval {
  question: string;
  regulations: Regulation[];
}

/** Blanks each figure that neither the claim's own passages nor the question states. */
function withSoundFigures(text: string, cited: Passage[], question: string): string {
  // The numbers of articles and items are the reference guard's to judge.
  const numbering = text.match(/第 ?\d+ ?[条款项个处步]/g) ?? [];
  const stated = [question, ...numbering, ...cited.flatMap((passage) => [passage.title, passage.text])];
  // A table gives its units in its headings.
  const anyUnit = cited.some(({ kind }) => kind === 'record' || kind === 'review' || kind === 'document');
  return figureGuard(stated.join('；'), { anyUnit })(text);
}

/** Puts the model's words to the claims and steps that the workflow let stand. Null if none has any words. */
export function wordingOf(
  submission: AnswerSubmission,
  grounded: Pick<Draft, 'claims' | 'steps'>,
  { question, regulations, passages, citations }: Context,
): Wording | null {
  const standing = <Line extends { text: string }>(lines: Line[], cited: string[][]) =>
    lines.flatMap((line, at) => {
      const support = (cited[at] ?? []).flatMap((id) => passages.find((passage) => passage.id === id) ?? []);
      const text = tidy(line.text, MAX_CLAIM_LENGTH);
      return support.length > 0 && text ? [{ ...line, number: at + 1, text, support }] : [];
    });
  const claims = standing(submission.claims ?? [], grounded.claims);
  const steps = standing(submission.steps ?? [], grounded.steps);
  const all = [...claims, ...steps];
  if (all.length === 0) return null;

  // An article that a line names without pointing to it becomes one of its sources, so that it can be opened.
  const gaps = (text: string, among: Passage[]) =>
    referenceGuard(regulations, { citations: [], passages: among }).unsupported(text).length;
  for (const line of all) {
    for (const passage of passages)
      if (gaps(line.text, [...line.support, passage]) < gaps(line.text, line.support))
        line.support.push(passage);
  }

  // The lines are checked as one text, since an article is read under the title last named before it.
  const guard = referenceGuard(regulations, { citations, passages });
  const scrubbed = guard.scrub(all.map(({ text }) => text).join('\n')).split('\n');
  const sound = all.map(({ support }, at) => withSoundFigures(scrubbed[at] ?? '', support, question));
  const { sources, marks } = footnotes();
  const lines = all.map(({ support }, at) => {
    const number = at < claims.length ? '' : `${at - claims.length + 1}. `;
    return `${number}${sound[at] ?? ''}${marks(support)}`;
  });
  if (sources.some(({ kind }) => kind === 'record')) lines.push('（只能查到提问人本人的记录。）');
  if (steps.length < 2) return { answer: lines.join('\n'), sources, flowchart: null };

  const flowchart = flowchartOf(
    steps.map(({ branches, support }, at) => ({
      text: sound[claims.length + at] ?? '',
      branches: (branches ?? []).map(({ when, to }) => ({
        when: withSoundFigures(guard.scrub(tidy(when, MAX_CONDITION_LENGTH)), support, question),
        to: steps.findIndex(({ number }) => number === to) + 1,
      })),
    })),
  );
  return { answer: `${lines.join('\n')}\n\n\`\`\`mermaid\n${flowchart}\n\`\`\``, sources, flowchart };
}
