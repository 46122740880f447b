import { InputError } from '../domain/errors.js';
import { articleId, type Passage } from '../domain/passage.js';
import type { Regulation } from '../domain/regulation.js';
import { foldWord } from '../screening/characters.js';
import { type Article, articlesIn } from './articles.js';
import { digest } from './digest.js';
import { articleTitle } from './entries.js';
import { type Line, sectionsIn } from './sections.js';
import { fold } from './tokens.js';

export interface DocumentText {
  /** The file's name. */
  name: string;
  text: string;
  /** Where the file's own styles mark headings, as offsets into `text`. Level 1 is the highest. */
  headings?: { start: number; end: number; level: number }[] | undefined;
}

export interface SplitDocument {
  /** The regulation's id, or a digest of the file's name, so that importing again replaces. */
  id: string;
  title: string;
  regulation: string | null;
  passages: Passage[];
}

/** Room for a web page's menus, or a promulgation order, above the title. */
const TITLE_WITHIN_LINES = 80;
const PAGE_NUMBER = /^(?:[-—–] ?\d{1,3} ?[-—–]|\d{1,3}(?: ?\/ ?\d{1,3})?|第 ?\d+ ?页.{0,10})$/;
const DRAFT = /征求意见稿|草案|送审稿/;

function linesOf({ text, headings = [] }: DocumentText): Line[] {
  const styled = headings.toSorted((a, b) => b.start - a.start);
  return [...text.matchAll(/[^\r\n\f\u2028\u2029]+/g)].flatMap(({ 0: raw, index }) => {
    while ((styled.at(-1)?.end ?? Infinity) <= index) styled.pop();
    const heading = styled.at(-1);
    const line = raw
      .replace(/[\u2e80-\u2fdf\uf900-\ufaff]/g, (radical) => foldWord(radical) || radical)
      .replace(/\p{Cf}|\*\*/gu, '')
      .replace(/\s+/g, ' ')
      .trim();
    const hashes = /^#{1,6}(?= |\p{sc=Han})/u.exec(line)?.[0].length;
    const level = hashes ?? (heading && heading.start < index + raw.length ? heading.level : null);
    const words = line.slice(hashes).trim();
    return words ? [{ text: words, level }] : [];
  });
}

const bare = (title: string) => fold(title).replace(/[^\p{L}\p{N}]/gu, '');

/** A title may wrap, and may carry its year of amendment or its document number in brackets. */
function titleAt(lines: string[], at: number, regulations: Regulation[]): Regulation | undefined {
  const spellings = [1, 2, 3].flatMap((count) => {
    const title = lines.slice(at, at + count).join('');
    return [bare(title), bare(title.replace(/[（(][^（(]{0,40}(?:修正|修订|号|全文|年|\d|版)[）)]$/, ''))];
  });
  return regulations.find(({ title, aliases }) =>
    [title, ...aliases].some((name) => spellings.includes(bare(name))),
  );
}

/** The title must stand on its own line, with nothing like another document's title between it and article 1. */
function recognise(
  lines: string[],
  regulations: Regulation[],
): { regulation: Regulation; articles: Article[] } | null {
  const first = lines
    .slice(0, TITLE_WITHIN_LINES)
    .findIndex((line) => /^(?:第 ?[一1１] ?条|一 ?、)/.test(line));
  const front = lines.slice(0, Math.max(0, first));
  if (front.some((line) => line.length < 40 && DRAFT.test(line))) return null;
  for (let at = front.length - 1; at >= 0; at--) {
    const regulation = titleAt(front, at, regulations);
    if (!regulation) continue;
    const commentary =
      /^[^，。]{0,30}(?:解读|细则|要点|问答|答记者问|笔记|摘要|摘录|节选|培训|讲义|指引|制度)[^，。]{0,8}$/;
    if (front.some((line, index) => (index === 0 || index > at) && commentary.test(line))) return null;
    const articles = articlesIn(lines.slice(at + 1));
    return articles.length > 1 ? { regulation, articles } : null;
  }
  return null;
}

/** A regulation in the register becomes its articles, and any other file passages under its headings. */
export function splitDocument(document: DocumentText, regulations: Regulation[]): SplitDocument {
  const lines = linesOf(document);
  const fileName = document.name.replace(/^.*[\\/]/, '').normalize('NFC');
  if (!lines.some(({ text }) => /[\p{L}\p{N}]/u.test(text))) {
    throw new InputError('invalid', `${fileName} holds no text to import.`);
  }

  const known = recognise(
    lines.map(({ text }) => text).filter((text) => !PAGE_NUMBER.test(text)),
    regulations,
  );
  if (known) {
    const { regulation, articles } = known;
    const passages = articles.map(({ article, text }): Passage => ({
      id: articleId(regulation.id, article),
      kind: 'article',
      title: articleTitle(regulation, article),
      text,
      regulation: regulation.id,
      article,
      official: true,
    }));
    return { id: regulation.id, title: regulation.title, regulation: regulation.id, passages };
  }

  const stem = fileName.replace(/\.[a-z]{2,8}$/i, '');
  const id = `doc-${digest(fold(fileName))}`;
  const { title = stem, sections } = sectionsIn(lines);
  const passages = sections.map(({ path, text }, at): Passage => ({
    id: `${id}#${at + 1}`,
    kind: 'document',
    title: [title, ...path].join(' › '),
    text,
    regulation: null,
    article: null,
    official: true,
  }));
  return { id, title, regulation: null, passages };
}
