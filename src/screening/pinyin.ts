import { createRequire } from 'node:module';
import type * as PinyinPro from 'pinyin-pro';
import { type Glyph, spell } from './glyph.js';

const SYLLABLE = /(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])[aeiouv]{1,3}(?:ng?(?![aeiouv]))?/g;
/** A short run of Latin letters that is no part of a code or a unit. */
const LATIN_RUN = /(?<![a-z\d])[a-z]{2,24}(?![a-z])/g;

/** What the library's own wording says about which character a syllable stands for. */
function learn(wording: string[]) {
  const counts = new Map<string, number>();
  const count = (key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);
  for (const word of wording)
    for (let i = 0; i < word.length; i++) {
      count(word.charAt(i));
      if (i > 0) count(word.slice(i - 1, i + 1));
    }
  // The dictionary takes a tenth of a second to load, and most copy has no pinyin.
  const { polyphonic } = createRequire(import.meta.url)('pinyin-pro') as typeof PinyinPro;
  const characters = [...counts.keys()].filter((key) => /^\p{Script=Han}$/u.test(key));
  const readings = polyphonic(characters.join(''), { toneType: 'none', type: 'array', v: true });
  const bySyllable = new Map<string, string[]>();
  characters.forEach((character, index) => {
    for (const syllable of new Set(readings[index]))
      bySyllable.set(syllable, [...(bySyllable.get(syllable) ?? []), character]);
  });
  const known = (key: string) => Math.log1p(counts.get(key) ?? 0);
  for (const options of bySyllable.values()) options.sort((a, b) => known(b) - known(a)).splice(8);
  return { bySyllable, known, english: new Set(wording.filter((word) => /^[a-z]+$/.test(word))) };
}

/** The characters for a run of syllables that best join each other and their neighbours. */
function likeliest(options: string[][], before: string, after: string, known: (key: string) => number) {
  let paths = [{ text: before, score: 0 }];
  for (const characters of [...options, [after]])
    paths = characters.map((character) =>
      paths
        .map(({ text, score }) => ({
          text: text + character,
          score: score + known(text.slice(-1) + character) + known(character) / 10,
        }))
        .reduce((best, path) => (path.score > best.score ? path : best)),
    );
  return paths[0]?.text.slice(1, -1) ?? '';
}

/** Reads pinyin in copy, as in 稳zhuan不pei, as the characters that the library would have written there. */
export function createPinyinReader(wording: () => string[]) {
  let learnt: ReturnType<typeof learn> | undefined;

  return (glyphs: Glyph[]): Glyph[] => {
    if (!glyphs.some(({ char }) => char.charCodeAt(0) > 96 && char.charCodeAt(0) < 123)) return glyphs;
    const text = spell(glyphs);
    const replaced = new Map<number, { glyph: Glyph; length: number }>();
    for (const { 0: run, index } of text.matchAll(LATIN_RUN)) {
      const syllables = run.match(SYLLABLE) ?? [];
      if (syllables.join('') !== run) continue;
      const { bySyllable, known, english } = (learnt ??= learn(wording()));
      const options = syllables.map((syllable) => bySyllable.get(syllable) ?? []);
      if (english.has(run) || options.some(({ length }) => length === 0)) continue;
      const word = likeliest(options, text[index - 1] ?? '。', text[index + run.length] ?? '。', known);
      let at = index;
      syllables.forEach(({ length }, i) => {
        const [first, last] = [glyphs[at], glyphs[at + length - 1]];
        if (first && last)
          replaced.set(at, { glyph: { ...first, char: word.charAt(i), end: last.end }, length });
        at += length;
      });
    }
    if (replaced.size === 0) return glyphs;
    const result: Glyph[] = [];
    for (let at = 0; at < glyphs.length; at += replaced.get(at)?.length ?? 1) {
      const glyph = replaced.get(at)?.glyph ?? glyphs[at];
      if (glyph) result.push(glyph);
    }
    return result;
  };
}
