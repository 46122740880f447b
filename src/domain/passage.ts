import { z } from 'zod';
import type { Library } from './rule.js';
import type { Scope } from './scope.js';

/** What anyone may search. */
export const SharedKind = z.enum(['rule', 'term', 'article', 'document', 'case']);

/** The last two are the asker's own data. They come from the personal tools, and are in no index. */
export const PassageKind = z.enum([...SharedKind.options, 'review', 'record']);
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

/** A passage in our own words that is no article of a regulation. */
export const plainPassage = (kind: PassageKind, id: string, title: string, text: string): Passage => ({
  ...{ id, kind, title, text },
  ...{ regulation: null, article: null, official: false },
});

/** A passage's heading as it is shown. Our own summary is never passed off as the law's words. */
export const passageLabel = ({ kind, title, official }: Passage) =>
  kind === 'article' && !official ? `${title}（非原文）` : title;

export interface Search {
  query: string;
  kinds: PassageKind[];
  limit: number;
  /** The snapshot that the run is judged by. Only its rules, and only those that apply in `scope`, come back. */
  library: Library;
  scope: Scope;
  /** Return the nearest passages however weak the match, for a caller that has a model judge them. */
  nearest?: boolean;
}

export interface Retriever {
  /** Best first, and empty when nothing is relevant. Throws an `Outage` when the index cannot be reached. */
  search(search: Search): Promise<Passage[]>;
}

/** The imported passages, which the index is built from, and a cache of their vectors. */
export interface PassageSource {
  /** Changes on each import or removal, by any process. Asked on every search, so it must be cheap. */
  revision(): Promise<string>;
  /** In the order of their documents. */
  passages(): Promise<Passage[]>;
  /** The saved vectors among these hashes, of which there are at most 500. */
  vectors(model: string, hashes: string[]): Promise<Map<string, Float32Array>>;
  /** Two processes may save the same hash. */
  saveVectors(model: string, entries: Map<string, Float32Array>): Promise<void>;
}

/** The id of an article's passage, whether that holds our summary or the official words. */
export const articleId = (regulation: string, article: number) => `${regulation}#${article}`;
