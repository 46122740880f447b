import { Button } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import copy from 'copy-to-clipboard';
import { t } from '../language.js';
import { announce } from './Problem.js';

/** Through a library, since a page served over plain HTTP on an intranet has no clipboard API. */
export const CopyButton = ({ text, label }: { text: string; label: string }) => (
  <Button
    size="xs"
    variant="default"
    leftSection={<IconCopy size={15} />}
    onClick={() =>
      void copy(text).then((done) => announce(done ? t('已复制', 'Copied') : t('未能复制', 'Not copied')))
    }
  >
    {label}
  </Button>
);
