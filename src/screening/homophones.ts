import type { Disguises } from '../domain/rule.js';
import { foldWord } from './characters.js';
import type { Glyph } from './glyph.js';

/** A word, and the characters that may be written at each place of one way to spell it. */
interface Spelling {
  word: string;
  places: string[];
  /** Initials alone, such as bb, are too common in Latin text to stand for a word. */
  needsChinese: boolean;
  /** The place before which a symbol stands for a character that was left out. */
  blank?: number;
}

/** What speakers put inside a word to keep it from a filter, as in 保某本. */
const PADDING = ['某', '那个'];

/** A phrase is still known with any inner character blanked out, as in 稳*不赔 or 稳某不赔. */
function blanksOf(phrase: string): Spelling[] {
  const places = phrase.split('');
  return places.slice(1, -1).flatMap((_, index) => [
    { word: phrase, places: places.toSpliced(index + 1, 1), needsChinese: false, blank: index + 1 },
    { word: phrase, places: places.with(index + 1, '某x'), needsChinese: false },
  ]);
}

function spellingsOf({ words, phrases, characters, respellings }: Disguises): Spelling[] {
  const standIns = new Map(Object.entries(characters).map(([char, others]) => [char, foldWord(others)]));
  return [
    ...Object.entries(respellings).map(([written, word]) => ({
      word: foldWord(word),
      places: foldWord(written).split(''),
      needsChinese: false,
    })),
    ...words.map(foldWord).map((word) => ({
      word,
      places: word.split('').map((char) => char + (standIns.get(char) ?? '')),
      needsChinese: true,
    })),
    ...phrases.map(foldWord).flatMap(blanksOf),
    ...words
      .map(foldWord)
      .flatMap((word) =>
        PADDING.map((padding) => ({
          word,
          places: word.split('').toSpliced(1, 0, ...padding.split('')),
          needsChinese: false,
        })),
      ),
  ];
}

/** Kept small enough for the engine to hold unboxed. Pairs that collide are told apart later. */
const pairOf = (first: string, second: string) => (first.charCodeAt(0) << 14) ^ second.charCodeAt(0);

/** Puts back the words that copy spells with a homophone or an initial, such as 亭售 and T售. */
export function createUnmasker(disguises: Disguises) {
  // Every spelling has at least two places, and few pairs of characters open one.
  const byOpening = new Map<number, Spelling[]>();
  for (const spelling of spellingsOf(disguises))
    for (const first of spelling.places[0] ?? '')
      for (const second of spelling.places[1] ?? '') {
        const known = byOpening.get(pairOf(first, second));
        if (known) known.push(spelling);
        else byOpening.set(pairOf(first, second), [spelling]);
      }

  function disguisedAt(
    glyphs: Glyph[],
    index: number,
    { word, places, needsChinese, blank }: Spelling,
  ): boolean {
    if (blank !== undefined && !glyphs[index + blank]?.spaced) return false;
    let written = '';
    for (const options of places) {
      const char = glyphs[index + written.length]?.char;
      if (!char || !options.includes(char)) return false;
      written += char;
    }
    return written !== word && (!needsChinese || /\p{Script=Han}/u.test(written));
  }

  return (glyphs: Glyph[]): Glyph[] => {
    const result: Glyph[] = [];
    let resume = 0;
    glyphs.forEach((glyph, index) => {
      if (index < resume) return;
      const spelling = byOpening
        .get(pairOf(glyph.char, glyphs[index + 1]?.char ?? '。'))
        ?.find((candidate) => disguisedAt(glyphs, index, candidate));
      if (!spelling) {
        result.push(glyph);
        return;
      }
      resume = index + spelling.places.length;
      const end = glyphs[resume - 1]?.end ?? glyph.end;
      result.push(
        ...spelling.word
          .split('')
          .map((char, i) => ({ ...glyph, char, end, spaced: glyph.spaced && i === 0 })),
      );
    });
    return result;
  };
}
