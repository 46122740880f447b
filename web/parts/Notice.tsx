import { IconAlertTriangle, IconCircleCheck, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Tone } from './Tag.js';

const ICONS = {
  high: IconAlertTriangle,
  medium: IconAlertTriangle,
  doubt: IconAlertTriangle,
  good: IconCircleCheck,
  low: IconInfoCircle,
  plain: IconInfoCircle,
  void: IconAlertTriangle,
};

interface Props {
  tone?: Tone;
  title?: string;
  role?: 'alert' | 'status';
  children?: ReactNode;
}

export function Notice({ tone = 'plain', title, role, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={role}>
      <Icon size={18} aria-hidden />
      <div>
        {title && <strong>{title}</strong>}
        <div>{children}</div>
      </div>
    </div>
  );
}
