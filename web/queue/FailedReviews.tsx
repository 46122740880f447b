import { Button, Group, Text } from '@mantine/core';
import type { Failures } from '#src/domain/batch.js';
import { post } from '../api/client.js';
import { type List, useChange, useGet } from '../api/queries.js';
import { count, t } from '../language.js';
import { Notice } from '../parts/Notice.js';
import { announceProblem } from '../parts/Problem.js';

/** The reviews that stand failed and can be run again, by cause. */
export function FailedReviews() {
  const causes = useGet<List<Failures>>('/v1/failures').data?.items.filter(
    ({ replayable }) => replayable > 0,
  );
  const replay = useChange('/v1/', (cause: string) => post('/v1/failures/replay', { cause }));
  return causes?.map(({ cause, replayable, message }) => (
    <Notice key={cause} tone="high">
      <Group gap="4px 12px" align="flex-start">
        <strong>
          {t(`${count(replayable)} 件审查失败，没有结论`, `${count(replayable)} failed, with no verdict`)}
        </strong>
        <Text span inherit flex="1 1 240px">
          {message}
        </Text>
        <Button
          size="compact-xs"
          variant="default"
          disabled={replay.isPending}
          onClick={() => replay.mutate(cause, { onError: announceProblem })}
        >
          {t('全部重试', 'Replay them')}
        </Button>
      </Group>
    </Notice>
  ));
}
