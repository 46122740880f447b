import type { Keywords } from './keywords.js';
import { fold, type Tokenise } from './tokens.js';

/** A word of a query that carries meaning. */
export interface Word {
  text: string;
  /** The tokens that spell it. */
  spelling: number[];
  /** The groups of synonyms that it belongs to. */
  synonyms: number[];
}

export interface Query {
  /** What was typed, folded. */
  text: string;
  keywords: Keywords;
  words: Word[];
}

/** Longer queries are cut here: what follows could only blur them. */
const MAX_QUERY_LENGTH = 2000;

/** The words that frame a question, whatever it is about. */
const FRAMING = new RegExp(
  `(.)不\\1|有没有|${`可不可以 需不需要 可以 是否 能否 为什么 什么意思 什么叫 啥叫 指什么 什么 怎么样 怎么办 怎么 怎样 如何 哪些 哪个 哪条 哪里 哪儿 哪几 多少
  请问 我们 你们 他们 咱们 人家 大家 这个 那个 这些 那些 这样 那样 这种 那种 这么 那么 这类 这款 一下 一个 一些 现在 如果 的话 到时候 时候 还是 或者
  但是 就是 还有 已经 应该 需要 一定 必须 要求 规定 问题 合规 合法 违规 违法 违反 依据 具体 到底 一般 有关 关于 相关 直接 知道 想问 打算 准备 还能 还要
  不能 不用 不是 没有 行吗 有何 以后 然后 结果 要紧 东西 觉得 说法 讲究 出来 起来 大概 大约 总得 有点 是吗 对吧 反正 顺便 情况 帮我 你好 您好 谢谢`.replace(
    /\s+/g,
    '|',
  )}`,
  'g',
);

/** Characters that are grammar when they stand alone. */
const PARTICLES =
  '的地得了着过吗呢吧啊呀嘛么我你他她它们这那哪谁啥几个些是在有没不也都就还又再才只很太要能会想该可把被给让跟和与或及对向从往按到去来上下里中后前时说做用算行好多一两';

const STRADDLING = 0.4;

let segmenter: Intl.Segmenter | undefined;

const wordOf = (text: string): Word => ({ text, spelling: [], synonyms: [] });

/**
 * The word that each character belongs to. The glossaries' words come first, since a general dictionary cuts
 * 重疾险 to pieces. In the rest, two single characters side by side are taken for one unlisted word.
 */
function wordsByCharacter(text: string, tokenise: Tokenise): (Word | undefined)[] {
  const words = Array<Word | undefined>(text.length).fill(undefined);
  tokenise(text, (_id, start, end, synonym) => {
    if (synonym && end - start > 1 && !words[start]) words.fill(wordOf(text.slice(start, end)), start, end);
  });
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  const rest = text.replace(/./gs, (character, at: number) => (words[at] ? ' ' : character));
  for (const { segment, index, isWordLike } of segmenter.segment(rest)) {
    if (!isWordLike || Array.from(segment).every((character) => PARTICLES.includes(character))) continue;
    const before = words[index - 1];
    const word = segment.length === 1 && before?.text.length === 1 ? before : wordOf('');
    word.text += segment;
    words.fill(word, index, index + segment.length);
  }
  return words;
}

/** Weighs a query's tokens by whether they spell a word or only straddle two. */
export function parseQuery(typed: string, tokenise: Tokenise): Query {
  const text = fold(typed.slice(0, MAX_QUERY_LENGTH)).slice(0, MAX_QUERY_LENGTH);
  const unframed = text.replace(FRAMING, (framing) => ' '.repeat(framing.length));
  const wordAt = wordsByCharacter(unframed, tokenise);
  const keywords: Keywords = new Map();
  const weigh = (id: number, weight: number) => keywords.set(id, Math.max(weight, keywords.get(id) ?? 0));

  tokenise(text, (id, start, end, synonym) => {
    const spanned = [...new Set(wordAt.slice(start, end))];
    const [first] = spanned;
    if (synonym) {
      if (end - start === 1 && first?.text.length !== 1) return;
      for (const word of spanned) word?.synonyms.push(id);
      weigh(id, 1);
    } else if (first && spanned.length === 1) {
      first.spelling.push(id);
      weigh(id, 1);
    } else if (!unframed.slice(start, end).includes(' ')) weigh(id, STRADDLING);
  });
  const words = [...new Set(wordAt)].filter((word) => word !== undefined);
  return {
    text,
    keywords,
    words: words.filter(({ spelling, synonyms }) => spelling.length + synonyms.length > 0),
  };
}
