import { ActionIcon, Button, Group, Paper, Progress, Text } from '@mantine/core';
import { IconKeyboard } from '@tabler/icons-react';
import { count, t } from '../language.js';
import { Key } from '../parts/Key.js';
import { awaitsRuling, type Item } from '../review/review.js';
import type { Draft } from './draft.js';

interface Props {
  draft: Draft;
  items: Item[];
  onSign: () => void;
  onNext: () => void;
  onHelp: () => void;
}

function standing({ deciding, signed, overtakenBy }: Draft, ruled: number, total: number) {
  if (overtakenBy) return t(`${overtakenBy.reviewer} 已先行签署`, `${overtakenBy.reviewer} has signed first`);
  if (!deciding)
    return signed
      ? t('已签署', 'Signed')
      : t('本人送审，须由另一位审核员签署', 'Your own submission: another reviewer signs it');
  if (total === 0) return t('通读文案后签署', 'Read the copy, then sign');
  return t(`已处理 ${count(ruled)} / ${count(total)}`, `${count(ruled)} of ${count(total)} ruled on`);
}

export function SignBar({ draft, items, onSign, onNext, onHelp }: Props) {
  const { deciding, signed, maySign } = draft;
  const ruled = items.length - items.filter(awaitsRuling).length;
  return (
    <Paper className="docked" px="md" py={10}>
      <Group gap="xs">
        <Text size="sm" fw={600} role="status">
          {standing(draft, ruled, items.length)}
        </Text>
        {deciding && items.length > 0 && (
          <Progress
            value={(100 * ruled) / items.length}
            w={120}
            size="sm"
            visibleFrom="sm"
            aria-label={t('处理进度', 'Progress')}
          />
        )}
        <Group gap="xs" ml="auto">
          <ActionIcon
            variant="subtle"
            size={36}
            visibleFrom="sm"
            aria-label={t('快捷键', 'Keys')}
            onClick={onHelp}
          >
            <IconKeyboard size={20} stroke={1.6} />
          </ActionIcon>
          {signed && maySign && (
            <Button variant="default" onClick={deciding ? draft.discard : draft.begin}>
              {deciding ? t('放弃更改', 'Discard my changes') : t('重新签署', 'Supersede')}
            </Button>
          )}
          <Button
            variant={deciding ? 'default' : 'filled'}
            aria-keyshortcuts="G"
            rightSection={<Key>G</Key>}
            onClick={onNext}
          >
            {t('下一件', 'Next piece')}
          </Button>
          {deciding && (
            <Button aria-keyshortcuts="S" rightSection={<Key>S</Key>} onClick={onSign}>
              {t('签署', 'Sign')}
            </Button>
          )}
        </Group>
      </Group>
    </Paper>
  );
}
