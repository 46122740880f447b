import { Text } from '@mantine/core';
import { type Citation, citationLabel } from '#src/domain/finding.js';
import { t } from '../language.js';
import { Tag } from './Tag.js';

export const NotOfficial = () => <Tag>{t('摘要，非原文', 'Summary, not the official words')}</Tag>;

/** Each article opens to its words. */
export const Citations = ({ citations }: { citations: Citation[] }) =>
  citations.map((citation, index) => (
    <details key={index} className="citation">
      <summary>{citationLabel(citation)}</summary>
      <Text size="sm" className="words">
        {citation.text ?? citation.summary} {citation.text === null && <NotOfficial />}
      </Text>
    </details>
  ));
