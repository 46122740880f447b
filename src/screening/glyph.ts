/** One UTF-16 unit of normalised copy, and the stretch of the original that it stands for. */
export interface Glyph {
  char: string;
  start: number;
  end: number;
  /** A space, emoji or symbol came before it, which in posts and posters often ends a clause. */
  spaced: boolean;
  quoted: boolean;
}

export const spell = (glyphs: Glyph[]) => glyphs.map(({ char }) => char).join('');

export const isMark = (char: string | undefined) =>
  char === ',' || char === '。' || char === '、' || char === '?';
