import type { Disguises } from '../domain/rule.js';
import { foldWord } from './characters.js';
import { type Glyph, spell } from './glyph.js';

/** A word, and the characters that may be written at each place of one way to spell it. */
interface Spelling {
  word: string;
  places: string[];
  /** Stand-ins need a Chinese character among them: initials alone, such as bb, are too common in Latin text. */
  standIns?: boolean;
  /** The place before which a symbol stands for a character that was left out. */
  blank?: number;
}

/** Stands in a place for any character that the library never uses. */
const STRANGE = '某';
/** What speakers put inside a word to keep it from a filter, as in 保某本. */
const PADDING = ['某', '那个'];

/** A phrase is still known with one character blanked out or strange, as in 稳*不赔 and 即将仃售. */
function blanksOf(word: string): Spelling[] {
  const places = word.split('');
  return places.flatMap((_, at) => {
    const inner = at > 0 && at < places.length - 1;
    return [
      ...(inner ? [{ word, places: places.toSpliced(at, 1), blank: at }] : []),
      ...(inner || places.length > 3 ? [{ word, places: places.with(at, `${STRANGE}x`) }] : []),
    ];
  });
}

function spellingsOf({ words, phrases, characters, sounds, respellings }: Disguises): Spelling[] {
  const withStandIns = (word: string, ...tables: Record<string, string>[]) => ({
    word,
    places: word.split('').map((char) => char + foldWord(tables.map((table) => table[char] ?? '').join(''))),
    standIns: true,
  });
  const padded = (word: string) =>
    PADDING.map((padding) => ({ word, places: (word.charAt(0) + padding + word.slice(1)).split('') }));
  return [
    ...Object.entries(respellings).map(([written, word]) => ({
      word: foldWord(word),
      places: foldWord(written).split(''),
    })),
    ...phrases
      .map(foldWord)
      .flatMap((phrase) => [withStandIns(phrase, characters, sounds), ...blanksOf(phrase)]),
    ...words.map(foldWord).flatMap((word) => [withStandIns(word, characters), ...padded(word)]),
  ];
}

let segmenter: Intl.Segmenter | undefined;

function isWord(pair: string): boolean {
  if (!/^\p{Script=Han}{2}$/u.test(pair)) return false;
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  return segmenter.segment(pair).containing(0)?.segment === pair;
}

/** Two characters are easily met by chance, so a stand-in that makes a real word is left: 放宽, or 描 in 扫描下方. */
function isInnocent(glyphs: Glyph[], index: number, word: string): boolean {
  const [before = '', first = '', second = '', after = ''] = [-1, 0, 1, 2].map(
    (at) => glyphs[index + at]?.char,
  );
  return (
    isWord(first + second) ||
    (first !== word[0] && isWord(before + first)) ||
    (second !== word[1] && isWord(second + after))
  );
}

const PAIR_BITS = 21;

/** Pairs that collide are told apart later. */
const pairOf = (first: string, second: string) =>
  Math.imul((first.charCodeAt(0) << 16) | second.charCodeAt(0), 0x9e3779b1) >>> (32 - PAIR_BITS);

/**
 * Puts back the words that copy spells with a homophone, an initial or a blank, such as 亭售 and T售. A Chinese
 * character is strange if `texts` are given and none of them has it.
 */
export function createUnmasker(disguises: Disguises, texts?: string[]) {
  const familiar = new Uint8Array(0x10000).fill(1);
  if (texts) familiar.fill(0, 0x3400, 0xa000);
  for (const text of texts ?? []) for (let at = 0; at < text.length; at++) familiar[text.charCodeAt(at)] = 1;
  const blurred = (char: string) => (familiar[char.charCodeAt(0)] ? char : STRANGE);

  // Every spelling has at least two places, and few pairs of characters open one.
  const byOpening = new Map<number, Spelling[]>();
  // A bit to a pair, so that it stays in the processor's cache.
  const openings = new Uint8Array(2 ** PAIR_BITS / 8);
  const opens = (pair: number) => ((openings[pair >> 3] ?? 0) & (1 << (pair & 7))) !== 0;
  for (const spelling of spellingsOf(disguises))
    for (const first of spelling.places[0] ?? '')
      for (const second of spelling.places[1] ?? '') {
        const pair = pairOf(first, second);
        openings[pair >> 3] = (openings[pair >> 3] ?? 0) | (1 << (pair & 7));
        const known = byOpening.get(pair);
        if (known) known.push(spelling);
        else byOpening.set(pair, [spelling]);
      }

  function disguisedAt(glyphs: Glyph[], index: number, { word, places, standIns, blank }: Spelling): boolean {
    if (blank !== undefined && !glyphs[index + blank]?.spaced) return false;
    const blurs = places.length === word.length;
    // The last place first, since the first two are what brought the spelling here.
    for (let at = places.length - 1; at >= 0; at--) {
      const [char, options = ''] = [glyphs[index + at]?.char, places[at]];
      if (!char || !(options.includes(char) || (blurs && options.includes(blurred(char))))) return false;
    }
    const written = spell(glyphs.slice(index, index + places.length));
    if (written === word) return false;
    return (
      !standIns || (/\p{Script=Han}/u.test(written) && (word.length > 2 || !isInnocent(glyphs, index, word)))
    );
  }

  function spellingAt(glyphs: Glyph[], index: number, first: string): Spelling | undefined {
    const second = glyphs[index + 1]?.char ?? '。';
    const plain = pairOf(first, second);
    const vague = pairOf(blurred(first), blurred(second));
    if (!opens(plain) && !opens(vague)) return undefined;
    const fits = (spelling: Spelling) => disguisedAt(glyphs, index, spelling);
    return (
      byOpening.get(plain)?.find(fits) ?? (vague === plain ? undefined : byOpening.get(vague)?.find(fits))
    );
  }

  return (glyphs: Glyph[]): Glyph[] => {
    const result: Glyph[] = [];
    for (let index = 0, glyph = glyphs[0]; glyph; glyph = glyphs[index]) {
      const spelling = spellingAt(glyphs, index, glyph.char);
      if (!spelling) {
        result.push(glyph);
        index++;
        continue;
      }
      const written = glyphs.slice(index, (index += spelling.places.length));
      // Each character keeps its own place if it has one, so that a highlight can start inside the word.
      const whole = { ...glyph, end: written.at(-1)?.end ?? glyph.end };
      spelling.word.split('').forEach((char, at) => {
        const own = written.length === spelling.word.length ? written[at] : undefined;
        result.push({ ...(own ?? whole), char, spaced: whole.spaced && at === 0 });
      });
    }
    return result;
  };
}
