import type { Finding, Span } from './finding.js';

type Placed = Pick<Finding, 'start' | 'end'>;

/** Null for an omission. */
export const spanOf = ({ start, end }: Placed): Span | null =>
  start === null || end === null ? null : { start, end };

/** Omissions come last. */
export const inTextOrder = (a: Placed, b: Placed) =>
  (a.start ?? Number.MAX_VALUE) - (b.start ?? Number.MAX_VALUE);

export const overlap = (a: Span, b: Span) => a.start < b.end && b.start < a.end;
