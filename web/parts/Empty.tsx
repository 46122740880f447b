import { Stack, Text, ThemeIcon } from '@mantine/core';
import { type Icon, IconInbox } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  icon?: Icon;
  title: string;
  hint?: string;
  children?: ReactNode;
}

export const Empty = ({ icon: Picture = IconInbox, title, hint, children }: Props) => (
  <Stack align="center" gap={10} px="lg" py={48} ta="center">
    <ThemeIcon size={48} radius="xl" variant="light" color="gray">
      <Picture size={24} stroke={1.5} aria-hidden />
    </ThemeIcon>
    <Text fw={600}>{title}</Text>
    {hint && (
      <Text size="sm" c="dimmed" maw={440} mt={-4} className="words">
        {hint}
      </Text>
    )}
    {children}
  </Stack>
);
