import { z } from 'zod';
import type { Location } from './finding.js';
import type { Doubt } from './verdict.js';

/** The file that a review's copy was read from. */
export const SourceFile = z.object({
  name: z.string(),
  format: z.string(),
  bytes: z.int(),
  sha256: z.string(),
});
export type SourceFile = z.infer<typeof SourceFile>;

const PART_NAMES = {
  title: '标题',
  table: '表格',
  textbox: '文本框',
  diagram: '图示',
  header: '页眉',
  footer: '页脚',
  footnote: '脚注',
  endnote: '尾注',
  notes: '备注',
  master: '母版',
  annotation: '批注',
  image: '图片',
} as const;
export type Part = keyof typeof PART_NAMES;

/** Where in a file something is. `number` tells one table or footnote from the next. */
export interface Place {
  page?: number;
  slide?: number;
  part?: Part;
  number?: number;
  row?: number;
  column?: number;
  paragraph?: number;
}

/** Paragraphs in a row at one place, by the offsets at which they start. `paragraph` is that of the first. */
export interface Section extends Place {
  starts: number[];
}

/** An image, a strip of a tall one, or a page with no text layer: something that has to be looked at. */
export interface Scan {
  index: number;
  label: string;
  page?: number;
  strip?: { top: number; height: number };
}

export interface Transcript {
  scan: Scan;
  /** Null where nothing could read the scan. */
  text: string | null;
  by: 'model' | 'tesseract';
}

/** How a file's text maps back to the file. Plain JSON, and free of copy. */
export interface Layout {
  sections: Section[];
  headings: { start: number; end: number; level: number }[];
  /** `scan` is the index of the scan whose transcript would settle the entry. */
  unread: { label: string; scan?: number }[];
  machineRead: { label: string; by: Transcript['by'] }[];
}

export interface LocatedText {
  text: string;
  layout: Layout;
}

/** Such as 第2页, 幻灯片2备注 or 表格1第2行第3列. */
export function placeLabel({ page, slide, part, number, row, column, paragraph }: Place): string {
  return [
    page && `第${page}页`,
    slide && `幻灯片${slide}`,
    part && `${PART_NAMES[part]}${number ?? ''}`,
    row && `第${row}行`,
    column && `第${column}列`,
    paragraph && `第${paragraph}段`,
  ].join('');
}

/** A column's letters in a spreadsheet: 1 is A, 27 is AA. */
export const columnLetters = (column: number): string =>
  column < 1
    ? ''
    : columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));

export function locate(layout: Layout, offset: number): Location | null {
  const section = layout.sections.findLast(({ starts }) => (starts[0] ?? 0) <= offset);
  if (!section) return null;
  const { page, slide, part, row, column, starts } = section;
  const paragraph = section.paragraph && section.paragraph + starts.findLastIndex((start) => start <= offset);
  return {
    label: placeLabel({ ...section, paragraph }),
    ...(part && { part }),
    ...(page && { page }),
    ...(slide && { slide }),
    ...(paragraph && { paragraph }),
    ...(row && column && { cell: `${columnLetters(column)}${row}` }),
  };
}

const READER_NAMES = { model: '视觉模型', tesseract: 'Tesseract' } as const;
const MOST_NAMED = 30;

const listed = (parts: { label: string }[]) =>
  parts
    .slice(0, MOST_NAMED)
    .map(({ label }) => label)
    .join('；') + (parts.length > MOST_NAMED ? `等${parts.length}处` : '');

/** Why a file cannot simply pass: parts that nobody read, and text that a machine may have misread. */
export function doubtsAbout({ unread, machineRead }: Layout): Doubt[] {
  const doubts: Doubt[] = [];
  if (unread.length > 0) {
    doubts.push({ code: 'unread_part', detail: `以下内容未能读取，请人工查看：${listed(unread)}。` });
  }
  for (const [reader, name] of Object.entries(READER_NAMES)) {
    const parts = machineRead.filter(({ by }) => by === reader);
    if (parts.length === 0) continue;
    doubts.push({
      code: 'machine_read_text',
      detail: `以下内容的文字由${name}识别，可能有错漏，请对照原件核对：${listed(parts)}。`,
    });
  }
  return doubts;
}

/** Puts what was read from scans into the text, in page order. A scan that gave nothing stays unread. */
export function withTranscripts(document: LocatedText, transcripts: readonly Transcript[]): LocatedText {
  return transcripts.toSorted((a, b) => a.scan.index - b.scan.index).reduce(withTranscript, document);
}

function withTranscript({ text, layout }: LocatedText, transcript: Transcript): LocatedText {
  const { index, label, page } = transcript.scan;
  const words = transcript.text?.trim();
  if (!words || !layout.unread.some(({ scan }) => scan === index)) return { text, layout };

  const next = layout.sections.find((section) => page && (section.page ?? 0) > page);
  const at = next?.starts[0] ?? text.length;
  const lead = !next && text !== '' ? '\n' : '';
  const inserted = next ? `${words}\n` : lead + words;
  const moved = (offset: number) => (offset < at ? offset : offset + inserted.length);

  const sections = layout.sections.map((section) => ({ ...section, starts: section.starts.map(moved) }));
  const place: Place = page ? { page } : { part: 'image' };
  const position = next ? layout.sections.indexOf(next) : sections.length;
  return {
    text: text.slice(0, at) + inserted + text.slice(at),
    layout: {
      sections: sections.toSpliced(position, 0, { ...place, starts: [at + lead.length] }),
      headings: layout.headings.map(({ start, end, level }) => ({
        start: moved(start),
        end: moved(start) + end - start,
        level,
      })),
      unread: layout.unread.filter(({ scan }) => scan !== index),
      machineRead: [...layout.machineRead, { label, by: transcript.by }],
    },
  };
}

/** Says of each finding where in the file it is. */
export const located = <F extends { start: number | null }>(findings: F[], layout: Layout | undefined): F[] =>
  findings.map((finding) =>
    layout && finding.start !== null ? { ...finding, location: locate(layout, finding.start) } : finding,
  );
