import { Text } from '@mantine/core';
import { IconTable } from '@tabler/icons-react';
import type { RecordTable } from '#src/domain/knowledge.js';
import { formOf, post, send } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { count, t } from '../language.js';
import { Confirm } from '../parts/Confirm.js';
import { Empty } from '../parts/Empty.js';
import { Opener } from '../parts/Opener.js';
import { Panel } from '../parts/Page.js';
import { type Column, PagedRecords } from '../parts/Records.js';
import { Time } from '../parts/Time.js';
import { UploadDialog } from '../parts/UploadDialog.js';

const RECORDS = '/v1/records';

const columns = (): Column<RecordTable>[] => [
  {
    title: t('表格', 'Table'),
    cell: ({ name, columns: headings, unknownUsernames }) => (
      <>
        <b>{name}</b>
        <Text size="xs" c="dimmed">
          {headings.join(' · ')}
        </Text>
        {unknownUsernames.length > 0 && (
          <Text size="xs" c="red">
            {t('上传时不存在的用户：', 'No such users when uploaded: ') + unknownUsernames.join(', ')}
          </Text>
        )}
      </>
    ),
  },
  { title: t('行数', 'Rows'), width: 100, labelled: true, cell: ({ rows }) => count(rows) },
  { title: t('上传时间', 'Uploaded'), width: 160, cell: ({ uploadedAt }) => <Time at={uploadedAt} /> },
  {
    title: t('操作', 'Actions'),
    width: 110,
    cell: ({ id, name }) => (
      <Confirm
        action={t('删除', 'Delete')}
        warning={t(`删除“${name}”？`, `Delete "${name}"?`)}
        changes={RECORDS}
        change={() => send('DELETE', `${RECORDS}/${id}`)}
      />
    ),
  },
];

export function RecordTables() {
  return (
    <Panel
      title={t('供问答查询的个人记录', 'Personal records for questions')}
      actions={
        <Opener size="xs" label={t('上传表格', 'Upload a table')}>
          {(close) => (
            <UploadDialog
              title={t('上传表格', 'Upload a table')}
              hint={t('Excel 或 CSV，须有 username 列', 'Excel or CSV, with a username column')}
              changes={RECORDS}
              upload={(files) => post(RECORDS, formOf(files))}
              onClose={close}
            />
          )}
        </Opener>
      }
    >
      <PagedRecords
        pages={usePages<RecordTable>(RECORDS)}
        columns={columns()}
        empty={
          <Empty
            icon={IconTable}
            title={t('还没有表格', 'No tables yet')}
            hint={t(
              '例如培训记录。每位用户在问答中只能查到自己的行。',
              'Training records, say. Each user can ask only about her own rows.',
            )}
          />
        }
      />
    </Panel>
  );
}
