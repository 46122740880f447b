import { CATEGORY_NAMES, SEVERITY_NAMES } from '../domain/category.js';
import { DECISION_NAMES } from '../domain/decision.js';
import { conclusionOf, type Review } from '../domain/review.js';
import { quoteOf, standingOf, type Entry } from './entries.js';
import { beijingTime, doubtLine, failureOf, withdrawnLine } from './wording.js';

/** A review, and the cells of the row that it came from. An item that came from no list has none. */
export interface LedgerRow {
  review: Review;
  cells: readonly string[];
}

export type Value = string | number;

/** `width` is in Latin characters. */
export interface Column<Source extends unknown[]> {
  heading: string;
  width: number;
  value: (...source: Source) => Value;
}

type LedgerColumn = Column<[row: LedgerRow, entries: Entry[]]>;

const numbered = (entries: Entry[], words: (entry: Entry) => string) =>
  entries.flatMap((entry) => (words(entry) ? [`${entry.number}. ${words(entry)}`] : [])).join('\n');

function findingLine({ severity, quote, title, remarks }: Entry): string {
  const remarked = remarks.length > 0 ? `（${remarks.join('；')}）` : '';
  return `【${SEVERITY_NAMES[severity]}】${quote === null ? '' : `“${quote}”`}${title}${remarked}`;
}

const remarksOn = (review: Review) =>
  [
    failureOf(review),
    ...review.doubts.map(doubtLine),
    ...review.withdrawn.map((finding) => `模型已撤回：${withdrawnLine(finding)}`),
  ]
    .filter(Boolean)
    .join('\n');

export const CONCLUSION: LedgerColumn = {
  heading: '系统结论',
  width: 16,
  value: ({ review }) => conclusionOf(review),
};

const MATERIAL: LedgerColumn[] = [
  { heading: '物料编号', width: 14, value: ({ review }) => review.ref ?? '' },
  { heading: '文件', width: 20, value: ({ review }) => review.file?.name ?? '' },
  { heading: '文案内容', width: 40, value: ({ review }) => review.text },
];

const RESULTS: LedgerColumn[] = [
  CONCLUSION,
  // A blank, not a zero, where nothing was concluded.
  {
    heading: '问题数',
    width: 9,
    value: ({ review }, entries) => standingOf(entries).length || (review.verdict ? 0 : ''),
  },
  { heading: '问题', width: 36, value: (_, entries) => numbered(entries, findingLine) },
  {
    heading: '依据',
    width: 40,
    value: (_, entries) => [...new Set(standingOf(entries).flatMap(({ grounds }) => grounds))].join('\n'),
  },
  {
    heading: '修改建议',
    width: 40,
    value: (_, entries) => numbered(standingOf(entries), (entry) => entry.suggestion),
  },
  { heading: '待核实与说明', width: 24, value: ({ review }) => remarksOn(review) },
  {
    heading: '审核结论',
    width: 12,
    value: ({ review: { decision } }) => (decision ? DECISION_NAMES[decision.verdict] : ''),
  },
  { heading: '审核意见', width: 20, value: ({ review }) => review.decision?.opinion ?? '' },
  { heading: '审核人', width: 10, value: ({ review }) => review.decision?.reviewer ?? '' },
  {
    heading: '签署时间',
    width: 17,
    value: ({ review: { decision } }) => (decision ? beijingTime(decision.signedAt) : ''),
  },
  { heading: '系统编号', width: 20, value: ({ review }) => review.id },
];

/** The user's columns, or the material where there are none, and then the results. */
export function ledgerColumns(own: readonly string[]): LedgerColumn[] {
  if (own.length === 0) return [...MATERIAL, ...RESULTS];
  const theirs = own.map((heading, index): LedgerColumn => ({
    heading,
    width: 0,
    // A file sent along with a list has no row in it, and goes by its name.
    value: ({ review, cells }) =>
      cells[index] ?? (index === 0 ? (review.file?.name ?? review.ref ?? '') : ''),
  }));
  for (const column of RESULTS) {
    const taken = own.includes(column.heading);
    theirs.push(taken ? { ...column, heading: `${column.heading}（本次）` } : column);
  }
  return theirs;
}

export const ENTRY_COLUMNS: Column<[entry: Entry, review: Review, ledgerRow: number]>[] = [
  { heading: '台账行号', width: 10, value: (_entry, _review, ledgerRow) => ledgerRow },
  { heading: '物料编号', width: 14, value: (_, { ref, file }) => ref ?? file?.name ?? '' },
  { heading: '序号', width: 7, value: ({ number }) => number },
  { heading: '风险', width: 7, value: ({ severity }) => SEVERITY_NAMES[severity] },
  { heading: '类别', width: 16, value: ({ category }) => CATEGORY_NAMES[category] },
  { heading: '问题表述', width: 22, value: (entry) => entry.quote ?? quoteOf(entry) },
  { heading: '位置', width: 12, value: ({ place }) => place },
  { heading: '问题', width: 40, value: ({ title, explanation }) => `${title}：${explanation}` },
  { heading: '依据', width: 40, value: ({ grounds }) => grounds.join('\n') },
  { heading: '修改建议', width: 40, value: ({ suggestion }) => suggestion },
  { heading: '来源', width: 9, value: ({ source }) => source },
  { heading: '异议与处理', width: 28, value: ({ remarks }) => remarks.join('\n') },
];
