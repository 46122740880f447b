import { z } from 'zod';
import type { Library } from './rule.js';
import type { Scope } from './scope.js';

export const PassageKind = z.enum(['rule', 'term', 'article', 'document', 'case']);
export type PassageKind = z.infer<typeof PassageKind>;

/** One thing that a search can return. A rule's passage has the rule's id. */
export const Passage = z.object({
  id: z.string(),
  kind: PassageKind,
  title: z.string(),
  text: z.string(),
  regulation: z.string().nullable(),
  article: z.int().nullable(),
  official: z.boolean().describe('Whether the text is the words of an imported document, not our summary.'),
});
export type Passage = z.infer<typeof Passage>;

export interface Search {
  query: string;
  kinds: PassageKind[];
  limit: number;
  /** The snapshot that the run is judged by. Only its rules, and only those that apply in `scope`, come back. */
  library: Library;
  scope: Scope;
}

export interface Retriever {
  /** Best first, and empty when nothing is relevant. Throws an `Outage` when the index cannot be reached. */
  search(search: Search): Promise<Passage[]>;
}
