import { Anchor, Button, Group, Stack } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'wouter';
import type { Message } from '#src/domain/conversation.js';
import { type Passage, passageLabel } from '#src/domain/passage.js';
import { Diagram } from '../diagram/Diagram.js';
import { PassageText } from '../knowledge/PassageText.js';
import { t } from '../language.js';
import { Dialog } from '../parts/Dialog.js';
import { Tag } from '../parts/Tag.js';

function caveatOf({ outcome, excerpts }: Message) {
  if (outcome === 'not_found') return t('未找到依据', 'No source was found');
  if (outcome === 'refused') return t('无法协助', 'Refused');
  return excerpts && t('检索到的段落，未经模型解读', 'Passages as found. No model wrote this');
}

/** An answer is plain text. Only its [1]s, which open a source, are anything more. */
export function Answer({ message }: { message: Message }) {
  const { answer, flowchart, sources, reviewId } = message;
  const [opened, setOpened] = useState<Passage>();
  const caveat = caveatOf(message);
  const words = flowchart === null ? answer : answer?.replace(`\n\n\`\`\`mermaid\n${flowchart}\n\`\`\``, '');

  return (
    <Stack gap="xs" align="stretch">
      {caveat && (
        <Group>
          <Tag tone="medium">{caveat}</Tag>
        </Group>
      )}
      <div className="answer words">
        {words?.split(/(\[\d+\])/).map((part, index) => {
          const source = index % 2 === 1 ? sources[Number(part.slice(1, -1)) - 1] : undefined;
          if (!source) return part;
          return (
            <Anchor
              key={index}
              component="button"
              title={passageLabel(source)}
              onClick={() => setOpened(source)}
            >
              {part}
            </Anchor>
          );
        })}
      </div>
      {flowchart !== null && <Diagram source={flowchart} />}
      {(sources.length > 0 || reviewId) && (
        <Group gap={6} role="group" aria-label={t('来源', 'Sources')}>
          {sources.map((source, index) => (
            <Button
              key={index}
              size="xs"
              variant="light"
              fw={400}
              maw="100%"
              onClick={() => setOpened(source)}
            >
              [{index + 1}] {passageLabel(source)}
            </Button>
          ))}
          {reviewId && (
            <Button component={Link} href={`/reviews/${reviewId}`} size="xs" variant="default">
              {t('打开审查结果', 'Open the review')}
            </Button>
          )}
        </Group>
      )}
      {opened && (
        <Dialog title={opened.title} onClose={() => setOpened(undefined)}>
          <PassageText passage={opened} />
        </Dialog>
      )}
    </Stack>
  );
}
