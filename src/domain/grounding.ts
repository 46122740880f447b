import { z } from 'zod';

export const Source = z.enum(['rules', 'terms', 'documents', 'cases', 'personal']);
export type Source = z.infer<typeof Source>;

/** Per source: whether it was asked, whether it gave anything, and what. Set from activity results alone. */
export const Grounding = z.partialRecord(
  Source,
  z.object({ called: z.boolean(), found: z.boolean(), ids: z.array(z.string()) }),
);
export type Grounding = z.infer<typeof Grounding>;

export interface Retrieved {
  source: Source;
  ids: string[];
}

export function withRetrieved(grounding: Grounding, { source, ids }: Retrieved): Grounding {
  const all = [...new Set([...(grounding[source]?.ids ?? []), ...ids])];
  return { ...grounding, [source]: { called: true, found: all.length > 0, ids: all } };
}
