import { Button } from '@mantine/core';
import { IconBug } from '@tabler/icons-react';
import { Component, type ReactNode } from 'react';
import { t } from '../language.js';
import { Empty } from '../parts/Empty.js';

/** Keeps a fault in one page from blanking the whole workbench. */
export class Crash extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError = () => ({ crashed: true });

  override render() {
    if (!this.state.crashed) return this.props.children;
    return (
      <Empty icon={IconBug} title={t('页面未能显示', 'This page could not be shown')}>
        <Button variant="default" onClick={() => location.reload()}>
          {t('重新加载', 'Reload')}
        </Button>
      </Empty>
    );
  }
}
