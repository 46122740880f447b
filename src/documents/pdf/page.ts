import type { Pdf } from './pdfium.js';

/** A run of characters on one baseline, in points. Turned text is measured along its own direction. */
export interface Line {
  text: string;
  left: number;
  right: number;
  baseline: number;
  /** The largest type in the line, and that of its first and last characters. */
  size: number;
  firstSize: number;
  lastSize: number;
  angle: number;
}

export interface PageContent {
  lines: Line[];
  height: number;
  annotations: string[];
  /** What the page shows beside its text, one entry for each. */
  unread: string[];
  /** Whether the page has to be looked at, because its text layer is missing or of no use. */
  scanned: boolean;
}

const OBJECT = { text: 1, path: 2, image: 3, form: 5 };
const FREE_TEXT = 3;
const UNREAD_ANNOTATIONS = new Map([
  [13, '图章'],
  [15, '手写内容'],
  [20, '表单域'],
]);
/** A rule or a box has a handful of segments. Lettering turned into outlines (转曲) has dozens a character. */
const INTRICATE_PATH = 16;
const OUTLINED_TEXT = 120;
/** A scanner app's watermark or a page number does not make a text layer. */
const FEW_CHARACTERS = 30;
const UNMAPPED = /[\p{Co}\p{Cc}\p{Cn}\uFFFD]/u;
const RADICALS = /[\u2F00-\u2FDF\uF900-\uFAFF\uFB00-\uFB06]/;
const WIDE = /[\u2E80-\u9FFF\uFF00-\uFFEF]/;

/** Fonts give ⾦ (a radical) for 金, since the two share a glyph. */
const ordinary = (character: string) => (RADICALS.test(character) ? character.normalize('NFKC') : character);

function readLines({ api, scratch, memory }: Pdf, page: number, expect: (length: number) => void) {
  const text = api.FPDFText_LoadPage(page);
  const lines: Line[] = [];
  let characters = 0;
  let unmapped = 0;
  let spaced = false;
  let last = { character: '', left: 0, baseline: 0 };
  try {
    const count = api.FPDFText_CountChars(text);
    for (let index = 0; index < count; index++) {
      const code = api.FPDFText_IsHyphen(text, index) === 1 ? 0x2d : api.FPDFText_GetUnicode(text, index);
      const character = ordinary(String.fromCodePoint(code > 0x10ffff ? 0xfffd : code));
      if (/\s/.test(character)) {
        spaced = true;
        continue;
      }
      expect(++characters);
      if (UNMAPPED.test(character) || api.FPDFText_HasUnicodeMapError(text, index) === 1) {
        unmapped++;
        continue;
      }

      api.FPDFText_GetMatrix(text, index, scratch);
      api.FPDFText_GetLooseCharBox(text, index, scratch + 24);
      api.FPDFText_GetCharOrigin(text, index, scratch + 40, scratch + 48);
      const results = memory();
      const float = (at: number) => results.readFloatLE(scratch + at);
      const [x, y] = [results.readDoubleLE(scratch + 40), results.readDoubleLE(scratch + 48)];
      const angle = Math.round(Math.atan2(float(4), float(0)) * 100) / 100;
      const size = Math.abs(api.FPDFText_GetFontSize(text, index)) * Math.hypot(float(0), float(4)) || 1;
      const left = x * Math.cos(angle) + y * Math.sin(angle);
      const baseline = y * Math.cos(angle) - x * Math.sin(angle);
      const right = left + (angle === 0 ? float(32) - x : WIDE.test(character) ? size : size / 2);

      // Bold is often faked by drawing a character twice, and a glyph may stand for two forms of it.
      const again =
        character === last.character && Math.hypot(left - last.left, baseline - last.baseline) < size / 10;
      last = { character, left, baseline };
      if (again && WIDE.test(character)) continue;

      const line = lines.at(-1);
      const em = Math.max(size, line?.size ?? 0);
      const gap = (left - (line?.right ?? 0)) / em;
      if (line?.angle === angle && Math.abs(line.baseline - baseline) < 0.6 * em && gap > -1.5 && gap < 2) {
        // Typesetters pad between Chinese and digits; that is not a space that anyone typed.
        const chinese = WIDE.test(character) || WIDE.test(line.text.slice(-1));
        line.text += (spaced && (!chinese || gap > 0.4) ? ' ' : '') + character;
        line.right = right;
        line.lastSize = size;
        if (size > line.size) Object.assign(line, { size, baseline });
      } else {
        lines.push({ text: character, left, right, baseline, size, firstSize: size, lastSize: size, angle });
      }
      spaced = false;
    }
  } finally {
    api.FPDFText_ClosePage(text);
  }
  return { lines, characters, unmapped };
}

function countObjects({ api }: Pdf, page: number) {
  const counts = { all: 0, images: 0, outlines: 0 };
  const visit = (object: number) => {
    const type = api.FPDFPageObj_GetType(object);
    if (type === OBJECT.form) {
      const count = api.FPDFFormObj_CountObjects(object);
      for (let index = 0; index < count; index++) visit(api.FPDFFormObj_GetObject(object, index));
    } else if (type === OBJECT.image) {
      counts.images++;
    } else if (type === OBJECT.path) {
      const segments = api.FPDFPath_CountSegments(object);
      if (segments >= INTRICATE_PATH) counts.outlines += segments;
    }
    if (type !== OBJECT.text) counts.all++;
  };
  const count = api.FPDFPage_CountObjects(page);
  for (let index = 0; index < count; index++) visit(api.FPDFPage_GetObject(page, index));
  return counts;
}

function readAnnotations({ api, memory }: Pdf, page: number) {
  const typed: string[] = [];
  const unread: string[] = [];
  const count = api.FPDFPage_GetAnnotCount(page);
  for (let index = 0; index < count; index++) {
    const annotation = api.FPDFPage_GetAnnot(page, index);
    const type = api.FPDFAnnot_GetSubtype(annotation);
    const what = UNREAD_ANNOTATIONS.get(type);
    if (what) unread.push(what);
    if (type === FREE_TEXT) {
      const length = api.FPDFAnnot_GetStringValue(annotation, 'Contents', 0, 0);
      const address = api.pdfium.wasmExports.malloc(length);
      api.FPDFAnnot_GetStringValue(annotation, 'Contents', address, length);
      typed.push(memory().toString('utf16le', address, address + length - 2));
      api.pdfium.wasmExports.free(address);
    }
    api.FPDFPage_CloseAnnot(annotation);
  }
  return { typed, unread };
}

/** `expect` is told how many characters the page has so far, and throws when they are too many. */
export function readPage(pdf: Pdf, page: number, expect: (length: number) => void): PageContent {
  const { lines, characters, unmapped } = readLines(pdf, page, expect);
  const objects = countObjects(pdf, page);
  const annotations = readAnnotations(pdf, page);
  const outlined = objects.outlines >= OUTLINED_TEXT;
  const garbled = unmapped > characters / 4;
  return {
    lines: garbled ? [] : lines,
    height: pdf.api.FPDF_GetPageHeightF(page),
    annotations: annotations.typed,
    unread: [
      ...Array<string>(objects.images).fill('图片'),
      ...(outlined ? ['矢量图形（可能是转曲的文字）'] : []),
      // A few unmapped characters are bullets and icons from a symbol font.
      ...(unmapped > characters / 20 ? ['无法识别的字符'] : []),
      ...annotations.unread,
    ],
    scanned:
      garbled ||
      (characters === 0 && objects.all + annotations.unread.length > 0) ||
      (characters < FEW_CHARACTERS && (objects.images > 0 || outlined)),
  };
}
