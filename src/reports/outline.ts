import { SEVERITY_NAMES } from '../domain/category.js';
import { DECISION_NAMES } from '../domain/decision.js';
import { conclusionOf, type Review } from '../domain/review.js';
import { authoritiesOf, entriesOf, quoteOf, stretchesOf, type Entry, type Stretch } from './entries.js';
import {
  caveatsOf,
  changeLines,
  claimLines,
  doubtLine,
  inkOf,
  materialFacts,
  recordFacts,
  rewriteCaveat,
  signOffFacts,
  summaryOf,
  withdrawnLine,
  type Fact,
} from './wording.js';

export const TITLE = '消保审查意见书';

export type Block =
  | { kind: 'conclusion'; text: string; ink: string }
  | { kind: 'text' | 'note'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'facts'; facts: Fact[]; across: 1 | 2 }
  | { kind: 'copy'; stretches: Stretch[] }
  | { kind: 'findings'; entries: Entry[] };

export interface Chapter {
  heading: string;
  blocks: Block[];
}

/** The table of findings. Widths are percentages; a cell's first line is the one to stress, if any is. */
export const FINDING_COLUMNS: {
  heading: string;
  width: number;
  stressed?: true;
  lines: (entry: Entry) => string[];
}[] = [
  { heading: '序号', width: 7, lines: ({ number }) => [String(number)] },
  { heading: '风险', width: 7, lines: ({ severity }) => [SEVERITY_NAMES[severity]] },
  { heading: '原文', width: 15, stressed: true, lines: (entry) => [quoteOf(entry), entry.place] },
  {
    heading: '问题',
    width: 24,
    stressed: true,
    lines: (entry) => [entry.title, entry.explanation, ...entry.remarks],
  },
  {
    heading: '依据',
    width: 28,
    lines: ({ grounds }) => (grounds.length ? grounds : ['—']),
  },
  { heading: '修改建议', width: 19, lines: ({ suggestion }) => [suggestion] },
];

const NUMERALS = '一 二 三 四 五 六 七 八 九 十 十一 十二'.split(' ');

/** What an opinion says, in order. The Word and HTML forms differ only in how they set it. */
export function outlineOf(review: Review): Chapter[] {
  const entries = entriesOf(review);
  const { decision, rewrite } = review;
  const list = (items: string[]): Block[] => (items.length > 0 ? [{ kind: 'list', items }] : []);
  const copy = (text: string, marked: Entry[]): Block[] =>
    text.trim() ? [{ kind: 'copy', stretches: stretchesOf(text, marked) }] : [];

  const conclusion: Block[] = [
    { kind: 'conclusion', text: `系统结论：${conclusionOf(review)}`, ink: inkOf(review) },
  ];
  if (decision) {
    const ink = inkOf({ ...review, verdict: decision.verdict, meaningChecked: true });
    conclusion.unshift({ kind: 'conclusion', text: `审核结论：${DECISION_NAMES[decision.verdict]}`, ink });
  }
  conclusion.push(
    ...summaryOf(review, entries).map((text): Block => ({ kind: 'text', text })),
    ...caveatsOf(review).map((text): Block => ({ kind: 'note', text })),
  );

  const chapters: [string, Block[]][] = [
    ['送审材料', [{ kind: 'facts', facts: materialFacts(review), across: 2 }]],
    ['审查结论', conclusion],
    ['送审文案', copy(review.text, entries)],
    ['问题清单', entries.length > 0 ? [{ kind: 'findings', entries }] : []],
    ['需人工核实的事项', list(review.doubts.map(doubtLine))],
    ['与产品条款的核对', list(claimLines(review))],
    ['与前一稿相比', list(changeLines(review))],
    ['模型提出后撤回的问题', list(review.withdrawn.map(withdrawnLine))],
    [
      '修改参考稿',
      rewrite ? [...copy(rewrite.text, []), { kind: 'note', text: rewriteCaveat(rewrite) }] : [],
    ],
    ['所引条文', list(authoritiesOf(entries).map(([label, words]) => `${label}：${words}`))],
    ['审查记录', [{ kind: 'facts', facts: recordFacts(review), across: 1 }]],
    ['审核签署', [{ kind: 'facts', facts: signOffFacts(review), across: 1 }]],
  ];
  return chapters
    .filter(([, blocks]) => blocks.length > 0)
    .map(([heading, blocks], index) => ({ heading: `${NUMERALS[index] ?? ''}、${heading}`, blocks }));
}

/** Facts as the rows of a table, with so many to a row. */
export const factRows = (facts: Fact[], across: number) =>
  Array.from({ length: Math.ceil(facts.length / across) }, (_, row) =>
    facts.slice(row * across, (row + 1) * across),
  );
