import { decodeText } from './decode.js';
import type { Manuscript } from './manuscript.js';

const HEADING = /^ {0,3}(#{1,6})\s/;
const PICTURE = /!\[[^[\]]*\][([]|<img\b/gi;

/** Text and Markdown are kept character for character, so that an offset is also a place in the file. */
export function readPlain(bytes: Uint8Array, manuscript: Manuscript, markdown: boolean): void {
  const text = decodeText(bytes);
  manuscript.expect(text.length);
  let paragraph = 0;
  let fenced = false;
  for (const line of text.split(/([\r\n]+)/)) {
    if (line.trim() === '') {
      manuscript.verbatim(line);
      continue;
    }
    const place = { paragraph: ++paragraph };
    if (line.startsWith('```')) fenced = !fenced;
    const marked = markdown && !fenced;
    manuscript.verbatim(line, place, marked ? HEADING.exec(line)?.[1]?.length : undefined);
    if (marked) line.match(PICTURE)?.forEach(() => manuscript.unread('图片', place));
  }
}
