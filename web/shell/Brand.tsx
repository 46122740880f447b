import { Group, Text } from '@mantine/core';
import { t } from '../language.js';

export const Brand = () => (
  <Group gap={10} wrap="nowrap">
    <img src="/assets/icon.svg" alt="" width={28} height={28} />
    <Text fw={700} fz={17} lts={1}>
      {t('消保智审', 'CPIR')}
    </Text>
  </Group>
);
