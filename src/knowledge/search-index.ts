import type { PassageKind } from '../domain/passage.js';
import type { Entry } from './entries.js';
import type { Keywords } from './keywords.js';

/** Entries that change together, and how they become what an index holds. */
export interface Shelf {
  /** Rules stand apart, so that editing one is cheap and a review never waits for the documents. */
  name: 'knowledge' | 'rules';
  /** Two shelves with one version have the same entries, keywords and vectors. */
  version: string;
  entries: Entry[];
  keywords(entry: Entry): Keywords;
  /** Unit vectors for each entry's meanings. Null with no embedding model. */
  dense: { size: number; vectors(entries: Entry[]): Promise<Float32Array[][]> } | null;
}

export interface Lookup {
  keywords: Keywords;
  vector: Float32Array | null;
  kinds: PassageKind[];
  /** Regulations that are not in force, or rules that do not apply. */
  without: string[];
  limit: number;
}

export interface Hit {
  /** The entry's place on its shelf. */
  at: number;
  /** Null unless it is among the `limit` nearest in meaning. */
  cosine: number | null;
}

/** An index builds whichever version of a shelf it is asked to look in. */
export interface SearchIndex {
  /** Best first: by BM25, or with a vector by the fusion of both rankings. */
  find(shelf: Shelf, lookup: Lookup): Promise<Hit[]>;
  /** Searches go on in the old build until the new one is complete. */
  rebuild(shelf: Shelf): Promise<void>;
  /** Says where the index runs, or throws as a search would. */
  check(): Promise<string>;
}

/** Weighted reciprocal rank fusion, with Qdrant's parameters. */
export const FUSION = { k: 4, keywords: 1, meaning: 0.5 };

/** Reviews in flight keep the rules that they were submitted under, so a few versions stay at hand. */
export const VERSIONS_KEPT = { knowledge: 1, rules: 4 };
