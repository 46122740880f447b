import type { ReactNode } from 'react';
import type { Severity } from '#src/domain/category.js';

export type Tone = Severity | 'doubt' | 'good' | 'plain' | 'void';

export const Tag = ({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }) => (
  <span className="tag" data-tone={tone}>
    {children}
  </span>
);
