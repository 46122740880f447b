import './shell.css';
import { Burger, NavLink } from '@mantine/core';
import {
  IconBooks,
  IconChartBar,
  IconFilePencil,
  IconListCheck,
  IconMessages,
  IconPackage,
  IconSettings,
  IconStack2,
} from '@tabler/icons-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { hasRole } from '#src/domain/user.js';
import { t } from '../language.js';
import { useSession } from '../login/session.js';
import { Account } from './Account.js';
import { Brand } from './Brand.js';
import { Crash } from './Crash.js';

const sections = () =>
  [
    ['/', t('送审', 'New review'), IconFilePencil, 'submitter'],
    ['/reviews', t('审查队列', 'Queue'), IconListCheck, 'submitter'],
    ['/batches', t('批量审查', 'Batches'), IconStack2, 'submitter'],
    ['/ask', t('问答', 'Ask'), IconMessages, 'submitter'],
    ['/products', t('产品', 'Products'), IconPackage, 'submitter'],
    ['/knowledge', t('规则与法规', 'Knowledge'), IconBooks, 'submitter'],
    ['/insights', t('复盘', 'Insights'), IconChartBar, 'reviewer'],
    ['/admin', t('管理', 'Admin'), IconSettings, 'admin'],
  ] as const;

export function Shell({ children }: { children: ReactNode }) {
  const { user } = useSession();
  const [path] = useLocation();
  const [open, setOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  const section = `/${path.split('/')[1] ?? ''}`;

  // A new page starts at its top, for the keyboard too, unless it has taken the focus itself.
  useEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <div className="shell">
      <header data-open={open}>
        <div className="masthead">
          <Brand />
          <Burger
            hiddenFrom="sm"
            size="sm"
            opened={open}
            aria-expanded={open}
            aria-label={t('菜单', 'Menu')}
            onClick={() => setOpen(!open)}
          />
        </div>
        <nav aria-label={t('主导航', 'Main')}>
          {sections()
            .filter(([, , , least]) => hasRole(user, least))
            .map(([href, label, Icon]) => (
              <NavLink
                key={href}
                component={Link}
                {...{ href, label }}
                leftSection={<Icon size={19} stroke={1.7} />}
                aria-current={href === section ? 'page' : undefined}
                onClick={() => setOpen(false)}
              />
            ))}
        </nav>
        <Account />
      </header>
      <main ref={main} tabIndex={-1}>
        <Crash key={section}>{children}</Crash>
      </main>
    </div>
  );
}
