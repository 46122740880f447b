import { Code, Paper, Text } from '@mantine/core';
import { IconSearchOff } from '@tabler/icons-react';
import type { AuditEntry } from '#src/domain/audit.js';
import { usePages } from '../api/queries.js';
import { t } from '../language.js';
import { DateInput } from '../parts/DateInput.js';
import { Empty } from '../parts/Empty.js';
import { useFields } from '../parts/fields.js';
import { type Column, PagedRecords } from '../parts/Records.js';
import { SearchBox } from '../parts/SearchBox.js';
import { Time } from '../parts/Time.js';

const detailsOf = ({ details }: AuditEntry) =>
  Object.entries(details)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(' · ');

const columns = (): Column<AuditEntry>[] => [
  { title: t('时间', 'When'), width: 150, cell: ({ at }) => <Time at={at} /> },
  { title: t('操作人', 'Who'), width: 120, cell: ({ actor }) => actor ?? '—' },
  { title: t('操作', 'Action'), width: 200, cell: ({ action }) => <Code>{action}</Code> },
  {
    title: t('对象', 'On what'),
    cell: (entry) => (
      <>
        {entry.subject}
        <Text size="xs" c="dimmed">
          {detailsOf(entry)}
        </Text>
      </>
    ),
  },
  { title: t('来源地址', 'From'), width: 140, cell: ({ address }) => address },
];

export function Audit() {
  const { values, field, set } = useFields({ actor: '', action: '', since: '', until: '' });
  return (
    <Paper>
      <div className="filters" role="search">
        <SearchBox label={t('操作人', 'Who')} value={values.actor} onSearch={(actor) => set({ actor })} />
        <SearchBox
          label={t('操作', 'Action')}
          placeholder="decision.signed"
          value={values.action}
          onSearch={(action) => set({ action })}
        />
        <DateInput label={t('起始日期', 'From')} {...field('since')} />
        <DateInput label={t('截止日期', 'To')} {...field('until')} />
      </div>
      <PagedRecords
        pages={usePages<AuditEntry>('/v1/audit', values)}
        columns={columns()}
        empty={<Empty icon={IconSearchOff} title={t('没有符合条件的记录', 'Nothing matches')} />}
      />
    </Paper>
  );
}
