import type { PassageKind } from '../domain/passage.js';
import type { Entry } from './entries.js';
import type { Keywords } from './keywords.js';

/** Entries that change together. Two sets with one version have the same entries. */
export interface EntrySet {
  version: string;
  entries: Entry[];
}

/** How entries become what an index holds. */
export interface Encoder {
  keywords(entry: Entry): Keywords;
  /** Unit vectors for each entry's meanings. Null with no embedding model. */
  vectors: ((entries: Entry[]) => Promise<Float32Array[][]>) | null;
}

export interface Lookup {
  knowledge: EntrySet;
  rules: EntrySet;
  keywords: Keywords;
  vector: Float32Array | null;
  kinds: PassageKind[];
  /** Regulations that are not in force, and rules that do not apply. */
  without: { regulations: string[]; rules: string[] };
  limit: number;
}

export interface Hit {
  id: string;
  score: number;
}

/** An index builds whichever version it is asked to look in. */
export interface SearchIndex {
  /** Best first: by BM25, or with a vector by the fusion of both rankings. */
  find(lookup: Lookup): Promise<Hit[]>;
  rebuild(knowledge: EntrySet): Promise<void>;
  /** Says where the index runs, or throws as a search would. */
  check(): Promise<string>;
}

/** Weighted reciprocal rank fusion, with Qdrant's parameters. */
export const FUSION = { k: 4, keywords: 1, meaning: 0.5 };
