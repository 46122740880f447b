import { CATEGORY_NAMES } from '../domain/category.js';
import { articleId, type Passage } from '../domain/passage.js';
import type { Regulation } from '../domain/regulation.js';
import type { Rule } from '../domain/rule.js';
import { digest } from './digest.js';
import type { ArticleNote, Reference, Term } from './reference.js';

/** A passage and the words by which it is found, which may be more than it shows. */
export interface Entry {
  passage: Passage;
  /** What it is about, in few and everyday words. */
  gist: string;
  body: string;
  /** The texts to embed. The nearest of them counts. */
  meanings: string[];
}

const OURS = { regulation: null, article: null, official: false };

export function ruleEntry({ id, title, category, explanation, examples }: Rule): Entry {
  return {
    passage: { id, kind: 'rule', title, text: explanation, ...OURS },
    gist: `${title}\n${CATEGORY_NAMES[category]}\n${explanation}`,
    body: examples.violating.join('\n'),
    meanings: [`${title}。${explanation}`, ...examples.violating.slice(0, 6)],
  };
}

function termEntry({ term, aliases, definition }: Term): Entry {
  return {
    passage: { id: `term#${digest(term, 8)}`, kind: 'term', title: term, text: definition, ...OURS },
    gist: [term, ...aliases].join('\n'),
    body: definition,
    meanings: [`${term}：${definition}`],
  };
}

/** Such as 《保险销售行为管理办法》第17条. */
export const articleTitle = (regulation: Regulation, article: number) =>
  `《${regulation.title}》第${article}条`;

function notedEntry(note: ArticleNote, regulation: Regulation, official: Passage | undefined): Entry {
  const { article, summary, asks } = note;
  return {
    passage: official ?? {
      id: articleId(regulation.id, article),
      kind: 'article',
      title: articleTitle(regulation, article),
      text: summary,
      regulation: regulation.id,
      article,
      official: false,
    },
    gist: [regulation.title, summary, ...asks].join('\n'),
    body: official?.text ?? '',
    meanings: [summary, ...asks],
  };
}

function importedEntry(passage: Passage): Entry {
  const { kind, title, text } = passage;
  return { passage, gist: title, body: text, meanings: [kind === 'article' ? text : `${title}\n${text}`] };
}

/** Everything but the rules. An imported article takes the place of its summary and keeps its notes. */
export function knowledgeEntries(
  reference: Reference,
  regulations: Regulation[],
  imported: Passage[],
): Entry[] {
  const unnoted = new Map(imported.map((passage) => [passage.id, passage]));
  const noted = reference.notes.flatMap((note) => {
    const regulation = regulations.find(({ id }) => id === note.regulation);
    if (!regulation) return [];
    const entry = notedEntry(note, regulation, unnoted.get(articleId(note.regulation, note.article)));
    unnoted.delete(entry.passage.id);
    return [entry];
  });
  return [...reference.terms.map(termEntry), ...noted, ...[...unnoted.values()].map(importedEntry)];
}
