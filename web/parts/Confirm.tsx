import { type ButtonProps, Text } from '@mantine/core';
import { useChange } from '../api/queries.js';
import { FormDialog } from './Dialog.js';
import { Opener } from './Opener.js';

interface Props {
  action: string;
  /** What will happen, and to what. */
  warning: string;
  changes: string;
  change: () => Promise<unknown>;
}

function Question({ action, warning, changes, change, onClose }: Props & { onClose: () => void }) {
  const request = useChange(changes, change, onClose);
  return (
    <FormDialog danger size="md" title={action} {...{ action, request, onClose }} onSubmit={request.mutate}>
      <Text size="sm" className="words">
        {warning}
      </Text>
    </FormDialog>
  );
}

/** A button for what cannot be undone. */
export const Confirm = ({ action, warning, changes, change, ...button }: Props & ButtonProps) => (
  <Opener quiet label={action} color="red" {...button}>
    {(close) => <Question {...{ action, warning, changes, change }} onClose={close} />}
  </Opener>
);
