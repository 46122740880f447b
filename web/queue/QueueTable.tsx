import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Severity } from '#src/domain/category.js';
import type { QueueItem } from '#src/domain/queue.js';
import { hasEnded } from '#src/domain/review.js';
import { Product } from '#src/domain/scope.js';
import type { Fields } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { count, t } from '../language.js';
import { categoryName, causeName, decisionName, productName, severityName } from '../names.js';
import { Conclusion, VERDICT_TONES } from '../parts/Conclusion.js';
import { type Column, PagedRecords } from '../parts/Records.js';
import { RowLink } from '../parts/RowLink.js';
import { Tag } from '../parts/Tag.js';
import { Time } from '../parts/Time.js';

function Piece({ item: { id, ref, fileName, preview, product, categories, error } }: { item: QueueItem }) {
  const kind = Product.safeParse(product).data;
  const note = [
    ref !== fileName && ref,
    kind && productName(kind),
    error ? causeName(error.code) : categories.map(categoryName).join(t('、', ', ')),
  ];
  return (
    <RowLink href={`/reviews/${id}`} note={note.filter(Boolean).join(' · ')}>
      {fileName ?? (preview.trim() || t('（无文字）', '(no text)'))}
    </RowLink>
  );
}

const Counts = ({ findings }: Pick<QueueItem, 'findings'>) => (
  <Group gap={10} wrap="nowrap">
    {Severity.options.map(
      (severity) =>
        findings[severity] > 0 && (
          <span
            key={severity}
            className="dot"
            data-tone={severity}
            role="img"
            title={severityName(severity)}
            aria-label={`${severityName(severity)} ${findings[severity]}`}
          >
            {count(findings[severity])}
          </span>
        ),
    )}
  </Group>
);

const columns = (): Column<QueueItem>[] => [
  { title: t('文案', 'Copy'), cell: (item) => <Piece item={item} /> },
  { title: t('系统结论', "Machine's advice"), width: 190, cell: (item) => <Conclusion review={item} /> },
  { title: t('问题', 'Findings'), width: 130, cell: (item) => <Counts {...item} /> },
  {
    title: t('审核结论', 'Decision'),
    width: 170,
    cell: ({ decision }) =>
      decision ? (
        <Group gap={6}>
          <Tag tone={VERDICT_TONES[decision.verdict]}>{decisionName(decision.verdict)}</Tag>
          <Text size="xs" c="dimmed">
            {decision.reviewer}
          </Text>
        </Group>
      ) : (
        <Text size="sm" c="dimmed">
          {t('待签署', 'Unsigned')}
        </Text>
      ),
  },
  {
    title: t('送审', 'Submitted'),
    width: 140,
    cell: ({ submitter, createdAt }) => (
      <Group gap="0 8px">
        {submitter}
        <Text size="xs" c="dimmed">
          <Time at={createdAt} />
        </Text>
      </Group>
    ),
  },
];

/** `live` says that rows may yet arrive, as in a batch that is running. */
export function QueueTable({ filter, live, empty }: { filter: Fields; live?: boolean; empty: ReactNode }) {
  const pages = usePages<QueueItem>('/v1/queue', filter, {
    refetchInterval: ({ state }) =>
      live || state.data?.items.some(({ status }) => !hasEnded(status)) ? 2000 : 30_000,
  });
  return <PagedRecords pages={pages} columns={columns()} empty={empty} />;
}
