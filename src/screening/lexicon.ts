import type { Span } from '../domain/finding.js';
import { type Glyph, isMark } from './glyph.js';
import { EDGE, NUMBER, type Words } from './pattern.js';

/** Where a word stands in a sentence, and the ids of the sets that it belongs to. */
export interface Occurrence extends Span {
  sets: number[];
}

interface Branch {
  next?: Map<number, Branch>;
  sets?: number[];
}

const NUMERALS = /(?:\d+(?:\.\d+)?|[零一二两俩三四五六七八九十百千万亿几半])+/g;
const NUMERAL = /\d+(?:\.\d+)?|./g;
const LONGEST_NUMBER = 6;

const isDigit = (code: number) => (code >= 48 && code <= 57) || code === 46;

/** 0元 is not a word of 100元. */
const splitsNumber = (text: string, at: number) =>
  isDigit(text.charCodeAt(at - 1)) && isDigit(text.charCodeAt(at));

/** Every word of every pattern in one trie, so that a sentence is read once however many rules there are. */
export function createLexicon(wordSets: Words[]) {
  const root: Branch = {};
  const setsOf = (word: string) => {
    let branch = root;
    for (let i = 0; i < word.length; i++) {
      branch.next ??= new Map();
      let child = branch.next.get(word.charCodeAt(i));
      if (!child) branch.next.set(word.charCodeAt(i), (child = {}));
      branch = child;
    }
    return (branch.sets ??= []);
  };
  for (const { id, words } of wordSets) for (const word of words) setsOf(word).push(id);
  const numbers = setsOf(NUMBER);
  const edges = setsOf(EDGE);

  return (text: string, glyphs: Glyph[]): Occurrence[] => {
    const found: Occurrence[] = [];
    for (let start = 0; start <= text.length; start++) {
      const glyph = glyphs[start];
      if (start === 0 || !glyph || glyph.spaced || isMark(glyph.char) || isMark(text[start - 1]))
        found.push({ start, end: start, sets: edges });
      if (splitsNumber(text, start)) continue;
      let branch: Branch | undefined = root;
      for (let end = start + 1; branch && end <= text.length; end++) {
        branch = branch.next?.get(text.charCodeAt(end - 1));
        if (branch?.sets && !splitsNumber(text, end)) found.push({ start, end, sets: branch.sets });
      }
    }
    // Any part of 二十万 is a number too, so that a pattern can name the 万.
    for (const { 0: run, index } of text.matchAll(NUMERALS)) {
      const cuts = [...Array.from(run.matchAll(NUMERAL), (part) => index + part.index), index + run.length];
      cuts.forEach((start, i) => {
        for (const end of cuts.slice(i + 1, i + 1 + LONGEST_NUMBER))
          found.push({ start, end, sets: numbers });
      });
    }
    return found;
  };
}
