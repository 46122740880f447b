import type { ReactNode } from 'react';

/** One labelled line of a finding or a rule. */
export const Line = ({ label, children }: { label: string; children: ReactNode }) => (
  <div className="line">
    <span>{label}</span>
    <div className="words">{children}</div>
  </div>
);
