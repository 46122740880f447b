import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { z } from 'zod';
import { Fault } from '../domain/errors.js';
import { digest } from './digest.js';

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

/** What ships with the product for searching, besides the rules. `version` is its content hash. */
export interface Reference {
  version: string;
  terms: Term[];
  notes: ArticleNote[];
  /** Groups of words that a search treats as one. */
  synonyms: string[][];
}

export const GLOSSARIES = ['insurance', 'consumer-protection'];

const BUNDLED = fileURLToPath(new URL('../../knowledge/', import.meta.url));

function read<Content>(file: string, schema: z.ZodType<Content>): Content {
  try {
    return schema.parse(parse(readFileSync(file, 'utf8'), { schema: 'failsafe' }));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new Fault('knowledge_invalid', `${file}: ${reason}`);
  }
}

/** Reads the glossaries, synonyms and article notes. A broken file is a `Fault` that names it. */
export function loadReference(folder = BUNDLED): Reference {
  const glossary = (name: string) => join(folder, 'glossaries', `${name}.yaml`);
  const terms = GLOSSARIES.flatMap((name) => read(glossary(name), z.array(Term)));
  const notes = readdirSync(join(folder, 'articles'))
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .flatMap((file) =>
      Object.entries(read(join(folder, 'articles', file), ArticleNotes)).map(([article, note]) => ({
        regulation: basename(file, '.yaml'),
        article: Number(article),
        ...note,
      })),
    );
  const synonyms = [
    ...terms.filter(({ aliases }) => aliases.length > 0).map(({ term, aliases }) => [term, ...aliases]),
    ...read(glossary('synonyms'), z.array(Words)).map((group) => group.split(/\s+/)),
  ];
  return { version: digest(JSON.stringify([terms, notes, synonyms])), terms, notes, synonyms };
}
