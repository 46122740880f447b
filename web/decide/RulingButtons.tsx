import { Button, Group } from '@mantine/core';
import { t } from '../language.js';
import { Key } from '../parts/Key.js';
import type { Item } from '../review/review.js';

const buttons = () =>
  [
    ['accept', 'accepted', 'A', t('采纳', 'Accept')],
    ['edit', 'edited', 'E', t('修改', 'Edit')],
    ['dismiss', 'dismissed', 'D', t('不采纳', 'Dismiss')],
  ] as const;

interface Props {
  item: Item;
  active: boolean;
  onAct: (action: 'accept' | 'edit' | 'dismiss') => void;
  onRemove: () => void;
}

export const RulingButtons = ({ item: { finding, ruling }, active, onAct, onRemove }: Props) => (
  <Group gap={6} mt={8}>
    {finding ? (
      buttons().map(([action, ruled, key, label]) => (
        <Button
          key={action}
          size="xs"
          variant={ruling?.action === ruled ? 'filled' : 'default'}
          aria-pressed={ruling?.action === ruled}
          aria-keyshortcuts={active ? key : undefined}
          rightSection={<Key>{key}</Key>}
          onClick={() => onAct(action)}
        >
          {label}
        </Button>
      ))
    ) : (
      <Button size="xs" variant="default" onClick={onRemove}>
        {t('删除', 'Remove')}
      </Button>
    )}
  </Group>
);
