import { Button, type ButtonProps, Menu } from '@mantine/core';
import { IconDownload, IconExternalLink } from '@tabler/icons-react';

export const Download = (button: ButtonProps & { href: string }) => (
  <Button component="a" download variant="default" leftSection={<IconDownload size={16} />} {...button} />
);

export const DownloadItem = ({ href, children }: { href: string; children: string }) => (
  <Menu.Item component="a" href={href} download leftSection={<IconDownload size={16} />}>
    {children}
  </Menu.Item>
);

/** Opens in a tab of its own. Nothing is drawn where there is nowhere to go. */
export const OutsideItem = ({ href, children }: { href: string | null; children: string }) =>
  href && (
    <Menu.Item
      component="a"
      href={href}
      target="_blank"
      rel="noreferrer"
      leftSection={<IconExternalLink size={16} />}
    >
      {children}
    </Menu.Item>
  );
