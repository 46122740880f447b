import { Anchor, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { CHANGE_NAMES } from '#src/domain/changes.js';
import { CLAIM_STATUS_NAMES } from '#src/domain/product.js';
import type { Review } from '#src/domain/review.js';
import { t } from '../language.js';
import { names } from '../names.js';
import { Fold } from '../parts/Fold.js';
import { Notice } from '../parts/Notice.js';
import { Tag } from '../parts/Tag.js';

// What a review says beside its findings.

interface Props {
  review: Review;
}

const Remark = ({
  tag,
  quote,
  children,
}: {
  tag?: ReactNode;
  quote?: string | null;
  children?: ReactNode;
}) => (
  <Text size="sm" className="words">
    {tag} {quote && <b>“{quote}” </b>}
    {children}
  </Text>
);

/** A disputed finding says so on its own card. */
export function Doubts({ review }: Props) {
  const doubts = review.doubts.filter(({ code }) => code !== 'disputed_finding');
  if (doubts.length === 0) return null;
  return (
    <Notice tone="doubt" title={t(`${doubts.length} 项需人工核实`, `${doubts.length} for a person to check`)}>
      {doubts.map(({ quote, detail, passages = [] }, index) => (
        <div key={index}>
          <Remark quote={quote}>{detail}</Remark>
          {passages.map(({ id, title, text }) => (
            <details key={id} className="citation">
              <summary>{title}</summary>
              <Remark>{text}</Remark>
            </details>
          ))}
        </div>
      ))}
    </Notice>
  );
}

const changeName = names(CHANGE_NAMES, { fixed: 'Fixed', remaining: 'Remaining', added: 'New' });

export function Changes({ review: { changes, revisionOf } }: Props) {
  if (!changes) return null;
  const note = changeName.options().map(({ value, label }) => `${label} ${changes[value].length}`);
  return (
    <Fold
      title={t('较前一稿', 'Since the last version')}
      note={note.join(' · ')}
      open={changes.fixed.length <= 5}
    >
      <Stack gap={6}>
        {changes.fixed.map(({ id, quote, title }) => (
          <Remark key={id} tag={<Tag tone="good">{changeName('fixed')}</Tag>} quote={quote}>
            {title}
          </Remark>
        ))}
        <Group>
          <Anchor component={Link} href={`/reviews/${revisionOf ?? ''}`} size="sm">
            {t('查看前一稿', 'Open the last version')}
          </Anchor>
        </Group>
      </Stack>
    </Fold>
  );
}

const claimName = names(CLAIM_STATUS_NAMES, {
  unchecked: 'To check against the terms',
  confirmed: 'Agrees with the terms',
  contradicted: 'Contradicts the terms',
});
const CLAIM_TONES = { unchecked: 'medium', confirmed: 'good', contradicted: 'high' } as const;

export function Claims({ review: { claims, registeredProduct } }: Props) {
  if (claims.length === 0) return null;
  return (
    <Fold
      title={t('条款核对', 'Against the terms')}
      note={registeredProduct?.name ?? t('未指定产品', 'No product was named')}
      open={claims.length <= 20}
    >
      <Stack gap={6}>
        {claims.map(({ quote, status, terms }, index) => (
          <Remark key={index} tag={<Tag tone={CLAIM_TONES[status]}>{claimName(status)}</Tag>} quote={quote}>
            {terms}
          </Remark>
        ))}
      </Stack>
    </Fold>
  );
}

export function Withdrawn({ review: { withdrawn } }: Props) {
  if (withdrawn.length === 0) return null;
  return (
    <Fold
      title={t('模型提出后又撤回的问题', 'Raised and withdrawn by the model')}
      note={String(withdrawn.length)}
    >
      <Stack gap={6}>
        {withdrawn.map(({ quote, title, reason }, index) => (
          <Remark key={index} quote={quote}>
            {title}：{reason}
          </Remark>
        ))}
      </Stack>
    </Fold>
  );
}
