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
  /** The regulation or rule that must apply for it to be found. */
  basis: string | null;
}

const EXAMPLES_SHOWN = 6;
const OURS = { regulation: null, article: null, official: false };

/** A rule, and its examples as a case. */
export function ruleEntries({ id, title, category, explanation, suggestion, examples }: Rule): Entry[] {
  const { violating, lawful } = examples;
  const quoted = (texts: string[]) =>
    texts
      .slice(0, EXAMPLES_SHOWN)
      .map((text) => `“${text}”`)
      .join('');
  const verdicts = `违规示例：${quoted(violating)}\n不违反本规则的示例：${quoted(lawful)}\n${explanation}`;
  return [
    {
      passage: { id, kind: 'rule', title, text: `${explanation}\n${suggestion}`, ...OURS },
      gist: [title, CATEGORY_NAMES[category], ...violating].join('\n'),
      body: explanation,
      meanings: [`${title}。${explanation}`, ...violating],
      basis: id,
    },
    {
      passage: { id: `case#${id}`, kind: 'case', title, text: verdicts, ...OURS },
      gist: [...violating, ...lawful].join('\n'),
      body: title,
      meanings: [...violating, ...lawful],
      basis: id,
    },
  ];
}

function termEntry({ term, aliases, definition }: Term): Entry {
  return {
    passage: { id: `term#${digest(term, 8)}`, kind: 'term', title: term, text: definition, ...OURS },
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
