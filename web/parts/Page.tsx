import { Box, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useId } from 'react';
import { t } from '../language.js';

interface Props {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export const Page = ({ title, about, actions, children }: Props) => (
  <Stack gap="md">
    <title>{`${title} · ${t('消保智审', 'CPIR')}`}</title>
    <Group justify="space-between" gap="sm">
      <Box flex="1 1 200px" miw={0}>
        <Title order={1} lineClamp={2} className="words">
          {title}
        </Title>
        {about && (
          <Text component="div" size="sm" c="dimmed" mt={2} className="words">
            {about}
          </Text>
        )}
      </Box>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
    {children}
  </Stack>
);

export function Panel({
  title,
  actions,
  children,
  className,
}: Omit<Props, 'about'> & { className?: string }) {
  const id = useId();
  return (
    <Paper component="section" aria-labelledby={id} className={className}>
      <div className="panel-head">
        <Title order={2} id={id} className="words">
          {title}
        </Title>
        {actions && <Group gap="xs">{actions}</Group>}
      </div>
      {children}
    </Paper>
  );
}
