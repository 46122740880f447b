import { SEVERITY_NAMES } from '../domain/category.js';
import { type Diff, DIFF_MARKS } from '../domain/changes.js';
import { DECISION_NAMES } from '../domain/decision.js';
import { STEP_NAMES, type TraceStep } from '../domain/event.js';
import { citationLabel, citationWords } from '../domain/finding.js';
import { conclusionOf, type Review } from '../domain/review.js';
import { checksOf } from './checks.js';
import { entriesOf, type Entry, quoteOf } from './entries.js';
import {
  caveatsOf,
  changeLines,
  claimLines,
  doubtLine,
  type Fact,
  materialFacts,
  recordFacts,
  rewriteCaveat,
  signOffFacts,
  summaryOf,
  withdrawnLine,
} from './wording.js';

/** Copy and a model's words stay text: no link, image, HTML or heading of theirs is rendered. */
const text = (words: string) =>
  words
    .replace(/\p{Cc}+/gu, ' ')
    .replace(/[\\`*[\]<>|~&]|(?<![a-z0-9])_|_(?![a-z0-9])|^\s*[#+=-]|(?<=^\s*\d+)[.)]|:(?=\/\/)/gi, '\\$&');

function fenced(words: string): string {
  const longest = (words.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${words.trimEnd()}\n${fence}`;
}

const list = (lines: string[]) => lines.map((line) => `- ${text(line)}`).join('\n');
const facts = (pairs: Fact[]) => list(pairs.map(([label, value]) => `${label}：${value}`));
const chapter = (heading: string, ...blocks: string[]) =>
  blocks.some(Boolean) ? [`## ${heading}`, ...blocks] : [];

const markedUp = (diff: Diff) =>
  fenced(diff.map(({ change, text: words }) => DIFF_MARKS[change].join(words)).join(''));

function entryLines(entry: Entry): string {
  const { number, severity, title, place, explanation, suggestion, grounds, remarks, source } = entry;
  const marks = [SEVERITY_NAMES[severity], place, `${source}发现`].filter(Boolean);
  const details = [
    `问题：${explanation}`,
    suggestion && `建议：${suggestion}`,
    grounds.length > 0 && `依据：${grounds.join('；')}`,
    ...remarks,
  ];
  const heading = `${number}. **${text(title)}**（${text(marks.join('，'))}）：${text(quoteOf(entry))}`;
  return [heading, ...details.flatMap((line) => (line ? `    - ${text(line)}` : []))].join('\n');
}

function articles({ findings }: Review): string[] {
  const cited = findings.flatMap(({ citations }) => citations);
  return [
    ...new Set(cited.map((each) => `${citationLabel({ ...each, condition: null })}：${citationWords(each)}`)),
  ];
}

export const stepLine = ({ step, section, summary }: Pick<TraceStep, 'step' | 'section' | 'summary'>) =>
  `${STEP_NAMES[step]}${section ? `（第 ${section} 段）` : ''}：${summary}`;

function process(trace: TraceStep[]): string[] {
  const attempts = [...new Set(trace.map(({ attempt }) => attempt))];
  return attempts.flatMap((attempt) => [
    attempts.length > 1 ? `### 第 ${attempt} 次执行` : '',
    trace
      .filter((step) => step.attempt === attempt)
      .flatMap((step) => [list([stepLine(step)]), ...step.details.map((detail) => `  - ${text(detail)}`)])
      .join('\n'),
  ]);
}

/** The findings first, for the reviewer; then the audit process, for whoever asks how they were reached. */
export function reportMarkdown(review: Review, trace: TraceStep[]): string {
  const { doubts, withdrawn, rewrite, decision, diff } = review;
  const entries = entriesOf(review);
  const machine = conclusionOf(review);
  const blocks = [
    `# 消保审查报告：${decision ? `${DECISION_NAMES[decision.verdict]}（审核人签署；系统结论：${machine}）` : machine}`,
    text(summaryOf(review, entries).join('')),
    ...chapter('问题清单', entries.map(entryLines).join('\n')),
    ...chapter('待人工核实', list(doubts.map(doubtLine))),
    ...chapter('与产品条款的核对', list(claimLines(review))),
    ...chapter('与前一稿相比', list(changeLines(review)), diff ? markedUp(diff) : ''),
    ...chapter('模型复核时撤回的发现', list(withdrawn.map(withdrawnLine))),
    ...(rewrite ? chapter('改写参考', fenced(rewrite.text), text(rewriteCaveat(rewrite))) : []),
    ...(decision ? chapter('审核人结论', facts(signOffFacts(review))) : []),
    ...chapter('审查范围', list([...checksOf(review), ...caveatsOf(review)])),
    ...chapter('所引条文', list(articles(review))),
    ...chapter('审查过程', ...process(trace)),
    ...chapter('记录', facts([...materialFacts(review), ...recordFacts(review)])),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
