import { Group, Stack, Text } from '@mantine/core';
import type { Batch } from '#src/domain/batch.js';
import { hasEnded } from '#src/domain/review.js';
import { Verdict } from '#src/domain/verdict.js';
import { count, t } from '../language.js';
import { statusName, verdictGroupName } from '../names.js';
import { conclusionName, toneOf } from '../parts/Conclusion.js';
import type { Tone } from '../parts/Tag.js';

/** Fetches a batch, or a list of them, again for as long as any is running. */
export const whileRunning = (batches: Pick<Batch, 'status'>[] | undefined) =>
  batches?.some(({ status }) => !hasEnded(status)) ? 1000 : false;

export const endedOf = ({ counts: { total, queued, running } }: Batch) =>
  `${count(total - queued - running)} / ${count(total)}`;

/** The items that have ended, by how. */
function sharesOf({ verdicts, counts, depth }: Batch): [label: string, tone: Tone, items: number][] {
  const concluded = Verdict.options.map((verdict): [string, Tone, number] => {
    const review = { status: 'completed', verdict, meaningChecked: depth !== 'rules' } as const;
    return [
      review.meaningChecked ? verdictGroupName(verdict) : conclusionName(review),
      toneOf(review),
      verdicts[verdict],
    ];
  });
  const unconcluded = (['failed', 'refused', 'cancelled'] as const).map((status): [string, Tone, number] => [
    statusName(status) + t('（无结论）', ' (no verdict)'),
    'void',
    counts[status],
  ]);
  return [...concluded, ...unconcluded].filter(([, , items]) => items > 0);
}

export function ProgressBar({ batch }: { batch: Batch }) {
  const shares = sharesOf(batch);
  return (
    <div
      className="bar"
      role="img"
      aria-label={[endedOf(batch), ...shares.map(([label, , items]) => `${label} ${items}`)].join(', ')}
    >
      {shares.map(([label, tone, items]) => (
        <span key={label} data-tone={tone} style={{ width: `${(100 * items) / batch.counts.total}%` }} />
      ))}
    </div>
  );
}

export const Progress = ({ batch }: { batch: Batch }) => (
  <Stack p="md" gap="sm">
    <Group align="baseline" gap="sm">
      <Text fz={28} fw={600} lh={1.2} className="figure">
        {endedOf(batch)}
      </Text>
      <Text size="sm" c="dimmed" role="status">
        {statusName(batch.status)}
      </Text>
    </Group>
    <ProgressBar batch={batch} />
    <Stack gap={6}>
      {sharesOf(batch).map(([label, tone, items]) => (
        <Group key={label} justify="space-between" fz="sm">
          <span className="dot" data-tone={tone}>
            {label}
          </span>
          <b className="figure">{count(items)}</b>
        </Group>
      ))}
    </Stack>
  </Stack>
);
