import { CATEGORY_NAMES, type Severity } from '../domain/category.js';
import { RULING_NAMES, type AddedFinding, type Ruling } from '../domain/decision.js';
import { citationLabel, citationWords, type Citation, type Finding, groundsOf } from '../domain/finding.js';
import type { Review } from '../domain/review.js';

/** A finding as paperwork shows it: numbered, and with whatever the reviewer made of it. */
export interface Entry extends AddedFinding {
  number: number;
  title: string;
  place: string;
  citations: Citation[];
  grounds: string[];
  source: string;
  remarks: string[];
  dismissed: boolean;
}

const SOURCE_NAMES = { rule: '规则', model: '模型' } as const;

function ruled(finding: Finding, ruling: Ruling | undefined): Omit<Entry, 'number'> {
  const remarks = finding.disputed === null ? [] : [`模型有异议：${finding.disputed}`];
  if (ruling)
    remarks.push(`审核人${RULING_NAMES[ruling.action]}${ruling.reason ? `：${ruling.reason}` : ''}`);
  return {
    ...finding,
    explanation: ruling?.explanation ?? finding.explanation,
    suggestion: ruling?.suggestion ?? finding.suggestion,
    grounds: groundsOf(finding),
    place: finding.location?.label ?? '',
    source: SOURCE_NAMES[finding.source],
    remarks,
    dismissed: ruling?.action === 'dismissed',
  };
}

/** The machine's findings, then the reviewer's own. */
export function entriesOf({ findings, decision }: Pick<Review, 'findings' | 'decision'>): Entry[] {
  const rulings = new Map(decision?.rulings.map((ruling) => [ruling.findingId, ruling]));
  const added = (decision?.added ?? []).map((finding) => ({
    ...finding,
    title: CATEGORY_NAMES[finding.category],
    place: '',
    citations: [],
    grounds: [],
    source: '审核人',
    remarks: ['审核人补充'],
    dismissed: false,
  }));
  return [...findings.map((finding) => ruled(finding, rulings.get(finding.id))), ...added].map(
    (entry, index) => ({ ...entry, number: index + 1 }),
  );
}

/** Those that the reviewer has not dismissed. */
export const standingOf = (entries: Entry[]) => entries.filter(({ dismissed }) => !dismissed);

export const quoteOf = ({ quote }: Pick<Finding, 'quote'>) =>
  quote === null ? '（文案中缺少）' : `“${quote}”`;

/** Each article that the entries cite, once, with its words. */
export function authoritiesOf(entries: Entry[]): [label: string, words: string][] {
  const citations = entries.flatMap((entry) => entry.citations);
  return [...new Map(citations.map((citation) => [citationLabel(citation), citationWords(citation)]))];
}

/** A stretch of copy that the same entries cover. `severity` is the gravest of those that stand. */
export interface Stretch {
  text: string;
  severity: Severity | null;
  opens: Entry[];
  closes: Entry[];
}

const GRAVEST_FIRST: Severity[] = ['high', 'medium', 'low'];

/** The copy, cut wherever a quote starts or ends. Quotes may overlap. */
export function stretchesOf(text: string, entries: Entry[]): Stretch[] {
  const cuts = new Map<number, { opens: Entry[]; closes: Entry[] }>();
  const cut = (offset: number) => {
    const found = cuts.get(offset) ?? { opens: [], closes: [] };
    cuts.set(offset, found);
    return found;
  };
  cut(0);
  cut(text.length);
  for (const entry of entries) {
    if (entry.start === null || entry.end === null || entry.start >= entry.end) continue;
    cut(entry.start).opens.push(entry);
    cut(entry.end).closes.push(entry);
  }

  const standing = { high: 0, medium: 0, low: 0 };
  const offsets = [...cuts.keys()].sort((a, b) => a - b);
  return offsets.slice(1).map((end, index) => {
    const start = offsets[index] ?? 0;
    const { opens, closes: closed } = cut(start);
    for (const { severity, dismissed } of opens) if (!dismissed) standing[severity]++;
    for (const { severity, dismissed } of closed) if (!dismissed) standing[severity]--;
    const severity = GRAVEST_FIRST.find((each) => standing[each] > 0) ?? null;
    return { text: text.slice(start, end), severity, opens, closes: cut(end).closes };
  });
}
