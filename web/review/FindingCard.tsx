import { Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FindingPrecedents } from '#src/domain/precedent.js';
import { t } from '../language.js';
import { rulingName, severityName } from '../names.js';
import { Citations } from '../parts/Citations.js';
import { HouseTag } from '../parts/HouseTag.js';
import { Line } from '../parts/Line.js';
import { Notice } from '../parts/Notice.js';
import { Tag } from '../parts/Tag.js';
import { Precedents } from './Precedents.js';
import { type Item, stands } from './review.js';

export const cardId = (number: number) => `finding-${number}`;

interface Props {
  item: Item;
  active: boolean;
  /** It was not in the earlier version of the copy. */
  fresh: boolean;
  precedents: FindingPrecedents | undefined;
  onFocus: () => void;
  children: ReactNode;
}

export function FindingCard({ item, active, fresh, precedents, onFocus, children }: Props) {
  const { number, title, severity, quote, explanation, suggestion, finding, ruling } = item;
  const { citations = [], house, location, disputed, source } = finding ?? {};
  return (
    <article
      id={cardId(number)}
      className="finding"
      data-tone={stands(item) ? severity : 'plain'}
      aria-current={active}
      aria-labelledby={`${cardId(number)}-title`}
      tabIndex={-1}
      onFocus={onFocus}
    >
      <Group gap={8}>
        <span className="number">{number}</span>
        <Title order={3} id={`${cardId(number)}-title`} className="words">
          {title}
        </Title>
        <Tag tone={severity}>{severityName(severity)}</Tag>
        <HouseTag house={house} />
        {fresh && <Tag tone="doubt">{t('新出现', 'New')}</Tag>}
        {source === 'model' && <Tag>{t('模型发现', 'Found by the model')}</Tag>}
        {!finding && <Tag>{t('审核人补充', 'Added by the reviewer')}</Tag>}
        {ruling && (
          <span className="ruling">
            <Tag tone={stands(item) ? 'low' : 'plain'}>{rulingName(ruling.action)}</Tag>
          </span>
        )}
      </Group>
      <Text className="words" my={6} lineClamp={4}>
        {quote === null ? (
          <Text span inherit c="dimmed">
            {t('文案中缺少', 'Missing from the copy')}
          </Text>
        ) : (
          <q>{quote}</q>
        )}
        <Text span size="xs" c="dimmed" ml={8}>
          {location?.label}
        </Text>
      </Text>
      <Line label={t('问题', 'Why')}>{explanation}</Line>
      {suggestion && <Line label={t('建议', 'Fix')}>{suggestion}</Line>}
      {(citations.length > 0 || house?.basis) && (
        <Line label={t('依据', 'Basis')}>
          {house?.basis}
          <Citations citations={citations} />
        </Line>
      )}
      {precedents?.precedents[0] && (
        <Line label={t('参考', 'See')}>
          <Precedents {...precedents} />
        </Line>
      )}
      {ruling?.reason && <Line label={t('理由', 'Note')}>{ruling.reason}</Line>}
      {disputed && (
        <Notice tone="doubt" title={t('模型有异议，请人工判断', 'The model disputes this. You decide')}>
          {disputed}
        </Notice>
      )}
      {children}
    </article>
  );
}
