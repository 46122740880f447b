import { v7 as uuid } from 'uuid';

export const TERMS = {
  depth: 'rules',
  asOf: '2026-10-01',
  library: 'v1',
  prompts: null,
  model: null,
  tools: [],
  limits: { rounds: 1, modelCalls: 2, tokens: 1 },
  outageSeconds: 1,
  file: null,
};

/** Stores a queued review, and returns it. */
export async function addRun(store, given = {}) {
  const id = uuid();
  const run = {
    id,
    kind: 'review',
    ownerId: 'someone',
    workflowId: `review-${id}`,
    text: '文案',
    request: TERMS,
  };
  await store.runs.add([{ ...run, ...given }]);
  return store.runs.find(id);
}
