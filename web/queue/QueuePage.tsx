import { Button, Paper } from '@mantine/core';
import { Link } from 'wouter';
import { useKeys } from '../decide/keys.js';
import { useNextPiece } from '../decide/next.js';
import { t } from '../language.js';
import { useRole } from '../login/session.js';
import { Empty } from '../parts/Empty.js';
import { Key } from '../parts/Key.js';
import { Page } from '../parts/Page.js';
import { FailedReviews } from './FailedReviews.js';
import { Filters, NoMatch, useFilters } from './Filters.js';
import { QueueTable } from './QueueTable.js';

const NothingYet = () => (
  <Empty title={t('还没有送审的文案', 'Nothing has been submitted yet')}>
    <Button component={Link} href="/">
      {t('送审第一篇', 'Submit the first piece')}
    </Button>
  </Empty>
);

export function QueuePage() {
  const filters = useFilters();
  const reviewer = useRole('reviewer');
  const nextPiece = useNextPiece();
  useKeys(reviewer ? { nextPiece } : {});
  return (
    <Page
      title={t('审查队列', 'Queue')}
      about={!reviewer && t('只显示你送审的文案。', 'Only what you have submitted.')}
      actions={
        reviewer && (
          <Button aria-keyshortcuts="G" rightSection={<Key>G</Key>} onClick={nextPiece}>
            {t('开始签署', 'Start signing')}
          </Button>
        )
      }
    >
      <FailedReviews />
      <Paper>
        <Filters filters={filters} />
        <QueueTable
          filter={filters.query}
          empty={filters.any ? <NoMatch filters={filters} /> : <NothingYet />}
        />
      </Paper>
    </Page>
  );
}
