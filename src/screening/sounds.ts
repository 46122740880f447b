import type { Disguises } from '../domain/rule.js';
import { foldWord } from './characters.js';
import { type Glyph, spell } from './glyph.js';

/** Fewer syllables than this sound like too much else: 比银行 is in 一笔银行贷款. */
const SHORTEST = 4;
const SOUND_BITS = 9;

const pairsOf = (text: string) => Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2));

/**
 * Puts back a long phrase that is spelt with any characters of the same sound, as in 吻转布陪, unless they make a
 * word of `texts`, as in 离婚部分.
 */
export function createSoundReader({ phrases, homophones }: Disguises, texts: string[] = []) {
  const sounds = new Uint16Array(0x10000);
  homophones.forEach((group, index) => {
    for (let at = 0; at < group.length; at++) sounds[group.charCodeAt(at)] = index + 1;
  });
  const soundOf = (text: string | undefined, at = 0) => sounds[text?.charCodeAt(at) ?? 0] ?? 0;
  const byOpening = new Map<number, string[]>();
  for (const phrase of phrases.map(foldWord)) {
    const opening = (soundOf(phrase) << SOUND_BITS) | soundOf(phrase, 1);
    if (phrase.length >= SHORTEST) byOpening.set(opening, [...(byOpening.get(opening) ?? []), phrase]);
  }
  const opens = new Uint8Array(2 ** (2 * SOUND_BITS));
  for (const opening of byOpening.keys()) opens[opening] = 1;

  function isHeardAt(glyphs: Glyph[], index: number, phrase: string): boolean {
    for (let at = 0; at < phrase.length; at++) {
      const char = glyphs[index + at]?.char;
      if (char !== phrase[at] && (!soundOf(char) || soundOf(char) !== soundOf(phrase, at))) return false;
    }
    return true;
  }

  // Most copy has no such phrase, so the pairs are gathered when first needed.
  let pairs: Set<string> | undefined;
  function isInnocent(written: string, phrase: string): boolean {
    const known = (pairs ??= new Set(texts.flatMap(pairsOf)));
    return pairsOf(written).some((pair, at) => !phrase.startsWith(pair, at) && known.has(pair));
  }

  /** Changes the glyphs in place. */
  return (glyphs: Glyph[]): Glyph[] => {
    for (let index = 0, next = soundOf(glyphs[0]?.char); index + SHORTEST <= glyphs.length; index++) {
      const first = next;
      next = soundOf(glyphs[index + 1]?.char);
      const opening = (first << SOUND_BITS) | next;
      if (!opens[opening]) continue;
      const phrase = byOpening.get(opening)?.find((each) => isHeardAt(glyphs, index, each));
      if (!phrase) continue;
      const heard = glyphs.slice(index, index + phrase.length);
      const written = spell(heard);
      if (written !== phrase && !isInnocent(written, phrase))
        heard.forEach((glyph, at) => (glyph.char = phrase.charAt(at)));
    }
    return glyphs;
  };
}
