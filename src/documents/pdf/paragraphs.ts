import type { Line } from './page.js';

const ENDS_SENTENCE = /[。！？；：!?;:][”’）)]*$/;
const STARTS_ITEM =
  /^(第[零〇一二三四五六七八九十百\d]+[编章节条]\s|[（(][一二三四五六七八九十\d]+[）)]|[一二三四五六七八九十]+、|\d+[、.．](?!\d)|[•●■◆▪·※*])/;

const sameSize = ({ lastSize }: Line, { firstSize }: Line) =>
  Math.abs(lastSize - firstSize) < 0.2 * Math.min(lastSize, firstSize);

/** Whether `next` is set right under `line`, in the same column. */
function isUnder(line: Line, next: Line): boolean {
  const drop = (line.baseline - next.baseline) / Math.max(line.size, next.size);
  return (
    line.angle === next.angle && drop > 0.6 && drop < 2.6 && next.left < line.right && next.right > line.left
  );
}

/** A line, and the edges of the column that it is set in. */
export interface SetLine extends Line {
  column: { left: number; right: number; lines: number };
}

export function inColumns(lines: Line[]): SetLine[] {
  let previous: SetLine | undefined;
  return lines.map((line) => {
    const column =
      previous && isUnder(previous, line)
        ? previous.column
        : { left: line.left, right: line.right, lines: 0 };
    column.left = Math.min(column.left, line.left);
    column.right = Math.max(column.right, line.right);
    column.lines++;
    return (previous = { ...line, column });
  });
}

/**
 * A PDF has lines, not paragraphs. A line runs on into the next when it ended only because it reached the
 * edge of its column. Joining those is what lets a rule match a phrase that was broken across them.
 */
export function runsOn(line: SetLine, next: SetLine): boolean {
  if (STARTS_ITEM.test(next.text)) return false;
  // A line breaks early to keep a number or a Latin word whole, or punctuation off the start of the next.
  const unbreakable = (/^[!-~]*/.exec(next.text)?.[0].length ?? 0) * 0.6;
  const full = line.column.right - line.right < (2.2 + unbreakable) * line.size;
  const wide = line.right - line.column.left > 8 * line.lastSize;
  const ended = ENDS_SENTENCE.test(line.text);
  if (line.column === next.column) {
    const indented = next.left - next.column.left > 0.8 * next.size;
    const heading = line.firstSize > next.size && !sameSize(line, next);
    // Short lines that happen to end alike are separate items, unless they also start alike or are centred.
    const offset = Math.min(
      Math.abs(line.left - next.left),
      Math.abs(line.left + line.right - next.left - next.right),
    );
    if (!wide && offset > 2.2 * line.size) return false;
    // Lines broken by hand are ragged, and a long one that stops without punctuation is unfinished.
    const unfinished =
      !indented &&
      /\p{sc=Han}$/u.test(line.text) &&
      line.right - line.left > Math.max(8 * line.size, 0.6 * (line.column.right - line.column.left));
    return (full || unfinished) && !heading && !(ended && (indented || !sameSize(line, next)));
  }
  // From the foot of one column or page to the head of the next.
  const flush = next.left - next.column.left < 0.8 * next.size;

  const above = next.baseline > line.baseline + line.size;
  // In vertical writing each character is a line, and the next column is on the left.
  const vertical =
    line.text.length === 1 &&
    next.text.length === 1 &&
    line.left > next.left &&
    line.left - next.left < 2.6 * line.size;
  return (
    full && flush && (wide || vertical) && above && !ended && sameSize(line, next) && line.column.lines > 1
  );
}

/** What goes between two lines of one paragraph: a space only between Latin words. */
export const joint = (line: Line, next: Line) =>
  /[A-Za-z\d,.;:]$/.test(line.text) && /^[A-Za-z]/.test(next.text) ? ' ' : '';
