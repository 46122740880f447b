import { fold } from './tokens.js';

/** A text's pairs of characters. All figures count as one, since 3.5% and 4% make the same claim. */
function pairsIn(text: string): Set<string> {
  const letters = Array.from(
    fold(text)
      .replace(/\d+(?:\.\d+)?/g, '0')
      .replace(/[^\p{L}\p{N}]/gu, ''),
  );
  return new Set(
    letters.length === 1 ? letters : letters.slice(1).map((second, at) => `${letters[at] ?? ''}${second}`),
  );
}

/** Gives the share, from 0 to 1, of the shorter text's pairs of characters that the other text has too. */
export function sharedWith(text: string): (other: string) => number {
  const own = pairsIn(text);
  return (other) => {
    const theirs = pairsIn(other);
    const shared = [...theirs].filter((pair) => own.has(pair)).length;
    return shared / Math.max(1, Math.min(own.size, theirs.size));
  };
}
