import { NUMERAL, numberFrom } from './numerals.js';

export interface Article {
  article: number;
  /** One paragraph or item a line, without the article's number. */
  text: string;
}

const ARTICLE = new RegExp(`^第 ?(${NUMERAL}) ?条(?![、，,的至和]|规定|第[^ ]{1,4}[款项])[ :：]?`);
const SECTION = new RegExp(`^(${NUMERAL}) ?、 ?`);
const CHAPTER = new RegExp(`^第 ?(?:${NUMERAL}) ?[编章节](?![^ ]*[，；。])[^，；。]{0,40}$`);
const ITEM = new RegExp(`^[（(] ?(${NUMERAL}) ?[）)]`);
const ANNEX = /^附(?:件|录|表)? ?[\d一二三]?(?:[:： ]|$)/;
const ENDED = /[。；：;:！？][”）)]?$/;

/** Lines that a page's width broke are joined again. */
function paragraphs(lines: string[]): string {
  const broken = (line: string, at: number) => at > 0 && !ENDED.test(lines[at - 1] ?? '') && !ITEM.test(line);
  return lines
    .map((line, at) => (broken(line, at) ? line : `\n${line}`))
    .join('')
    .trim();
}

function numbered(lines: string[], heading: RegExp): Article[] {
  const found: { article: number; lines: string[] }[] = [];
  let current: string[] | undefined;
  for (const line of lines) {
    const [marker, numeral] = heading.exec(line) ?? [];
    const article = numeral ? numberFrom(numeral) : 0;
    const last = found.at(-1)?.article ?? 0;
    // A wrapped line may begin with a reference to another article. That one is out of turn, or mid-sentence.
    const atRest = ENDED.test(current?.at(-1) ?? '。');
    if (marker && article > last && (atRest || (article === last + 1 && marker.endsWith(' ')))) {
      current = [line.slice(marker.length)];
      found.push({ article, lines: current });
    } else if (CHAPTER.test(line)) current = undefined;
    else if (current && atRest && ANNEX.test(line)) break;
    else current?.push(line);
  }
  return found.map(({ article, lines: own }, at) => {
    // A signature, a date or a web page's footer follows the last article, and is not a sentence.
    const isEnd = (line: string, index: number) => ENDED.test(own[index - 1] ?? '') && isTrailer(line);
    const end = at === found.length - 1 ? own.findIndex(isEnd) : -1;
    return { article, text: paragraphs((end > 0 ? own.slice(0, end) : own).filter(Boolean)) };
  });
}

const isTrailer = (line: string) => line.length < 20 && !ENDED.test(line) && !ITEM.test(line);

/** The articles in a regulation's trimmed lines. A notice numbered 一、二、 has its sections for articles. */
export function articlesIn(lines: string[]): Article[] {
  const articles = numbered(lines, ARTICLE);
  return articles.length > 1 ? articles : numbered(lines, SECTION);
}

/** What a citation quotes: the item under the sentence that introduces it, or else the whole article. */
export function officialWords(articleText: string, item: number | null): string {
  const lines = articleText.split('\n');
  const numbers = lines.map((line) => numberFrom(ITEM.exec(line)?.[1] ?? '0'));
  const at = item === null ? -1 : numbers.indexOf(item);
  // With two lists in one article, an item's number alone does not say which is meant.
  if (item === null || at < 0 || numbers.lastIndexOf(item) !== at) return articleText;
  const first = numbers.findIndex((number) => number > 0);
  const next = numbers.findIndex((number, index) => index > at && number > 0);
  const subItems = lines.slice(at + 1).findIndex((line) => !/^\d/.test(line));
  const end = next > 0 ? next : subItems < 0 ? lines.length : at + 1 + subItems;
  return [
    ...lines.slice(Math.max(0, first - 1), first),
    ...(at > first ? ['……'] : []),
    ...lines.slice(at, end),
  ].join('\n');
}
