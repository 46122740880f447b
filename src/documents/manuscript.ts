import { placeLabel, type Layout, type LocatedText, type Place, type Scan } from '../domain/document.js';
import { tooLarge } from './upload.js';

export interface Reading extends LocatedText {
  scans: Scan[];
}

const PLACE_KEYS = ['page', 'slide', 'part', 'number', 'row', 'column'] as const;

/** A file's text as a reader writes it out, one paragraph a line, with where each came from. */
export class Manuscript {
  #text = '';
  readonly #layout: Layout = { sections: [], headings: [], unread: [], machineRead: [] };
  readonly #scans: Scan[] = [];
  readonly #unread = new Map<string, number>();
  readonly #maxLength: number;

  constructor(maxLength: number) {
    this.#maxLength = maxLength;
  }

  /** Refuses as soon as `length` more characters would not fit. */
  expect(length: number): void {
    if (this.#text.length + length > this.#maxLength) throw tooLarge(this.#maxLength, 'characters of text');
  }

  /** Adds a paragraph on a line of its own, unless it is blank. */
  paragraph(words: string, place: Place, level?: number): void {
    if (words.trim() === '') return;
    if (this.#text !== '') this.verbatim('\n');
    this.verbatim(words.trim(), place, level);
  }

  /** Adds text as it is. With no place, it belongs to the paragraph before. */
  verbatim(words: string, place?: Place, level?: number): void {
    this.expect(words.length);
    const start = this.#text.length;
    this.#text += words;
    if (level) this.#layout.headings.push({ start, end: this.#text.length, level });
    if (!place) return;

    const last = this.#layout.sections.at(-1);
    if (!last || PLACE_KEYS.some((key) => last[key] !== place[key])) {
      this.#layout.sections.push({ ...place, starts: [start] });
    } else if (place.paragraph !== last.paragraph) {
      if (place.paragraph === (last.paragraph ?? NaN) + last.starts.length) last.starts.push(start);
      else this.#layout.sections.push({ ...place, starts: [start] });
    }
  }

  /** Notes something that may hold copy and was not read, such as a 图片. */
  unread(what: string, place: Place): void {
    const where = placeLabel(place);
    const label = where ? `${where}的${what}` : what;
    this.#unread.set(label, (this.#unread.get(label) ?? 0) + 1);
  }

  /** Notes something that stays unread until a transcript of it is merged. */
  scan(scan: Omit<Scan, 'index'>): void {
    this.#scans.push({ index: this.#scans.length, ...scan });
  }

  finish(): Reading {
    const unread = [
      ...this.#scans.map(({ label, index }) => ({ label, scan: index })),
      ...[...this.#unread].map(([label, count]) => ({ label: count > 1 ? `${label}（${count}处）` : label })),
    ];
    return { text: this.#text, layout: { ...this.#layout, unread }, scans: this.#scans };
  }
}
