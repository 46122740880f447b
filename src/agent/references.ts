import type { Citation, Span } from '../domain/finding.js';
import type { Passage } from '../domain/passage.js';
import type { Regulation } from '../domain/regulation.js';
import { numberFrom, NUMERAL } from '../knowledge/numerals.js';
import { type Mention, mentionsIn, plainly } from './mentions.js';

export const REFERENCE_PLACEHOLDER = '〔未经检索的依据，已略去〕';

/** What a run has retrieved, and so may name. */
export interface Retrieval {
  citations: Pick<Citation, 'regulation' | 'article' | 'item'>[];
  passages: Passage[];
}

export interface ReferenceGuard {
  /** Where the text names a regulation or article that was not retrieved. */
  unsupported(text: string): Span[];
  /** The text with each such name blanked. */
  scrub(text: string): string;
}

interface Provision {
  source: string;
  article: number;
  items: number[];
  paragraphs: number;
}

const plain = (name: string) => plainly(name).letters;
const bare = (name: string) => plain(name).replace(/^中华人民共和国|\([^()]*\)$/g, '');
const ITEMS = new RegExp(`^[（(](${NUMERAL})[）)]`, 'gm');

function provisionsOf({ citations, passages }: Retrieval): Provision[] {
  const cited = citations.map(({ regulation, article, item }) => ({
    source: regulation,
    article,
    items: item === null ? [] : [item],
    paragraphs: 0,
  }));
  const read = passages.flatMap(({ id, kind, regulation, article, title, text, official }) => {
    const items = official ? [...text.matchAll(ITEMS)].map(([, numeral = '']) => numberFrom(numeral)) : [];
    const paragraphs = official ? text.split('\n').length - items.length : 0;
    if (regulation && article) return [{ source: regulation, article, items, paragraphs }];
    // The firm's own file may number its clauses too.
    const own = kind === 'document' ? `${title}\n${text}`.matchAll(new RegExp(`第(${NUMERAL})条`, 'g')) : [];
    return [...own].map(([, numeral = '']) => ({
      source: id,
      article: numberFrom(numeral),
      items,
      paragraphs,
    }));
  });
  return [...cited, ...read];
}

/** Checks what a model wrote against what was retrieved. An article is read under the title named before it. */
export function referenceGuard(
  regulations: Regulation[],
  retrieval: Retrieval = { citations: [], passages: [] },
): ReferenceGuard {
  const provisions = provisionsOf(retrieval);
  const retrieved = regulations.filter(({ id }) => provisions.some(({ source }) => source === id));
  const namesOf = ({ title, aliases }: Regulation) => [title, ...aliases].map(bare);
  const names = regulations.flatMap(namesOf);
  const files = retrieval.passages.filter(({ kind }) => kind === 'document');

  /** The retrieved sources that a title or a document number may stand for. */
  function sourcesOf(mention: Exclude<Mention, { kind: 'article' }>): string[] {
    if (mention.kind === 'number') {
      const numbered = ({ documentNumber }: Regulation) =>
        documentNumber?.match(/\d+/g)?.join().endsWith(mention.digits.join());
      return retrieved.filter(numbered).map(({ id }) => id);
    }
    const name = bare(mention.name);
    if (names.includes(name))
      return retrieved.filter((each) => namesOf(each).includes(name)).map(({ id }) => id);
    return files.filter(({ title }) => plain(title).includes(name)).map(({ id }) => id);
  }

  function holds(mention: Extract<Mention, { kind: 'article' }>, sources: string[] | null): boolean {
    const { articles, paragraph, item, inserted } = mention;
    const fits = (provision: Provision) =>
      (sources?.includes(provision.source) ?? true) &&
      (item === null || provision.items.includes(item)) &&
      (paragraph ?? 0) <= provision.paragraphs;
    return (
      !inserted &&
      articles.every((number) => provisions.some((each) => each.article === number && fits(each)))
    );
  }

  function unsupported(text: string): Span[] {
    const mentions = mentionsIn(text, names);
    let sources: string[] | null = null;
    return mentions.filter((mention, at) => {
      if (mention.kind !== 'article') return (sources = sourcesOf(mention)).length === 0;
      // 第十条（广告法） and "Article 10 of 广告法" put the title second.
      const next = mentions[at + 1];
      const follows =
        next?.kind === 'title' && /^\s*([（(]|of( the)?)\s*$/i.test(text.slice(mention.end, next.start));
      return !holds(mention, follows ? sourcesOf(next) : sources);
    });
  }

  function scrub(text: string): string {
    let kept = '';
    let from = 0;
    for (const { start, end } of unsupported(text)) {
      kept += text.slice(from, start);
      if (!kept.endsWith(REFERENCE_PLACEHOLDER)) kept += REFERENCE_PLACEHOLDER;
      from = end;
    }
    return kept + text.slice(from);
  }

  return { unsupported, scrub };
}
