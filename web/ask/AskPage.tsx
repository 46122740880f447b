import './ask.css';
import { Button, Group, Paper, Stack, Textarea } from '@mantine/core';
import { IconMessages, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { type Conversation, MAX_MESSAGE_LENGTH, type Message } from '#src/domain/conversation.js';
import { hasEnded } from '#src/domain/review.js';
import { post, send } from '../api/client.js';
import { type List, useChange, useGet } from '../api/queries.js';
import { t } from '../language.js';
import { Confirm } from '../parts/Confirm.js';
import { Empty } from '../parts/Empty.js';
import { isComposing, submitting } from '../parts/fields.js';
import { Loaded } from '../parts/Loaded.js';
import { Page } from '../parts/Page.js';
import { Problem } from '../parts/Problem.js';
import { History } from './History.js';
import { CONVERSATIONS, Turn } from './Turn.js';

/** In Chinese, like the rules that answer them. */
const EXAMPLES = ['保险宣传可以和银行存款比较收益吗？', '什么是犹豫期？', '贷款广告要怎样标明利率？'];
const ABOUT_A_REVIEW = ['这篇文案为什么有问题？', '应该怎么改？'];

const Invitation = ({ aboutReview, onAsk }: { aboutReview: boolean; onAsk: (text: string) => void }) => (
  <Empty
    icon={IconMessages}
    title={
      aboutReview ? t('就这次审查提问', 'Ask about this review') : t('这句话能不能说？', 'Can we say this?')
    }
    hint={t(
      '回答依据规则库、法规和本机构导入的文件，并附出处；找不到依据时会如实说明。',
      "Answers rest on the rules, the regulations and the firm's documents, and name their sources.",
    )}
  >
    <Stack gap={6}>
      {(aboutReview ? ABOUT_A_REVIEW : EXAMPLES).map((example) => (
        <Button key={example} variant="default" fw={400} onClick={() => onAsk(example)}>
          {example}
        </Button>
      ))}
    </Stack>
  </Empty>
);

const isOpen = (messages: List<Message> | undefined) =>
  messages?.items.some(({ status }) => !hasEnded(status)) ?? false;

function Thread({ id }: { id: string | undefined }) {
  const [, navigate] = useLocation();
  const reviewId = useSearchParams()[0].get('review') ?? undefined;
  const [text, setText] = useState('');
  const messages = useGet<List<Message>>(`${CONVERSATIONS}/${id ?? ''}/messages?limit=1000`, {
    enabled: id !== undefined,
    refetchInterval: ({ state }) => isOpen(state.data) && 3000,
  });
  const ask = useChange(CONVERSATIONS, async (question: string) => {
    const conversation = id ?? (await post<Conversation>(CONVERSATIONS, { reviewId })).id;
    await post(`${CONVERSATIONS}/${conversation}/messages`, { text: question });
    setText('');
    if (!id) navigate(`/ask/${conversation}`);
  });
  const ready = text.trim() !== '' && !ask.isPending && !isOpen(messages.data);

  return (
    <div className="thread">
      {id ? (
        <Loaded query={messages}>
          {({ items }) =>
            items.map((message) => (
              <Turn key={message.id} message={message} newest={message === items.at(-1)} />
            ))
          }
        </Loaded>
      ) : (
        <Invitation aboutReview={reviewId !== undefined} onAsk={ask.mutate} />
      )}
      <Paper
        component="form"
        className="docked"
        p="xs"
        onSubmit={submitting(() => ready && ask.mutate(text))}
      >
        <Problem error={ask.error} />
        <Group align="flex-end" gap="xs" wrap="nowrap">
          <Textarea
            flex={1}
            px={6}
            variant="unstyled"
            autosize
            autoFocus
            maxRows={8}
            maxLength={MAX_MESSAGE_LENGTH}
            aria-label={t('问题', 'Question')}
            placeholder={t('输入问题，或粘贴一段文案', 'Ask, or paste some copy')}
            value={text}
            onChange={({ target }) => setText(target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.shiftKey || isComposing(event.nativeEvent)) return;
              event.preventDefault();
              event.currentTarget.form?.requestSubmit();
            }}
          />
          <Button type="submit" disabled={!ready} loading={ask.isPending}>
            {t('发送', 'Send')}
          </Button>
        </Group>
      </Paper>
    </div>
  );
}

export function AskPage({ id }: { id: string | undefined }) {
  const [, navigate] = useLocation();
  const actions = id && (
    <>
      <Confirm
        size="sm"
        action={t('删除对话', 'Delete')}
        warning={t('这段对话将被永久删除。', 'This conversation will be deleted for good.')}
        changes={CONVERSATIONS}
        change={() => send('DELETE', `${CONVERSATIONS}/${id}`).then(() => navigate('/ask'))}
      />
      <Button component={Link} href="/ask" variant="default" leftSection={<IconPlus size={16} />}>
        {t('新对话', 'New conversation')}
      </Button>
    </>
  );
  return (
    <Page title={t('问答', 'Ask')} actions={actions}>
      <div className="ask">
        <Thread key={id} id={id} />
        <History current={id} />
      </div>
    </Page>
  );
}
