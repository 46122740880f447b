import { Button, Center, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconLanguage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { switchLanguage, t } from '../language.js';
import { Brand } from '../shell/Brand.js';

/** The frame of the pages that come before a login. */
export const Door = ({ title, children }: { title: string; children: ReactNode }) => (
  <Center component="main" mih="100dvh" p="md">
    <title>{`${title} · ${t('消保智审', 'CPIR')}`}</title>
    <Stack w="100%" maw={400} pb={64}>
      <Group justify="space-between">
        <Brand />
        <Button variant="subtle" size="xs" leftSection={<IconLanguage size={16} />} onClick={switchLanguage}>
          {t('English', '中文')}
        </Button>
      </Group>
      <Paper p="xl" shadow="xs">
        <Title order={1} mb="md">
          {title}
        </Title>
        {children}
      </Paper>
      <Text size="xs" c="dimmed" ta="center">
        {t('金融营销文案的消费者权益保护审查', 'Consumer-protection review of financial advertising')}
      </Text>
    </Stack>
  </Center>
);
