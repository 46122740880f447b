import { Button, Paper, SimpleGrid, Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { Batch } from '#src/domain/batch.js';
import { hasEnded } from '#src/domain/review.js';
import { beijingTime } from '#src/reports/wording.js';
import { post } from '../api/client.js';
import { useChange, useGet } from '../api/queries.js';
import { count, t } from '../language.js';
import { causeName, depthName } from '../names.js';
import { Confirm } from '../parts/Confirm.js';
import { Download, DownloadItem, OutsideItem } from '../parts/links.js';
import { Loaded } from '../parts/Loaded.js';
import { More } from '../parts/More.js';
import { Notice } from '../parts/Notice.js';
import { Outage } from '../parts/Outage.js';
import { Page, Panel } from '../parts/Page.js';
import { announce, announceProblem } from '../parts/Problem.js';
import { Filters, NoMatch, useFilters } from '../queue/Filters.js';
import { QueueTable } from '../queue/QueueTable.js';
import { batchName } from './BatchesPage.js';
import { CategoryChart } from './CategoryChart.js';
import { Progress, whileRunning } from './Progress.js';

function Actions({ batch: { id, status, counts, workflowUrl } }: { batch: Batch }) {
  const path = `/v1/batches/${id}`;
  const replay = useChange(
    '/v1/',
    () => post<Batch>(`${path}/replay`),
    (replayed) => {
      if (replayed.counts.failed >= counts.failed)
        announce(
          t(
            '这些条目无法重试，请修正后重新提交',
            'These items cannot be replayed. Correct them and submit again',
          ),
        );
    },
  );
  return (
    <>
      {!hasEnded(status) && (
        <Confirm
          variant="default"
          size="sm"
          action={t('取消批次', 'Cancel the batch')}
          warning={t(
            '尚未结束的文案将没有结论，已完成的不受影响。',
            'Items that have not ended will have no verdict. The others are kept.',
          )}
          changes="/v1/"
          change={() => post(`${path}/cancel`)}
        />
      )}
      {counts.failed > 0 && (
        <Button
          variant="default"
          leftSection={<IconRefresh size={16} />}
          loading={replay.isPending}
          onClick={() => replay.mutate(undefined, { onError: announceProblem })}
        >
          {t('重试失败项', 'Replay failures')}
        </Button>
      )}
      <Download href={`${path}/export?format=xlsx`}>{t('下载台账', 'Ledger')}</Download>
      <More>
        <DownloadItem href={`${path}/export?format=csv`}>CSV</DownloadItem>
        <DownloadItem href={`${path}/export?format=jsonl`}>JSONL</DownloadItem>
        <OutsideItem href={workflowUrl}>{t('在 Temporal 中查看', 'Open in Temporal')}</OutsideItem>
      </More>
    </>
  );
}

function Troubles({ batch: { waiting, counts, failures } }: { batch: Batch }) {
  const failed = count(counts.failed);
  return (
    <>
      {waiting && <Outage message={waiting.message} />}
      {counts.failed > 0 && (
        <Notice
          tone="high"
          title={t(
            `${failed} 件审查失败，没有结论，不得视为通过`,
            `${failed} failed: no verdict, and not a pass`,
          )}
        >
          {Object.entries(failures)
            .map(([cause, items]) => `${causeName(cause)} × ${count(items)}`)
            .join(' · ')}
        </Notice>
      )}
    </>
  );
}

export function BatchPage({ id }: { id: string }) {
  const query = useGet<Batch>(`/v1/batches/${id}`, {
    refetchInterval: ({ state }) => whileRunning(state.data && [state.data]),
  });
  const filters = useFilters();
  const { data } = query;
  return (
    <Page
      title={data ? batchName(data) : t('批次', 'Batch')}
      about={data && `${data.submitter} ${beijingTime(data.createdAt)} · ${depthName(data.depth)}`}
      actions={data && <Actions batch={data} />}
    >
      <Loaded query={query}>
        {(batch) => (
          <>
            <Troubles batch={batch} />
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              <Panel title={t('进度与结论', 'Progress and verdicts')}>
                <Progress batch={batch} />
              </Panel>
              <Panel
                title={t('问题类别', 'Categories')}
                actions={
                  <Text size="xs" c="dimmed">
                    {t('涉及的文案件数', 'Pieces with such a finding')}
                  </Text>
                }
              >
                <CategoryChart categories={batch.categories} />
              </Panel>
            </SimpleGrid>
            <Paper>
              <Filters brief filters={filters} />
              <QueueTable
                filter={{ ...filters.query, batchId: id, order: 'asc' }}
                live={!hasEnded(batch.status)}
                empty={<NoMatch filters={filters} />}
              />
            </Paper>
          </>
        )}
      </Loaded>
    </Page>
  );
}
