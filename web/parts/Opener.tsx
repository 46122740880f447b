import { Button, type ButtonProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';

interface Props extends Omit<ButtonProps, 'children'> {
  label: string;
  /** Drawn as a link, for a row of a table. */
  quiet?: boolean;
  children: (close: () => void) => ReactNode;
}

/** A button, and the dialog that it opens. */
export function Opener({ label, quiet, children, ...button }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        {...(quiet && { variant: 'subtle', size: 'compact-sm' })}
        {...button}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}
