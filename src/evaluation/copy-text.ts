import type { CopyMeasures, CopyScore, Share } from './copy.js';

const MEASURE_NAMES: Record<keyof CopyMeasures, string> = {
  recall: 'Recall',
  falseAlarms: 'False alarms',
  phraseRecall: 'Phrase recall',
  phrasePrecision: 'Phrase precision',
  category: 'Category',
  notices: 'Notices',
};

export const shareText = ({ count, of, rate }: Share) =>
  rate === null ? '-' : `${(rate * 100).toFixed(1)}% (${count}/${of})`;

function columns(rows: string[][]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => width(column)) ?? [];
  return rows
    .map((row) =>
      row
        .map((cell, i) => cell.padEnd(widths[i] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

function breakdown<K extends keyof CopyMeasures>(
  title: string,
  groups: Record<string, Record<K, Share>>,
  keys: K[],
) {
  const rows = Object.entries(groups).map(([name, group]) => [
    name,
    ...keys.map((key) => shareText(group[key])),
  ]);
  return rows.length > 0 ? [columns([[title, ...keys.map((key) => MEASURE_NAMES[key])], ...rows])] : [];
}

/** The score as plain text: the totals, then by kind and by category, then every miss. */
export function copyScoreText(score: CopyScore): string {
  const keys = Object.keys(MEASURE_NAMES) as (keyof CopyMeasures)[];
  const misses = score.misses.map(
    ({ id, kind, fault, detail }) => `${id}  ${kind}  ${fault}: ${detail.replace(/\s+/g, ' ')}`,
  );
  return [
    columns([
      ['Cases', String(score.cases)],
      ...keys.map((key) => [MEASURE_NAMES[key], shareText(score[key])]),
    ]),
    ...breakdown('Kind', score.byKind, ['recall', 'falseAlarms', 'phraseRecall', 'notices']),
    ...breakdown('Category', score.byCategory, ['phraseRecall', 'phrasePrecision', 'category']),
    ...(misses.length > 0 ? [['Misses', ...misses].join('\n')] : []),
  ].join('\n\n');
}
