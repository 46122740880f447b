import { Button, Group, Loader, Paper, Text } from '@mantine/core';
import { useEffect, useRef } from 'react';
import type { Message } from '#src/domain/conversation.js';
import { hasEnded } from '#src/domain/review.js';
import { post } from '../api/client.js';
import { useEvents } from '../api/events.js';
import { refresh, useChange } from '../api/queries.js';
import { t } from '../language.js';
import { Notice } from '../parts/Notice.js';
import { announceProblem } from '../parts/Problem.js';
import { Process } from '../parts/Process.js';
import { Answer } from './Answer.js';

export const CONVERSATIONS = '/v1/conversations';

function Working({ message: { id, waiting } }: { message: Message }) {
  const events = useEvents(`/v1/messages/${id}/events`, () => void refresh(CONVERSATIONS));
  const stop = useChange(CONVERSATIONS, () => post(`/v1/messages/${id}/cancel`));
  return (
    <>
      <Process running events={events} />
      <Group gap="xs">
        <Loader size={18} type="dots" />
        <Text size="sm" c="dimmed" role="status">
          {waiting
            ? t('所依赖的服务暂时不可用，恢复后自动继续', 'Waiting out an outage')
            : t('正在查找依据', 'Looking for sources')}
        </Text>
        <Button
          size="compact-sm"
          variant="subtle"
          onClick={() => stop.mutate(undefined, { onError: announceProblem })}
        >
          {t('停止', 'Stop')}
        </Button>
      </Group>
    </>
  );
}

function Reply({ message }: { message: Message }) {
  if (!hasEnded(message.status)) return <Working message={message} />;
  if (message.status === 'cancelled') return <Notice>{t('已停止。', 'Stopped.')}</Notice>;
  if (message.status === 'failed')
    return (
      <Notice tone="high" title={t('未能回答', 'It could not be answered')}>
        {message.error?.message}
      </Notice>
    );
  return (
    <Paper p="md">
      <Answer message={message} />
    </Paper>
  );
}

/** A question and its answer. The newest is brought into view when it is asked and when it is answered. */
export function Turn({ message, newest }: { message: Message; newest: boolean }) {
  const question = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (newest) question.current?.scrollIntoView();
  }, [newest, message.status]);
  return (
    <>
      <div ref={question} className="question words">
        {message.text}
      </div>
      <Reply message={message} />
    </>
  );
}
