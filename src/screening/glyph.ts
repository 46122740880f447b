/** One UTF-16 unit of normalised copy, and the stretch of the original that it stands for. */
export interface Glyph {
  char: string;
  start: number;
  end: number;
  /** A space, emoji or symbol came before it, which in posts and posters often ends a clause. */
  spaced: boolean;
  quoted: boolean;
  /** A full stop that was not written, and stands for the end of a line. */
  lineBreak: boolean;
}

export function spell(glyphs: Glyph[]): string {
  let text = '';
  for (const { char } of glyphs) text += char;
  return text;
}

export const isMark = (char: string | undefined) =>
  char === ',' || char === '。' || char === '、' || char === '?';
