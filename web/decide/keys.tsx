import { Kbd, Table } from '@mantine/core';
import { useEffectEvent, useLayoutEffect } from 'react';
import { t } from '../language.js';
import { Dialog } from '../parts/Dialog.js';

const keys = () =>
  [
    ['next', 'J', t('下一项问题', 'Next finding')],
    ['previous', 'K', t('上一项问题', 'Previous finding')],
    ['accept', 'A', t('采纳', 'Accept')],
    ['edit', 'E', t('修改后采纳', 'Edit and accept')],
    ['dismiss', 'D', t('不采纳（须填理由）', 'Dismiss, with a reason')],
    ['add', 'N', t('补充问题（可先选中文字）', 'Add a finding, on the selected words if any')],
    ['sign', 'S', t('签署', 'Sign')],
    ['nextPiece', 'G', t('下一件待签署的文案', 'Next unsigned piece')],
    ['help', '?', t('快捷键', 'These keys')],
  ] as const;

type Action = ReturnType<typeof keys>[number][0];

/** A key that is held down repeats only a move, never a ruling. */
export function useKeys(actions: Partial<Record<Action, () => void>>) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing =
      event.target instanceof Element && event.target.closest('input, textarea, select, [role=menu]');
    if (typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector('[role=dialog]'))
      return;
    const [name] = keys().find(([, key]) => key === event.key.toUpperCase()) ?? [];
    const action = name && actions[name];
    if (!action || (event.repeat && name !== 'next' && name !== 'previous')) return;
    event.preventDefault();
    action();
  });
  // Before the page is painted, so that a key pressed on seeing it is not lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

export const KeysDialog = ({ onClose }: { onClose: () => void }) => (
  <Dialog title={t('快捷键', 'Keys')} size="md" onClose={onClose}>
    <Table verticalSpacing={6}>
      <Table.Tbody>
        {[
          ...keys().map(([, key, words]) => [key, words]),
          ['Ctrl + Enter', t('确认对话框', 'Confirm a dialog')],
          ['Esc', t('关闭对话框', 'Close a dialog')],
        ].map(([key, words]) => (
          <Table.Tr key={key}>
            <Table.Td>
              <Kbd>{key}</Kbd>
            </Table.Td>
            <Table.Td>{words}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  </Dialog>
);
