import { Button, Group, Modal, Stack } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../language.js';
import { isComposing } from './fields.js';
import { Problem } from './Problem.js';

interface Props {
  title: string;
  onClose: () => void;
  size?: 'md' | 'lg' | 'xl';
  children: ReactNode;
}

/** Open for as long as it is drawn. The focus then goes back to where it was, unless it was put elsewhere. */
export function Dialog({ title, onClose, size = 'lg', children }: Props) {
  const [opener] = useState(document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    },
    [opener],
  );
  const content = useRef<HTMLDivElement>(null);
  // Mantine's own Escape closes every open dialog, and not only the one on top.
  useWindowEvent('keydown', (event) => {
    if (event.key !== 'Escape' || isComposing(event)) return;
    const within = event.target instanceof Element && event.target.closest('[role=dialog]');
    if (!within || within === content.current) onClose();
  });
  return (
    <Modal.Root
      opened
      size={size}
      onClose={onClose}
      closeOnClickOutside={false}
      closeOnEscape={false}
      transitionProps={{ duration: 0 }}
    >
      <Modal.Overlay backgroundOpacity={0.35} />
      <Modal.Content ref={content}>
        <Modal.Header role="none">
          <Modal.Title fw={600} className="words">
            {title}
          </Modal.Title>
          <Modal.CloseButton aria-label={t('关闭', 'Close')} />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

export function submitOnControlEnter(event: KeyboardEvent<HTMLFormElement>) {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || isComposing(event.nativeEvent)) return;
  event.preventDefault();
  event.stopPropagation();
  event.currentTarget.requestSubmit();
}

interface FormProps extends Props {
  action: string;
  onSubmit: () => void;
  request?: { isPending: boolean; error: Error | null };
  ready?: boolean;
  danger?: boolean;
}

export function FormDialog({
  action,
  onSubmit,
  request,
  ready = true,
  danger,
  children,
  ...dialog
}: FormProps) {
  return (
    <Dialog {...dialog}>
      <form
        onKeyDown={submitOnControlEnter}
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (ready && !request?.isPending) onSubmit();
        }}
      >
        <Stack gap="sm">
          {children}
          <Problem error={request?.error ?? null} />
          <Group justify="flex-end" gap="xs" mt={4}>
            <Button variant="default" onClick={dialog.onClose}>
              {t('取消', 'Cancel')}
            </Button>
            <Button
              type="submit"
              color={danger ? 'red' : undefined}
              disabled={!ready}
              loading={request?.isPending}
            >
              {action}
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  );
}
