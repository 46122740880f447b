import { SEVERITY_NAMES } from '../domain/category.js';
import { shanghaiDate } from '../domain/dates.js';
import { type Decision, DECISION_NAMES } from '../domain/decision.js';
import { type Citation, type Finding, groundsOf } from '../domain/finding.js';
import { articleId, type Passage, plainPassage } from '../domain/passage.js';
import { conclusionOf, type Outcome, type Status } from '../domain/review.js';
import { numberFrom, NUMERAL } from '../knowledge/numerals.js';
import { footnotes, type Wording } from './answer-text.js';

/** As much of a review as an answer draws on. */
export interface Reviewed {
  id: string;
  status: Status;
  text: string;
  createdAt: string;
  result: Pick<Outcome, 'verdict' | 'meaningChecked' | 'findings' | 'doubts'> | null;
  decision: Decision | null;
}

export const FINDINGS_LISTED = 20;
const OPENING_LENGTH = 30;

const findingsOf = ({ result }: Reviewed) => result?.findings ?? [];

const headline = ({ severity, quote, title }: Finding) =>
  `【${SEVERITY_NAMES[severity]}】${quote === null ? '' : `“${quote}”：`}${title}`;

function conclusionLine(review: Reviewed): string {
  const { verdict = null, meaningChecked = false, doubts = [] } = review.result ?? {};
  const conclusion = conclusionOf({ status: review.status, verdict, meaningChecked });
  const doubted = doubts.length > 0 ? `，${doubts.length} 处存疑` : '';
  const signed = review.decision ? `审核人签署的结论：${DECISION_NAMES[review.decision.verdict]}。` : '';
  return `审查结论：${conclusion}。共 ${findingsOf(review).length} 项发现${doubted}。${signed}`;
}

function titleOf({ text, createdAt }: Reviewed): string {
  const opening = Array.from(text.slice(0, 200).trim().replace(/\s+/g, ' '));
  const shown = opening.slice(0, OPENING_LENGTH).join('') + (opening.length > OPENING_LENGTH ? '…' : '');
  return `${shanghaiDate(new Date(createdAt))} 提交的审查“${shown}”`;
}

/** A review in a line, or with its findings numbered as they are shown. */
export function reviewPassage(review: Reviewed, { listed = FINDINGS_LISTED } = {}): Passage {
  const findings = findingsOf(review).slice(0, listed);
  const lines = [conclusionLine(review), ...findings.map((each, at) => `第${at + 1}项 ${headline(each)}`)];
  if (listed > 0 && review.decision?.opinion) lines.push(`审核意见：${review.decision.opinion}`);
  return plainPassage('review', `review#${review.id}`, titleOf(review), lines.join('\n'));
}

export function findingPassage(review: Reviewed, finding: Finding): Passage {
  const number = findingsOf(review).indexOf(finding) + 1;
  const lines = [
    finding.explanation,
    `建议：${finding.suggestion}`,
    `依据：${groundsOf(finding).join('；')}`,
    ...(finding.disputed === null ? [] : [`模型对此有异议：${finding.disputed}`]),
  ];
  const title = `第${number}项发现 ${headline(finding)}`;
  return plainPassage('review', `review#${review.id}#${number}`, title, lines.join('\n'));
}

/** A cited article in our summary, for when its official words have not been imported. */
export const summaryPassage = ({ regulation, article, title, summary }: Citation): Passage => ({
  ...plainPassage('article', articleId(regulation, article), `《${title}》第${article}条`, summary),
  regulation,
  article,
});

/** 广告法第二条 names an article, and 第一个月 a month. */
const ORDINAL = new RegExp(`(?<![法例则定》]的?)第 ?(${NUMERAL}) ?(?:个(?!月|工作日)|[项处条点])`, 'g');
const ENGLISH = [
  'first',
  'second',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
  'ninth',
  'tenth',
];
const ABOUT_IT =
  /这[篇份次段]|这[个条]?(?:文案|审查|稿|结论|结果)|刚才|上面|[为凭](?:什么|啥).{0,8}(?:违规|通过|不行|没过|驳回)|怎么(?:修?改|写)|哪里.{0,3}(?:问题|违规|不行)|审查(?:结[论果]|意见)|^.{0,4}(?:为什么|为啥|依据).{0,5}$|\b(?:why|fix|verdict)\b/i;

/** The findings that a question picks by number or by their words, or all if it is about the review as a whole. */
export function findingsAskedAbout(review: Reviewed, question: string): Finding[] | null {
  const findings = findingsOf(review);
  const numbers = [
    ...[...question.matchAll(ORDINAL)].map(([, numeral = '']) => numberFrom(numeral)),
    ...ENGLISH.flatMap((word, at) => (new RegExp(`\\b${word}\\b`, 'i').test(question) ? at + 1 : [])),
    ...(/最后一[个项处条点]|\blast one\b/i.test(question) ? [findings.length] : []),
  ];
  const picked = findings.filter(
    ({ quote }, at) => numbers.includes(at + 1) || (quote && question.includes(quote)),
  );
  if (picked.length > 0 || numbers.length > 0) return picked;
  return ABOUT_IT.test(question) ? findings : null;
}

/** The answer to pasted copy. Code writes it, from a review whose findings are already grounded. */
export function reviewWording(review: Reviewed, passages: Passage[]): Wording {
  const { sources, marks } = footnotes();
  const findings = findingsOf(review);
  const conclusion = conclusionLine(review) + marks([reviewPassage(review)]);
  const lines = findings.slice(0, FINDINGS_LISTED).map((finding, at) => {
    const cited = finding.citations.map(({ regulation, article }) => articleId(regulation, article));
    const articles = passages.filter(({ id }) => cited.includes(id));
    const grounds = marks(articles.length > 0 ? articles : [findingPassage(review, finding)]);
    return `${at + 1}. ${headline(finding)}。${finding.explanation}${grounds}\n   建议：${finding.suggestion}`;
  });
  if (findings.length > FINDINGS_LISTED)
    lines.push(`其余 ${findings.length - FINDINGS_LISTED} 项见完整的审查结果。`);
  const doubts = (review.result?.doubts ?? [])
    .slice(0, FINDINGS_LISTED)
    .map(({ detail }) => `存疑：${detail}`);
  const answer = [conclusion, ...lines, ...doubts].join('\n');
  return { answer, sources, flowchart: null };
}
