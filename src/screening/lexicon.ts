import type { Span } from '../domain/finding.js';
import { type Glyph, isMark } from './glyph.js';
import { EDGE, NUMBER, type Words } from './pattern.js';

/** Where a word stands in a sentence, and the ids of the sets that it belongs to. */
export interface Occurrence extends Span {
  sets: number[];
}

const NUMERALS = /(?:\d+(?:\.\d+)?|[零一二两俩三四五六七八九十百千万亿几半])+/g;
const LONGEST_NUMBER = 6;

const isDigit = (code: number) => (code >= 48 && code <= 57) || code === 46;
const isLatin = (code: number) => code >= 97 && code <= 122;

/** 0元 is not a word of 100元, nor ai of email. */
function insideWord(text: string, glyphs: Glyph[], at: number): boolean {
  if (at === 0 || at === text.length || text.charCodeAt(at) > 122) return false;
  const [before, after] = [text.charCodeAt(at - 1), text.charCodeAt(at)];
  return (isDigit(before) && isDigit(after)) || (isLatin(before) && isLatin(after) && !glyphs[at]?.spaced);
}

/** A trie's branches in one open-addressed table, which is several times faster than a Map for each node. */
function createBranches(most: number) {
  const bits = Math.ceil(Math.log2(most + 1)) + 1;
  const [parents, codes] = [new Int32Array(2 ** bits).fill(-1), new Uint16Array(2 ** bits)];
  const last = 2 ** bits - 1;
  function slotOf(parent: number, code: number): number {
    let slot = Math.imul(Math.imul(parent, 65_599) + code, 0x9e3779b1) >>> (32 - bits);
    while (parents[slot] !== -1 && (parents[slot] !== parent || codes[slot] !== code))
      slot = (slot + 1) & last;
    return slot;
  }
  // A node is known by its slot, and the root by the number after the last slot.
  return {
    root: last + 1,
    follow: (parent: number, code: number): number => {
      const slot = slotOf(parent, code);
      return parents[slot] === -1 ? -1 : slot;
    },
    grow: (parent: number, code: number): number => {
      const slot = slotOf(parent, code);
      parents[slot] = parent;
      codes[slot] = code;
      return slot;
    },
  };
}

/** Every word of every pattern in one trie, so that a sentence is read once however many rules there are. */
export function createLexicon(wordSets: Words[]) {
  const setsByWord = new Map<string, number[]>();
  let characters = 0;
  for (const { id, words } of wordSets)
    for (const word of words) {
      const sets = setsByWord.get(word);
      if (sets) sets.push(id);
      else {
        setsByWord.set(word, [id]);
        characters += word.length;
      }
    }
  const { root, follow, grow } = createBranches(characters);
  const listed: (number[] | undefined)[] = [undefined];
  const wordAt = new Int32Array(root);
  for (const [word, sets] of setsByWord) {
    let node = root;
    for (let i = 0; i < word.length; i++) node = grow(node, word.charCodeAt(i));
    wordAt[node] = listed.push(sets) - 1;
  }
  const numbers = setsByWord.get(NUMBER) ?? [];
  const edges = setsByWord.get(EDGE) ?? [];

  return (text: string, glyphs: Glyph[]): Occurrence[] => {
    const found: Occurrence[] = [];
    for (let start = 0, afterMark = true; start <= text.length; start++) {
      const glyph = glyphs[start];
      const mark = !glyph || isMark(glyph.char);
      if (afterMark || mark || glyph.spaced) found.push({ start, end: start, sets: edges });
      afterMark = mark;
      if (insideWord(text, glyphs, start)) continue;
      for (let end = start + 1, node = root; end <= text.length; end++) {
        node = follow(node, text.charCodeAt(end - 1));
        if (node < 0) break;
        const sets = listed[wordAt[node] ?? 0];
        if (sets && !insideWord(text, glyphs, end)) found.push({ start, end, sets });
      }
    }
    // Any part of 二十万 is a number too, so that a pattern can name the 万.
    for (let run = NUMERALS.exec(text); run; run = NUMERALS.exec(text)) {
      const cuts = [run.index];
      for (let end = run.index + 1; end <= NUMERALS.lastIndex; end++) {
        if (end < NUMERALS.lastIndex && insideWord(text, glyphs, end)) continue;
        for (const start of cuts.slice(-LONGEST_NUMBER)) found.push({ start, end, sets: numbers });
        cuts.push(end);
      }
    }
    return found;
  };
}
