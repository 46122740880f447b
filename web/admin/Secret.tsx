import { Box, Code, Stack } from '@mantine/core';
import { t } from '../language.js';
import { CopyButton } from '../parts/CopyButton.js';
import { Notice } from '../parts/Notice.js';

export const Secret = ({ secret, about }: { secret: string; about: string }) => (
  <Stack gap="xs">
    <Notice tone="medium" role="status" title={t('只显示这一次', 'Shown only this once')}>
      {about}
    </Notice>
    <Code block className="words">
      {secret}
    </Code>
    <Box>
      <CopyButton text={secret} label={t('复制', 'Copy')} />
    </Box>
  </Stack>
);
