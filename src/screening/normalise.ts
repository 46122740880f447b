import type { Disguises } from '../domain/rule.js';
import { folded } from './characters.js';
import { type Glyph, isMark, spell } from './glyph.js';
import { createUnmasker } from './homophones.js';
import { createPinyinReader } from './pinyin.js';
import { createSoundReader } from './sounds.js';

const isDigit = (char: string | undefined) => char !== undefined && char >= '0' && char <= '9';

/** A line this long that ends with no mark was wrapped by the page, not ended by its writer. */
const WRAPPED_LINE = 28;
/** A quotation mark that is never closed must not excuse the rest of the copy. */
const LONGEST_QUOTE = 80;
/** 💯, which is read as a number. */
const HUNDRED_POINTS = 0x1f4af;

/** A mark typed over and over, as in 存。。。款, is a pause and ends nothing. */
const stutters = (text: string, at: number) =>
  '。，…'.includes(text.charAt(at)) && (text[at - 1] === text[at] || text[at + 1] === text[at]);

/** An emoji that comes back after a single character, as in 稳💰赚💰不💰赔, separates and stands for nothing. */
function separates(text: string, start: number, end: number): boolean {
  const emoji = text.slice(start, end);
  return text.startsWith(emoji, end + 1) || text.endsWith(emoji, start - 1);
}

function read(text: string, pictures: Map<string, string>, keyWords: Set<string>): Glyph[] {
  const glyphs: Glyph[] = [];
  let spaced = false;
  let quoteStart = -1;
  let lineStart = 0;
  const add = (chars: string, start: number, end: number, lineBreak = false) => {
    for (let i = 0; i < chars.length; i++)
      glyphs.push({
        char: chars.length > 1 ? chars.charAt(i) : chars,
        start,
        end,
        spaced,
        quoted: false,
        lineBreak,
      });
    spaced = false;
  };
  for (let start = 0, end: number; start < text.length; start = end) {
    const codePoint = text.codePointAt(start) ?? 0;
    end = start + (codePoint > 0xffff ? 2 : 1);
    const { role, text: plain } = folded(codePoint);
    if (role === 'letter') {
      if (codePoint === HUNDRED_POINTS && separates(text, start, end)) spaced = true;
      else add(plain, start, end);
      continue;
    }
    const last = glyphs.at(-1)?.char;
    const inNumber = isDigit(last) && isDigit(folded(text.codePointAt(end) ?? 0).text);
    if (role === 'quote') {
      const closes =
        quoteStart >= 0 && !'“‘「『'.includes(plain) && glyphs.length - quoteStart <= LONGEST_QUOTE;
      if (closes) for (const glyph of glyphs.slice(quoteStart)) glyph.quoted = true;
      quoteStart = closes || '”’」』'.includes(plain) ? -1 : glyphs.length;
    } else if (role === 'line') {
      const length = glyphs.length - lineStart;
      const cutsWord = keyWords.has(`${last ?? ''}${text.charAt(text[end] === '\n' ? end + 1 : end)}`);
      const runsOn = cutsWord || length === 1 || length >= WRAPPED_LINE || /[不非]/.test(last ?? '');
      const blank = length === 0 && text[start - 1] !== '\r';
      if (last && !isMark(last) && (blank || (length > 0 && !runsOn))) add('。', start, end, true);
      lineStart = glyphs.length;
    } else if (plain === '.') {
      if (inNumber) add('.', start, end);
      else spaced = true;
    } else if (role === 'mark' && stutters(text, start)) spaced = true;
    else if (role === 'mark') {
      if (last && !isMark(last) && !(inNumber && text[start] === ',')) add(plain, start, end);
    } else if (role === 'space') {
      const picture = pictures.get(`${last ?? ''}${text.slice(start, end)}`);
      // In 征❤️信 the picture only decorates the word.
      if (picture && !text.slice(end, end + 2).includes(picture.charAt(0)) && !separates(text, start, end))
        add(picture, start, end);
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

/** Copy as patterns see it. Every glyph keeps its place in the original, so highlights cannot drift. */
export function createNormaliser(disguises: Disguises, wording: () => string[], familiar?: string[]) {
  const pictures = new Map(Object.entries(disguises.pictures));
  const keyWords = new Set(disguises.words);
  const unmask = createUnmasker(disguises, familiar);
  const readAloud = createSoundReader(disguises, familiar);
  const readPinyin = createPinyinReader(wording);
  return {
    copy: (text: string) => readAloud(unmask(readPinyin(rejoin(read(text, pictures, keyWords))))),
    /** A banned word as it would read in copy. */
    word: (text: string) => spell(readAloud(unmask(read(text, pictures, keyWords)))).replace(/[,、?。]$/, ''),
  };
}
