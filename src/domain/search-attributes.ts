/** What an operator can filter by in the Temporal UI. Each is a Keyword. */
export const SEARCH_ATTRIBUTES = {
  batch: 'CpirBatch',
  verdict: 'CpirVerdict',
  product: 'CpirProduct',
  depth: 'CpirDepth',
  failure: 'CpirFailure',
} as const;

export type Labels = Partial<Record<keyof typeof SEARCH_ATTRIBUTES, string | null>>;

export const searchAttributesFor = (labels: Labels) =>
  (Object.keys(SEARCH_ATTRIBUTES) as (keyof Labels)[]).flatMap((label) => {
    const value = labels[label];
    return value ? [{ key: { name: SEARCH_ATTRIBUTES[label], type: 'KEYWORD' as const }, value }] : [];
  });
