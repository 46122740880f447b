import traditional from 'opencc-js/dict/TSCharacters';

/** A token and the characters that it stands for. Ids fit Qdrant's unsigned 32-bit sparse indices. */
export type OnToken = (id: number, start: number, end: number, synonym: boolean) => void;

/** Calls back with each token of a text that has been through `fold`. */
export type Tokenise = (folded: string, onToken: OnToken) => void;

const SIMPLIFIED = new Map(traditional.split('|').map((entry) => entry.split(' ', 2) as [string, string]));
const TRADITIONAL = new RegExp(`[${[...SIMPLIFIED.keys()].filter((key) => key.length === 1).join('')}]`, 'g');

/** One spelling for traditional script, full-width forms and letter case, with no invisible characters. */
export const fold = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(TRADITIONAL, (character) => SIMPLIFIED.get(character) ?? character);

/** The distinct tokens of a text as it was typed. */
export function tokensIn(text: string, tokenise: Tokenise): Set<number> {
  const tokens = new Set<number>();
  tokenise(fold(text), (id) => tokens.add(id));
  return tokens;
}

const FIRST_HAN = 0x3400;
const HAN_COUNT = 0xa000 - FIRST_HAN;
const FIRST_HASHED = HAN_COUNT * HAN_COUNT;

const isHan = (code: number) => code >= FIRST_HAN && code < FIRST_HAN + HAN_COUNT;
const isAlphanumeric = (code: number) => (code >= 48 && code <= 57) || (code >= 97 && code <= 122);

/** FNV-1a, into the ids above those of character pairs and below 2^30, which V8 keeps unboxed. */
function hashed(word: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return FIRST_HASHED + ((hash >>> 0) % (2 ** 30 - FIRST_HASHED));
}

/**
 * Tokens are pairs of Chinese characters, Latin words and numbers, and one for each group of synonyms.
 * Pairs need no dictionary, so a product's invented name is found like any other word.
 */
export function createTokeniser(synonyms: string[][]): Tokenise {
  const byInitial = new Map<number, { word: string; id: number }[]>();
  for (const group of synonyms) {
    const id = hashed(`=${group.join()}`);
    for (const word of new Set(group.map(fold))) {
      byInitial.set(word.charCodeAt(0), [...(byInitial.get(word.charCodeAt(0)) ?? []), { word, id }]);
    }
  }
  for (const words of byInitial.values()) words.sort((a, b) => b.word.length - a.word.length);

  return (text, onToken) => {
    let synonymEnd = 0;
    for (let at = 0; at < text.length;) {
      const code = text.charCodeAt(at);
      let next = at + 1;
      if (isHan(code)) {
        const second = text.charCodeAt(next);
        if (isHan(second)) onToken((code - FIRST_HAN) * HAN_COUNT + second - FIRST_HAN, at, at + 2, false);
      } else if (isAlphanumeric(code)) {
        while (isAlphanumeric(text.charCodeAt(next))) next++;
        onToken(hashed(text.slice(at, next)), at, next, false);
      }
      // The longest word wins, and hides those inside it: 退保金 is not 退保.
      let longest = 0;
      for (const { word, id } of byInitial.get(code) ?? []) {
        const end = at + word.length;
        if (end < longest || (longest === 0 && end <= synonymEnd)) break;
        if (end < next || !text.startsWith(word, at)) continue;
        onToken(id, at, end, true);
        longest = synonymEnd = end;
      }
      at = next;
    }
  };
}
