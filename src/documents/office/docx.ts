import type { Part, Place } from '../../domain/document.js';
import type { Manuscript } from '../manuscript.js';
import {
  child,
  descendants,
  drawingParagraphs,
  prefixed,
  setting,
  shownChildren,
  type Element,
} from './element.js';
import { numberer } from './numbering.js';
import { OfficePackage, pathsOfType } from './package.js';

/** Tracked deletions, a paragraph's settings, and the pinyin above a character. */
const NOT_COPY = new Set(['del', 'moveFrom', 'pPr', 'rPr', 'rt']);
const CHARACTERS = new Map([
  ['tab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);
const UNREAD = new Map([
  ['blip', '图片'],
  ['imagedata', '图片'],
  ['chart', '图表'],
  ['OLEObject', '嵌入对象'],
  ['contentPart', '手写内容'],
]);

/** Writes out the body, a header or a note: all are paragraphs and tables, which may hold text boxes. */
class Stories {
  readonly #manuscript: Manuscript;
  readonly #styles: Map<string | undefined, Element>;
  readonly #numberOf: ReturnType<typeof numberer>;
  /** Such as `footnote 2`: the notes that the text, less its deletions, still refers to. */
  readonly notes = new Set<string>();
  #paragraphs = 0;
  #tables = 0;

  constructor(manuscript: Manuscript, styles?: Element, numbering?: Element) {
    this.#manuscript = manuscript;
    this.#styles = new Map(descendants(styles, 'style').map((style) => [prefixed(style, 'styleId'), style]));
    this.#numberOf = numberer(numbering);
  }

  /** With no place, paragraphs are the body's own, and are counted. */
  write(story: Element, place?: Place): void {
    let carried = '';
    for (const block of shownChildren(story)) {
      if (block.name === 'p') carried = this.#paragraph(block, carried, place);
      else if (block.name === 'tbl') this.#table(block, place);
      else if (block.name === 'altChunk') this.#manuscript.unread('嵌入的文档', place ?? {});
      else if (!NOT_COPY.has(block.name)) this.write(block, place);
    }
    this.#manuscript.paragraph(carried, place ?? { paragraph: this.#paragraphs + 1 });
  }

  #table(table: Element, place?: Place): void {
    const number = place ? 0 : ++this.#tables;
    const rows = descendants(table, 'tr').filter((row) => !child(row, 'trPr', 'del'));
    rows.forEach((cells, index) => {
      let column = 1;
      for (const cell of descendants(cells, 'tc')) {
        this.write(cell, place ?? { part: 'table', number, row: index + 1, column });
        column += Number(setting(cell, 'tcPr', 'gridSpan')) || 1;
      }
    });
  }

  /** Returns the words to carry into the next paragraph, where the break between the two was deleted. */
  #paragraph(paragraph: Element, carried: string, place?: Place): string {
    const boxes: Element[] = [];
    const wordArt: string[] = [];
    const unread: string[] = [];
    const wordsOf = (element: Element): string => {
      const { name } = element;
      if (name === 't') return element.text;
      if (NOT_COPY.has(name)) return '';
      if (name === 'txbxContent') boxes.push(element);
      else if (name === 'textpath') wordArt.push(element.attributes.string ?? '');
      else if (name.endsWith('noteReference')) this.notes.add(`${name} ${prefixed(element, 'id') ?? ''}`);
      else if (UNREAD.has(name)) unread.push(UNREAD.get(name) ?? name);
      else return CHARACTERS.get(name) ?? shownChildren(element).map(wordsOf).join('');
      return '';
    };
    const words = carried + wordsOf(paragraph);
    const runsOn = child(paragraph, 'pPr', 'rPr', 'del') !== undefined;

    const style = this.#styles.get(setting(paragraph, 'pPr', 'pStyle') ?? '');
    const list = child(paragraph, 'pPr', 'numPr') ?? child(style, 'pPr', 'numPr');
    const label = runsOn ? '' : this.#numberOf(list);
    const blank = words.trim() === '';
    const here = place ?? { paragraph: this.#paragraphs + 1 };
    if (!runsOn && !blank) {
      this.#manuscript.paragraph(label + words, here, headingLevel(paragraph, style));
      if (!place) this.#paragraphs++;
    }

    const position = this.#paragraphs ? `第${this.#paragraphs}段之后的` : '开头的';
    for (const what of unread) {
      if (blank && !place) this.#manuscript.unread(position + what, {});
      else this.#manuscript.unread(what, here);
    }
    const boxed: Place = place ?? { part: 'textbox' };
    for (const box of boxes) this.write(box, boxed);
    for (const art of wordArt) this.#manuscript.paragraph(art, boxed);
    return runsOn ? words : '';
  }
}

function headingLevel(paragraph: Element, style: Element | undefined): number | undefined {
  const outline = Number(setting(paragraph, 'pPr', 'outlineLvl') ?? setting(style, 'pPr', 'outlineLvl'));
  if (outline < 9) return outline + 1;
  const named = /^(?:title|heading (\d))$/i.exec(setting(style, 'name') ?? '');
  return named ? Number(named[1] ?? 1) : undefined;
}

export async function readDocx(bytes: Uint8Array, manuscript: Manuscript): Promise<void> {
  const [office, main] = await OfficePackage.open(bytes, 'docx');
  const relations = await office.relations(main);
  const parts = (type: string) => Promise.all(pathsOfType(relations, type).map((path) => office.tree(path)));

  const stories = new Stories(manuscript, (await parts('styles'))[0], (await parts('numbering'))[0]);
  stories.write(await office.tree(main));

  for (const words of (await parts('diagramData')).flatMap(drawingParagraphs)) {
    manuscript.paragraph(words, { part: 'diagram' });
  }
  for (const part of ['footnote', 'endnote'] satisfies Part[]) {
    const notes = (await parts(`${part}s`))
      .flatMap((all) => descendants(all, part))
      .filter((note) => stories.notes.has(`${part}Reference ${prefixed(note, 'id') ?? ''}`));
    notes.forEach((note, index) => stories.write(note, { part, number: index + 1 }));
  }
  for (const part of ['header', 'footer'] satisfies Part[]) {
    // First, odd and even pages, and each section, have their own copy of what is often one footer.
    const distinct = new Map((await parts(part)).map((story) => [contentOf(story), story]));
    for (const story of distinct.values()) stories.write(story, { part });
  }
}

function contentOf(element: Element): string {
  if (element.name === 't') return element.text;
  if (UNREAD.has(element.name)) return element.name;
  return (element.attributes.string ?? '') + shownChildren(element).map(contentOf).join('');
}
