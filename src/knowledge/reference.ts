import { basename } from 'node:path';
import { z } from 'zod';
import { Fault } from '../domain/errors.js';
import { articleId } from '../domain/passage.js';
import { StarterCase } from './cases.js';
import { digest } from './digest.js';
import { type Problem, readYaml, yamlFiles } from './library-files.js';
import { PACKAGED_KNOWLEDGE, problemLine } from './library.js';

const Words = z.string().trim().min(1);

const Term = z.strictObject({ term: Words, aliases: z.array(Words).default([]), definition: Words });
export type Term = z.infer<typeof Term>;

const ArticleNotes = z.record(
  z.string().regex(/^[1-9]\d*$/),
  z.strictObject({ summary: Words, asks: z.array(Words).default([]) }),
);

/** Our own account of an article: what it says, and how people ask about it. */
export interface ArticleNote {
  regulation: string;
  article: number;
  summary: string;
  asks: string[];
}

/** What a search draws on, besides the rules and the imported files. `version` is its content hash. */
export interface Reference {
  version: string;
  terms: Term[];
  notes: ArticleNote[];
  cases: StarterCase[];
  /** Groups of words that a search treats as one. */
  synonyms: string[][];
}

function read(folders: string[]): { reference: Reference; problems: Problem[] } {
  const problems: Problem[] = [];
  const filesOf = (name: string) => folders.flatMap((folder) => yamlFiles(folder, name));
  const listed = <Item>(name: string, item: z.ZodType<Item>) =>
    filesOf(name).flatMap((file) => readYaml(file, z.array(item), problems) ?? []);

  const terms = [...new Map(listed('glossaries', Term).map((each) => [each.term, each])).values()];
  const written = filesOf('articles').flatMap((file) =>
    Object.entries(readYaml(file, ArticleNotes, problems) ?? {}).map(([article, note]) => ({
      regulation: basename(file).replace(/\.\w+$/, ''),
      article: Number(article),
      ...note,
    })),
  );
  const notes = [
    ...new Map(written.map((note) => [articleId(note.regulation, note.article), note])).values(),
  ];
  const synonyms = [
    ...terms.filter(({ aliases }) => aliases.length > 0).map(({ term, aliases }) => [term, ...aliases]),
    ...listed('synonyms', Words).map((group) => group.split(/\s+/)),
  ];
  const cases = [...new Map(listed('cases', StarterCase).map((each) => [each.id, each])).values()];
  const version = digest(JSON.stringify([terms, notes, cases, synonyms]));
  return { reference: { version, terms, notes, cases, synonyms }, problems };
}

/** Reads the glossaries, synonyms, article notes and starter cases. A term, article or case in a later folder replaces the earlier. */
export function loadReference(folders = [PACKAGED_KNOWLEDGE]): Reference {
  const { reference, problems } = read(folders);
  if (problems.length > 0) throw new Fault('knowledge_invalid', problems.map(problemLine).join('\n'));
  return reference;
}

export const checkReference = (folders = [PACKAGED_KNOWLEDGE]): Problem[] => read(folders).problems;
