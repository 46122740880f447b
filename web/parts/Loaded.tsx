import { Button, Skeleton, Stack } from '@mantine/core';
import { IconCloudOff } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../language.js';
import { Empty } from './Empty.js';
import { headlineOf, Problem } from './Problem.js';

export const Loading = () => (
  <Stack p="lg" gap="lg" role="status" aria-label={t('正在加载', 'Loading')}>
    {['40%', '90%', '75%', '85%'].map((width) => (
      <Skeleton key={width} height={16} width={width} />
    ))}
  </Stack>
);

interface Props<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** What has been fetched stays on the page when fetching it again fails, under a warning. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: Props<Data>) {
  if (data !== undefined)
    return (
      <>
        <Problem error={error} />
        {children(data)}
      </>
    );
  if (!error) return <Loading />;
  return (
    <div role="alert">
      <Empty icon={IconCloudOff} title={headlineOf(error)} hint={error.message}>
        <Button variant="default" onClick={() => void refetch()}>
          {t('重试', 'Try again')}
        </Button>
      </Empty>
    </div>
  );
}
