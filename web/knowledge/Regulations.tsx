import { Paper, Text } from '@mantine/core';
import type { ShelvedRegulation } from '#src/domain/knowledge.js';
import { shanghaiDate } from '#src/domain/dates.js';
import { useAll } from '../api/queries.js';
import { t } from '../language.js';
import { Loaded } from '../parts/Loaded.js';
import { type Column, Records } from '../parts/Records.js';
import { Tag } from '../parts/Tag.js';
import { Readable } from './Passages.js';

function Standing({ inForce, repealed }: ShelvedRegulation) {
  if (inForce) return <Tag tone="low">{t('现行', 'In force')}</Tag>;
  return (
    <Tag tone="medium">
      {repealed && repealed <= shanghaiDate() ? t('已废止', 'Repealed') : t('尚未施行', 'Not yet in force')}
    </Tag>
  );
}

const columns = (): Column<ShelvedRegulation>[] => [
  {
    title: t('法规', 'Regulation'),
    cell: ({ id, title, issuer, documentNumber }) => (
      <Readable title={title} note={documentNumber ?? issuer} filter={{ regulation: id }} />
    ),
  },
  { title: t('效力', 'Standing'), width: 140, cell: (regulation) => <Standing {...regulation} /> },
  {
    title: t('施行日期', 'From'),
    width: 130,
    labelled: true,
    cell: ({ effective, published }) => <span className="figure">{effective ?? published}</span>,
  },
  {
    title: t('条文', 'Text'),
    width: 140,
    cell: ({ documentId }) =>
      documentId ? (
        <Tag tone="low">{t('已导入原文', 'Official words')}</Tag>
      ) : (
        <Text span size="sm" c="dimmed">
          {t('仅有摘要', 'Summaries only')}
        </Text>
      ),
  },
];

export function Regulations() {
  return (
    <Paper>
      <Loaded query={useAll<ShelvedRegulation>('/v1/knowledge/regulations')}>
        {(rows) => <Records rows={rows} columns={columns()} empty={null} />}
      </Loaded>
    </Paper>
  );
}
