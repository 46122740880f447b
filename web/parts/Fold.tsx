import { Paper, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';

interface Props {
  title: string;
  note?: string;
  /** Holds until she opens or folds it herself. */
  open?: boolean;
  children: ReactNode;
}

/** A panel that folds away. What is folded is not drawn. */
export function Fold({ title, note, open = false, children }: Props) {
  const [chosen, setChosen] = useState<boolean>();
  const shown = chosen ?? open;
  return (
    <Paper component="details" className="fold" open={shown}>
      <summary
        onClick={(event) => {
          event.preventDefault();
          setChosen(!shown);
        }}
      >
        <b>{title}</b>
        <Text span size="sm" c="dimmed" ml="sm">
          {note}
        </Text>
      </summary>
      {shown && <div>{children}</div>}
    </Paper>
  );
}
