import type { Disguises } from '../domain/rule.js';
import { folded, foldWord } from './characters.js';
import { createPinyinReader } from './pinyin.js';

/** One UTF-16 unit of normalised copy, and the stretch of the original that it stands for. */
export interface Glyph {
  char: string;
  start: number;
  end: number;
  /** A space, emoji or symbol came before it, which in posts and posters often ends a clause. */
  spaced: boolean;
  quoted: boolean;
}

export const spell = (glyphs: Glyph[]) => glyphs.map(({ char }) => char).join('');

export const isMark = (char: string | undefined) =>
  char === ',' || char === '。' || char === '、' || char === '?';

const isDigit = (char: string | undefined) => char !== undefined && char >= '0' && char <= '9';

/** A line this long that ends with no mark was wrapped by the page, not ended by its writer. */
const WRAPPED_LINE = 28;
/** A quotation mark that is never closed must not excuse the rest of the copy. */
const LONGEST_QUOTE = 80;

/** A mark typed over and over, as in 存。。。款, is a pause and ends nothing. */
const stutters = (text: string, at: number) =>
  '。，…'.includes(text.charAt(at)) && (text[at - 1] === text[at] || text[at + 1] === text[at]);

function read(text: string, pictures: Map<string, string>): Glyph[] {
  const glyphs: Glyph[] = [];
  let spaced = false;
  let quoteStart = -1;
  let lineStart = 0;
  const add = (chars: string, start: number, end: number) => {
    for (let i = 0; i < chars.length; i++)
      glyphs.push({ char: chars.charAt(i), start, end, spaced, quoted: false });
    spaced = false;
  };
  for (let start = 0, end: number; start < text.length; start = end) {
    const codePoint = text.codePointAt(start) ?? 0;
    end = start + (codePoint > 0xffff ? 2 : 1);
    const { role, text: plain } = folded(codePoint);
    const last = glyphs.at(-1)?.char;
    const inNumber = role !== 'letter' && isDigit(last) && isDigit(folded(text.codePointAt(end) ?? 0).text);
    if (role === 'letter') add(plain, start, end);
    else if (role === 'quote') {
      const closes =
        quoteStart >= 0 && !'“‘「『'.includes(plain) && glyphs.length - quoteStart <= LONGEST_QUOTE;
      if (closes) for (const glyph of glyphs.slice(quoteStart)) glyph.quoted = true;
      quoteStart = closes || '”’」』'.includes(plain) ? -1 : glyphs.length;
    } else if (role === 'line') {
      const length = glyphs.length - lineStart;
      const runsOn = length === 1 || length >= WRAPPED_LINE || /[不非]/.test(last ?? '');
      const blank = length === 0 && text[start - 1] !== '\r';
      if (last && !isMark(last) && (blank || (length > 0 && !runsOn))) add('。', start, end);
      lineStart = glyphs.length;
    } else if (plain === '.') {
      if (inNumber) add('.', start, end);
      else spaced = true;
    } else if (role === 'mark' && stutters(text, start)) spaced = true;
    else if (role === 'mark') {
      if (last && !isMark(last) && !(inNumber && text[start] === ',')) add(plain, start, end);
    } else if (role === 'space') {
      const picture = pictures.get(`${last ?? ''}${text.slice(start, end)}`);
      if (picture) add(picture, start, end);
      else if (inNumber && /[-–—~～－]/.test(text.charAt(start))) add('至', start, end);
      else spaced = true;
    }
  }
  return glyphs;
}

/** Drops the marks in 稳，赚，不，赔: those that stand on both sides of a lone character, or between two. */
function rejoin(glyphs: Glyph[]): Glyph[] {
  const at = (index: number) => glyphs[index]?.char;
  const edge = (index: number) => at(index) === undefined || isMark(at(index));
  const splits = (char: string, i: number) =>
    i < glyphs.length - 1 &&
    !isDigit(at(i - 1)) &&
    !isDigit(at(i + 1)) &&
    (at(i - 2) === char || at(i + 2) === char || (edge(i - 2) && edge(i + 2)));
  return glyphs.filter(({ char }, i) => {
    if (!isMark(char) || char === '?' || !splits(char, i)) return true;
    const next = glyphs[i + 1];
    if (next) next.spaced = true;
    return false;
  });
}

/** Puts back the words that copy spells with a homophone, such as 亭售. */
function createUnmasker({ words, characters, respellings }: Disguises) {
  const spellings = words.map(foldWord).map((word) => ({
    word,
    choices: Array.from(word, (char) => [char, ...(characters[char] ?? []).map(foldWord)]),
  }));
  for (const [written, word] of Object.entries(respellings))
    spellings.push({ word: foldWord(word), choices: [[foldWord(written)]] });
  const byInitial = new Map<string, typeof spellings>();
  for (const spelling of spellings)
    for (const initial of new Set(spelling.choices[0]?.map((choice) => choice.charAt(0))))
      byInitial.set(initial, [...(byInitial.get(initial) ?? []), spelling]);

  const endOf = (choices: string[][], text: string, start: number) =>
    choices.reduce((at, options) => {
      const option = at < 0 ? undefined : options.find((choice) => text.startsWith(choice, at));
      return option ? at + option.length : -1;
    }, start);

  return (glyphs: Glyph[]): Glyph[] => {
    const text = spell(glyphs);
    const result: Glyph[] = [];
    let resume = 0;
    glyphs.forEach((glyph, index) => {
      if (index < resume) return;
      for (const { word, choices } of byInitial.get(glyph.char) ?? []) {
        const end = endOf(choices, text, index);
        const last = glyphs[end - 1];
        if (!last || text.startsWith(word, index)) continue;
        result.push(
          ...Array.from(word, (char, i) => ({
            ...glyph,
            char,
            end: last.end,
            spaced: glyph.spaced && i === 0,
          })),
        );
        resume = end;
        return;
      }
      result.push(glyph);
    });
    return result;
  };
}

/** Copy as patterns see it. Every glyph keeps its place in the original, so highlights cannot drift. */
export function createNormaliser(disguises: Disguises, wording: () => string[]): (text: string) => Glyph[] {
  const pictures = new Map(Object.entries(disguises.pictures));
  const unmask = createUnmasker(disguises);
  const readPinyin = createPinyinReader(wording);
  return (text) => {
    const glyphs = rejoin(read(text, pictures));
    return unmask(readPinyin(glyphs, spell(glyphs)));
  };
}
