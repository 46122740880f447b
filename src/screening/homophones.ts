import type { Disguises } from '../domain/rule.js';
import { foldWord } from './characters.js';
import type { Glyph } from './glyph.js';

/** A word, and the characters that may be written at each place of one way to spell it. */
interface Spelling {
  word: string;
  places: string[];
  /** Initials alone, such as bb, are too common in Latin text to stand for a word. */
  needsChinese: boolean;
}

function spellingsOf({ words, characters, respellings }: Disguises): Spelling[] {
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

  function disguisedAt(glyphs: Glyph[], index: number, { word, places, needsChinese }: Spelling): boolean {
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
