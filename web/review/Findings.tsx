import { Paper, VisuallyHidden } from '@mantine/core';
import { IconFileSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { FindingPrecedents } from '#src/domain/precedent.js';
import { hasEnded, type Review } from '#src/domain/review.js';
import { type List, useGet } from '../api/queries.js';
import { t } from '../language.js';
import { Empty } from '../parts/Empty.js';
import { Loading } from '../parts/Loaded.js';
import { Notice } from '../parts/Notice.js';
import { Pager } from '../parts/Records.js';
import { FindingCard } from './FindingCard.js';
import { type Item, reviewPath } from './review.js';

const PAGE_SIZE = 20;

function NoFindings({ review: { status, verdict, meaningChecked } }: { review: Review }) {
  if (!hasEnded(status)) return <Loading />;
  if (verdict !== 'pass')
    return (
      <Empty
        icon={IconFileSearch}
        title={t('没有列出问题，但不能视为通过', 'Nothing is listed, and it is not a pass')}
        hint={t('请通读文案。', 'Read the copy yourself.')}
      />
    );
  return meaningChecked ? (
    <Empty icon={IconFileSearch} title={t('未发现问题', 'Nothing was found')} />
  ) : (
    <Empty
      icon={IconFileSearch}
      title={t('未命中任何规则', 'No rule was hit')}
      hint={t(
        '语义未经模型审查：规则库之外的暗示和误导可能未被发现。',
        'No model has read it, so what it implies may have been missed.',
      )}
    />
  );
}

interface Props {
  review: Review;
  items: Item[];
  active: number;
  onFocus: (number: number) => void;
  onPick: (number: number) => void;
  actions: (item: Item) => ReactNode;
}

/** The page of findings that holds the active one. */
export function Findings({ review, items, active, onFocus, onPick, actions }: Props) {
  const precedents = useGet<List<FindingPrecedents>>(`${reviewPath(review.id)}/precedents`, {
    enabled: hasEnded(review.status) && review.findings.length > 0,
  });
  const fresh = new Set(review.changes?.added.map(({ id }) => id));
  const page = Math.floor((active - 1) / PAGE_SIZE);
  const first = page * PAGE_SIZE;

  if (items.length === 0)
    return (
      <Paper>
        <NoFindings review={review} />
      </Paper>
    );
  return (
    <section className="findings" aria-label={t('问题', 'Findings')}>
      <VisuallyHidden component="h2">{t('问题', 'Findings')}</VisuallyHidden>
      {items.slice(first, first + PAGE_SIZE).map((item) => (
        <FindingCard
          key={item.number}
          item={item}
          active={item.number === active}
          fresh={fresh.has(item.finding?.id ?? '')}
          precedents={precedents.data?.items.find(({ findingId }) => findingId === item.finding?.id)}
          onFocus={() => onFocus(item.number)}
        >
          {actions(item)}
        </FindingCard>
      ))}
      <Pager
        number={page + 1}
        back={page > 0 ? () => onPick(first - PAGE_SIZE + 1) : undefined}
        forward={first + PAGE_SIZE < items.length ? () => onPick(first + PAGE_SIZE + 1) : undefined}
      />
      {precedents.isError && <Notice>{t('未能加载先例。', 'Precedents could not be loaded.')}</Notice>}
    </section>
  );
}
