import { Paper, SimpleGrid, Text, TextInput } from '@mantine/core';
import { IconStack2, IconUpload } from '@tabler/icons-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import type { Batch } from '#src/domain/batch.js';
import { formOf, post } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { Choices, type Chosen } from '../compose/Choices.js';
import { t } from '../language.js';
import { depthName, statusName } from '../names.js';
import { Empty } from '../parts/Empty.js';
import { useFields } from '../parts/fields.js';
import { Opener } from '../parts/Opener.js';
import { Page } from '../parts/Page.js';
import { type Column, PagedRecords } from '../parts/Records.js';
import { RowLink } from '../parts/RowLink.js';
import { Time } from '../parts/Time.js';
import { UploadDialog } from '../parts/UploadDialog.js';
import { endedOf, ProgressBar, whileRunning } from './Progress.js';

export const batchName = ({ name }: Batch) => name ?? t('未命名批次', 'Unnamed batch');

function NewBatch({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const [chosen, setChosen] = useState<Chosen>({});
  const { values, field } = useFields({ name: '', textColumn: '', sheet: '' });
  return (
    <UploadDialog
      multiple
      title={t('上传清单或文件', 'Upload a list or files')}
      hint={t(
        'Excel、CSV 清单每行一条文案；也可一次拖入多个文档',
        'An Excel or CSV list with one piece a row, or several documents',
      )}
      changes="/v1/batches"
      upload={(files) => post<Batch>('/v1/batches', formOf(files, { ...chosen, ...values }))}
      onDone={({ id }) => navigate(`/batches/${id}`)}
      onClose={onClose}
    >
      <TextInput
        label={t('批次名称', 'Name')}
        placeholder={t('默认为文件名', "The file's name")}
        {...field('name')}
      />
      <SimpleGrid cols={2} spacing="sm">
        <TextInput
          label={t('文案所在列', 'Column of the copy')}
          placeholder={t('自动识别', 'Detect')}
          {...field('textColumn')}
        />
        <TextInput label={t('工作表', 'Sheet')} placeholder={t('自动识别', 'Detect')} {...field('sheet')} />
      </SimpleGrid>
      <Choices chosen={chosen} onChange={setChosen} />
    </UploadDialog>
  );
}

const columns = (): Column<Batch>[] => [
  {
    title: t('批次', 'Batch'),
    cell: (batch) => (
      <RowLink href={`/batches/${batch.id}`} note={`${batch.submitter} · ${depthName(batch.depth)}`}>
        {batchName(batch)}
      </RowLink>
    ),
  },
  {
    title: t('进度', 'Progress'),
    width: 300,
    cell: (batch) => (
      <>
        <Text size="xs" mb={4} miw={160}>
          {statusName(batch.status)} {endedOf(batch)}
          {batch.counts.failed > 0 &&
            t(` · ${batch.counts.failed} 件失败`, ` · ${batch.counts.failed} failed`)}
        </Text>
        <ProgressBar batch={batch} />
      </>
    ),
  },
  { title: t('提交时间', 'Submitted'), width: 160, cell: ({ createdAt }) => <Time at={createdAt} /> },
];

export function BatchesPage() {
  const pages = usePages<Batch>(
    '/v1/batches',
    {},
    { refetchInterval: ({ state }) => whileRunning(state.data?.items) },
  );
  return (
    <Page
      title={t('批量审查', 'Batches')}
      actions={
        <Opener label={t('上传清单', 'Upload a list')} leftSection={<IconUpload size={16} />}>
          {(close) => <NewBatch onClose={close} />}
        </Opener>
      }
    >
      <Paper>
        <PagedRecords
          pages={pages}
          columns={columns()}
          empty={
            <Empty
              icon={IconStack2}
              title={t('还没有批次', 'No batches yet')}
              hint={t(
                '上传 Excel 或 CSV 清单，逐行审查后下载台账。',
                'Upload an Excel or CSV list, have each row reviewed, and download the ledger.',
              )}
            />
          }
        />
      </Paper>
    </Page>
  );
}
