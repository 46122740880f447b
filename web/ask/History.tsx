import { Box, NavLink, Text } from '@mantine/core';
import { Link } from 'wouter';
import type { Conversation } from '#src/domain/conversation.js';
import { usePages } from '../api/queries.js';
import { t } from '../language.js';
import { Loaded } from '../parts/Loaded.js';
import { Panel } from '../parts/Page.js';
import { Pager } from '../parts/Records.js';
import { Time } from '../parts/Time.js';
import { CONVERSATIONS } from './Turn.js';

export function History({ current }: { current: string | undefined }) {
  const pages = usePages<Conversation>(CONVERSATIONS);
  return (
    <Panel title={t('历史对话', 'History')} className="history">
      <Loaded query={pages.query}>
        {({ items }) => (
          <Box p={6}>
            {items.map(({ id, title, updatedAt }) => (
              <NavLink
                key={id}
                component={Link}
                href={`/ask/${id}`}
                noWrap
                bdrs="md"
                label={title ?? t('新对话', 'New conversation')}
                description={<Time at={updatedAt} />}
                aria-current={id === current ? 'page' : undefined}
              />
            ))}
            {items.length === 0 && (
              <Text size="sm" c="dimmed" p={10}>
                {t('对话只有你自己能看到。', 'Only you can see your conversations.')}
              </Text>
            )}
          </Box>
        )}
      </Loaded>
      <Pager {...pages} />
    </Panel>
  );
}
