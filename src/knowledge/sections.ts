import { NUMERAL } from './numerals.js';

export interface Line {
  text: string;
  /** Its level, if the file marks it as a heading. */
  level: number | null;
}

export interface Section {
  /** The headings above it, outermost first. */
  path: string[];
  text: string;
}

export const MAX_PASSAGE_LENGTH = 450;
const MAX_HEADING_LENGTH = 60;

/** Headings as Chinese office documents type them, outermost first. They rank below styled ones. */
const TYPED = [`第(?:${NUMERAL})(?:章|部分)`, `第(?:${NUMERAL})节`, '[一二三四五六七八九十]{1,3}、'].map(
  (marker) => new RegExp(`^${marker}[^，。；：]{1,30}$`),
);
const ARTICLE = new RegExp(`^第(?:${NUMERAL})条 `);

function levelOf({ text, level }: Line): number | null {
  if (text.length > MAX_HEADING_LENGTH) return null;
  const typed = TYPED.findIndex((heading) => heading.test(text));
  return level ?? (typed < 0 ? null : 10 + typed);
}

/** Cuts between paragraphs where it can, else between sentences, else between characters. */
function bounded(paragraphs: string[]): string[] {
  const pieces = paragraphs.flatMap((paragraph) =>
    paragraph.length <= MAX_PASSAGE_LENGTH
      ? [`${paragraph}\n`]
      : `${paragraph}\n`
          .split(/(?<=[。！？；]|[.!?] )/)
          .flatMap((sentence) => sentence.match(/.{1,200}/gsu) ?? []),
  );
  const passages = [''];
  for (const piece of pieces) {
    const last = passages.pop() ?? '';
    if (last.length + piece.length > MAX_PASSAGE_LENGTH || ARTICLE.test(piece)) passages.push(last, piece);
    else passages.push(last + piece);
  }
  return passages.map((passage) => passage.trim()).filter(Boolean);
}

/** A document's title, if it opens with one, and its text in passages of bounded length. */
export function sectionsIn(lines: Line[]): { title: string | undefined; sections: Section[] } {
  const [first, ...rest] = lines;
  const level = first ? levelOf(first) : null;
  const titled =
    first !== undefined &&
    rest.length > 0 &&
    (level === null
      ? /^[^，。；：,|\t]{2,40}$/.test(first.text)
      : level < 10 && rest.every((line) => (levelOf(line) ?? Infinity) > level));

  const sections: Section[] = [];
  let headings: { text: string; level: number }[] = [];
  let paragraphs: string[] = [];
  const close = (nextLevel: number) => {
    // A heading with nothing under it is itself the content, as in a list of steps.
    const last = headings.at(-1);
    if (paragraphs.length === 0 && last && last.level >= nextLevel) paragraphs = [last.text];
    const path = headings.map(({ text }) => text);
    for (const text of bounded(paragraphs)) sections.push({ path, text });
    paragraphs = [];
  };
  for (const line of titled ? rest : lines) {
    const own = levelOf(line);
    if (own === null) paragraphs.push(line.text);
    else {
      close(own);
      headings = [...headings.filter((heading) => heading.level < own), { text: line.text, level: own }];
    }
  }
  close(0);
  return { title: titled ? first.text : undefined, sections };
}
