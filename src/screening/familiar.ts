/** What the library's own texts show of ordinary writing. With no texts, no character is strange and no pair known. */
export interface Familiar {
  hasCharacter(char: string): boolean;
  hasPair(pair: string): boolean;
}

export const pairsOf = (text: string) =>
  Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2));

export function familiarWith(texts: string[]): Familiar {
  const characters = new Uint8Array(0x10000).fill(1);
  if (texts.length > 0) characters.fill(0, 0x3400, 0xa000);
  for (const text of texts) for (let at = 0; at < text.length; at++) characters[text.charCodeAt(at)] = 1;
  // Most copy has no disguise, so the pairs are gathered when first needed.
  let pairs: Set<string> | undefined;
  return {
    hasCharacter: (char) => characters[char.charCodeAt(0)] === 1,
    hasPair: (pair) => (pairs ??= new Set(texts.flatMap(pairsOf))).has(pair),
  };
}
