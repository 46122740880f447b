import { Button, Paper } from '@mantine/core';
import { Link } from 'wouter';
import { t } from '../language.js';
import { useRole } from '../login/session.js';
import { Empty } from '../parts/Empty.js';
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
  return (
    <Page
      title={t('审查队列', 'Queue')}
      about={!reviewer && t('只显示你送审的文案。', 'Only what you have submitted.')}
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
