import type { Place } from '../../domain/document.js';
import { MAX_PAGES } from '../limits.js';
import type { Manuscript } from '../manuscript.js';
import { damaged, tooLarge } from '../upload.js';
import { child, descendants, drawingParagraphs, prefixed, shownChildren, type Element } from './element.js';
import { OfficePackage, pathsOfType } from './package.js';

const UNREAD = new Map([
  ['blip', '图片'],
  ['chart', '图表'],
  ['oleObj', '嵌入对象'],
  ['videoFile', '视频'],
  ['audioFile', '音频'],
  ['contentPart', '手写内容'],
]);

function writeShapes(element: Element, place: Place, manuscript: Manuscript): void {
  const unread = UNREAD.get(element.name);
  if (unread) {
    manuscript.unread(unread, place);
  } else if (element.name === 'tbl') {
    descendants(element, 'tr').forEach((cells, row) => {
      descendants(cells, 'tc').forEach((cell, column) => {
        const at: Place = { part: 'table', ...place, row: row + 1, column: column + 1 };
        for (const words of drawingParagraphs(cell)) manuscript.paragraph(words, at);
      });
    });
  } else if (element.name === 'sp') {
    const placeholder = child(element, 'nvSpPr', 'nvPr', 'ph');
    // A master's placeholders hold prompts, such as 单击此处添加标题, that no slide shows.
    if (placeholder && place.part === 'master') return;
    const level = /title/i.test(placeholder?.attributes.type ?? '') ? 1 : undefined;
    for (const words of drawingParagraphs(child(element, 'txBody')))
      manuscript.paragraph(words, place, level);
    if (child(element, 'spPr', 'blipFill')) manuscript.unread('图片', place);
  } else {
    for (const each of shownChildren(element)) writeShapes(each, place, manuscript);
  }
}

export async function readPptx(bytes: Uint8Array, manuscript: Manuscript): Promise<void> {
  const [office, main] = await OfficePackage.open(bytes, 'pptx');
  const relations = await office.relations(main);
  const slides = descendants(child(await office.tree(main), 'sldIdLst'), 'sldId');
  if (slides.length > MAX_PAGES) throw tooLarge(MAX_PAGES, 'slides');

  const masters = new Set<string>();
  for (const [index, entry] of slides.entries()) {
    const slide = index + 1;
    const path = relations.get(prefixed(entry, 'id') ?? '')?.path;
    if (!path) throw damaged(`slide ${slide} is missing`);
    writeShapes(await office.tree(path), { slide }, manuscript);

    const linked = await office.relations(path);
    for (const diagram of pathsOfType(linked, 'diagramData')) {
      for (const words of drawingParagraphs(await office.tree(diagram))) {
        manuscript.paragraph(words, { slide, part: 'diagram' });
      }
    }
    for (const notes of pathsOfType(linked, 'notesSlide')) {
      writeShapes(await office.tree(notes), { slide, part: 'notes' }, manuscript);
    }
    for (const layout of pathsOfType(linked, 'slideLayout')) masters.add(layout);
  }

  // A slogan or a risk notice on a layout or its master shows on every slide that uses it.
  for (const path of masters) {
    writeShapes(await office.tree(path), { part: 'master' }, manuscript);
    for (const master of pathsOfType(await office.relations(path), 'slideMaster')) masters.add(master);
  }
}
