import { Jieba } from '@node-rs/jieba';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Keywords } from './keywords.js';
import { fold, type Tokenise } from './tokens.js';

/** A word of a query that carries meaning. */
export interface Word {
  text: string;
  /** Its part of speech, in jieba's notation. */
  tag: string;
  /** The tokens that spell it. */
  spelling: number[];
  /** The groups of synonyms that it belongs to. */
  synonyms: number[];
}

export interface Query {
  keywords: Keywords;
  words: Word[];
}

/** Longer queries are cut here: what follows could only blur them. */
const MAX_QUERY_LENGTH = 4000;

/** The words that frame a question, whatever it is about. */
const FRAMING = new Set(
  `可以 能不能 可不可以 是不是 有没有 要不要 需不需要 算不算 行不行 是否 能否 什么 怎么 怎样 怎么样 怎么办 如何 哪些 哪个 哪条 哪里 哪儿 哪天 哪几 为什么 多少
  请问 我们 你们 他们 咱们 这个 那个 这些 那些 这样 那样 这种 那种 这么 那么 一下 一个 一些 现在 如果 的话 时候 还是 或者 但是 就是 还有 已经 应该 需要
  必须 要求 规定 问题 合规 违规 违反 允许 意思 具体 到底 一般 有关 关于 相关 直接 知道 想问 打算 准备 还能 还要 不能 不用 不是 没有 行吗 有何 是否是 到时候`.split(
    /\s+/,
  ),
);

const STRADDLING = 0.3;
const SYNONYM = 1;

let jieba: Jieba | undefined;

function segment(text: string) {
  jieba ??= Jieba.withDict(readFileSync(createRequire(import.meta.url).resolve('@node-rs/jieba/dict.txt')));
  return jieba.tag(text, false);
}

/** Weighs a query's tokens by whether they spell a word or only straddle two. */
export function parseQuery(typed: string, tokenise: Tokenise): Query {
  const text = fold(typed.slice(0, MAX_QUERY_LENGTH)).replace(/\p{Cs}/gu, ' ');
  const words = segment(text).map(({ word, tag }): Word => ({ text: word, tag, spelling: [], synonyms: [] }));
  const wordAt = words.flatMap((word) => Array<Word>(word.text.length).fill(word));
  const keywords: Keywords = new Map();
  const weigh = (id: number, weight: number) => keywords.set(id, Math.max(weight, keywords.get(id) ?? 0));

  tokenise(text, (id, start, end, synonym) => {
    const spanned = [...new Set(wordAt.slice(start, end))];
    if (synonym) {
      if (end - start === 1 && spanned[0]?.text.length !== 1) return;
      for (const word of spanned) word.synonyms.push(id);
      weigh(id, SYNONYM);
    } else if (!spanned.some((word) => FRAMING.has(word.text))) {
      if (spanned.length === 1) spanned[0]?.spelling.push(id);
      weigh(id, spanned.length === 1 ? 1 : STRADDLING);
    }
  });
  return { keywords, words: words.filter(({ spelling, synonyms }) => spelling.length + synonyms.length > 0) };
}
