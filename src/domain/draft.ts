import type { Grounding } from './grounding.js';

/** A model's answer as a history may hold it: for each claim and each step, the passages that it points to. */
export interface Draft {
  kind: 'answer' | 'not_found' | 'chat';
  claims: string[][];
  steps: string[][];
}

/** What the user will be given. `entry` is the journal entry that holds the words or the passages. */
export type Basis =
  | ({ kind: 'claims'; entry: string } & Pick<Draft, 'claims' | 'steps'>)
  | { kind: 'excerpts' | 'review'; entry: string }
  | { kind: 'chat'; entry: string | null }
  | { kind: 'not_found' | 'refused' };

/**
 * A claim keeps only the passages that this run retrieved, and one left with none is not shown. Whether the
 * message was small talk is code's to say, so the model cannot slip a claim through by calling it chat.
 */
export function groundDraft(entry: string, draft: Draft, grounding: Grounding, smallTalk: boolean): Basis {
  const retrieved = new Set(Object.values(grounding).flatMap(({ ids }) => ids));
  const held = (cited: string[][]) => cited.map((ids) => ids.filter((id) => retrieved.has(id)));
  const [claims, steps] = [held(draft.claims), held(draft.steps)];
  if (draft.kind !== 'not_found' && [...claims, ...steps].some(({ length }) => length > 0))
    return { kind: 'claims', entry, claims, steps };
  return smallTalk ? { kind: 'chat', entry: draft.kind === 'chat' ? entry : null } : { kind: 'not_found' };
}
