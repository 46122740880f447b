import { CATEGORY_NAMES } from '../domain/category.js';
import { articleId, type Passage, plainPassage } from '../domain/passage.js';
import type { Regulation } from '../domain/regulation.js';
import type { Rule } from '../domain/rule.js';
import { type StarterCase, starterPassage } from './cases.js';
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
  /** The regulation or rule that must apply for it to be found. */
  basis: string | null;
}

export function ruleEntry({ id, title, category, explanation, suggestion, examples }: Rule): Entry {
  return {
    passage: plainPassage('rule', id, title, `${explanation}\n${suggestion}`),
    gist: [title, CATEGORY_NAMES[category], ...examples.violating].join('\n'),
    body: explanation,
    meanings: [`${title}。${explanation}`, ...examples.violating],
    basis: id,
  };
}

/** A case is found only where its rule applies. */
export const caseEntry = (starter: StarterCase): Entry => ({
  passage: starterPassage(starter),
  gist: starter.copy,
  body: starter.reason,
  meanings: [starter.copy, starter.quote],
  basis: starter.ruleId,
});

function termEntry({ term, aliases, definition }: Term): Entry {
  return {
    passage: plainPassage('term', `term#${digest(term, 8)}`, term, definition),
    gist: [term, ...aliases].join('\n'),
    body: definition,
    meanings: [`${term}：${definition}`],
    basis: null,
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
    basis: regulation.id,
  };
}

/** People shorten a heading by dropping a character, 年休假 to 年假, so every other one makes a pair too. */
function shortForms(heading: string): string[] {
  const characters = Array.from(heading);
  return [0, 1].map((first) => characters.filter((_, at) => at % 2 === first).join(''));
}

/** A section is about its own heading and text. The titles above it are shared with its neighbours. */
function importedEntry(passage: Passage): Entry {
  const { kind, title, text, regulation: basis } = passage;
  if (kind === 'article') return { passage, gist: title, body: text, meanings: [text], basis };
  const above = title.split(' › ');
  const heading = above.pop() ?? '';
  const gist = [heading, ...shortForms(heading), text].join('\n');
  return { passage, gist, body: above.join('\n'), meanings: [`${title}\n${text}`], basis };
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
