import { Anchor, Text } from '@mantine/core';
import { Link } from 'wouter';

/** The first cell of a row: what it is, leading to its page, over a line about it. */
export const RowLink = ({ href, note, children }: { href: string; note?: string; children: string }) => (
  <>
    <Anchor component={Link} href={href} size="sm" fw={500} lineClamp={1} className="row-link">
      {children}
    </Anchor>
    {note && (
      <Text size="xs" c="dimmed" lineClamp={1} mt={2}>
        {note}
      </Text>
    )}
  </>
);
