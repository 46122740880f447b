import {
  AlignmentType,
  CommentRangeEnd,
  CommentRangeStart,
  CommentReference,
  Document,
  Footer,
  HeadingLevel,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
  type IParagraphOptions,
  type IRunOptions,
  type ParagraphChild,
} from 'docx';
import { SEVERITY_NAMES } from '../domain/category.js';
import type { Review } from '../domain/review.js';
import type { Entry, Stretch } from './entries.js';
import { factRows, FINDING_COLUMNS, outlineOf, TITLE, type Block } from './outline.js';
import { NOT_XML, SEVERITY_SHADES } from './wording.js';

const AUTHOR = '消保智审';
/** A4 and its margins, in twentieths of a point. */
const PAGE = { width: 11_906, height: 16_838 };
const MARGIN = 1200;
const TEXT_WIDTH = PAGE.width - 2 * MARGIN;
const GREY = 'F2F2F2';
const LINE_BREAK = /\r\n|[\r\n\v\f]/;

const font = (eastAsia: string) => ({ ascii: 'Times New Roman', hAnsi: 'Times New Roman', eastAsia });
const run = (text: string, options?: IRunOptions) =>
  new TextRun({ text: text.replace(NOT_XML, ''), ...options });

const paragraphs = (text: string, options?: IParagraphOptions, type?: IRunOptions) =>
  text.split(LINE_BREAK).map((line) => new Paragraph({ children: [run(line, type)], ...options }));

const cell = (children: Paragraph[], fill?: string) =>
  new TableCell({
    children: children.length ? children : [new Paragraph({})],
    shading: fill ? { fill } : undefined,
  });

const table = (percentages: number[], rows: TableRow[]) =>
  new Table({
    rows,
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    columnWidths: percentages.map((percentage) => Math.round((TEXT_WIDTH * percentage) / 100)),
    layout: TableLayoutType.FIXED,
    margins: { top: 40, bottom: 40, left: 80, right: 80 },
  });

function markedCopy(stretches: Stretch[]): Paragraph[] {
  let line: ParagraphChild[] = [];
  const lines = [line];
  for (const { text, severity, opens, closes } of stretches) {
    line.push(...opens.map(({ number }) => new CommentRangeStart(number)));
    for (const [index, words] of text.split(LINE_BREAK).entries()) {
      if (index > 0) lines.push((line = []));
      if (words) line.push(run(words, severity ? { shading: { fill: SEVERITY_SHADES[severity] } } : {}));
    }
    for (const { number } of closes) {
      line.push(
        new CommentRangeEnd(number),
        new TextRun({ children: [new CommentReference(number)] }),
        // Comments are seldom printed; the number ties the phrase to the table on paper too.
        run(`[${number}]`, { superScript: true, color: 'B42318' }),
      );
    }
  }
  return lines.map((children) => new Paragraph({ children }));
}

function findingsTable(entries: Entry[]): Table {
  const style = 'Cell';
  const head = FINDING_COLUMNS.map(({ heading }) =>
    cell(paragraphs(heading, { style, keepNext: true }, { bold: true }), GREY),
  );
  const rows = entries.map((entry) => {
    const color = entry.dismissed ? '666666' : undefined;
    const children = FINDING_COLUMNS.map(({ heading, stressed, lines }) =>
      cell(
        lines(entry)
          .filter(Boolean)
          .flatMap((line, index) => paragraphs(line, { style }, { bold: stressed && index === 0, color })),
        heading === '风险' && !entry.dismissed ? SEVERITY_SHADES[entry.severity] : undefined,
      ),
    );
    return new TableRow({ children, cantSplit: true });
  });
  const widths = FINDING_COLUMNS.map(({ width }) => width);
  return table(widths, [new TableRow({ children: head, tableHeader: true }), ...rows]);
}

function set(block: Block): (Paragraph | Table)[] {
  switch (block.kind) {
    case 'conclusion':
      return paragraphs(block.text, {}, { bold: true, size: 28, color: block.ink });
    case 'text':
      return paragraphs(block.text);
    case 'note':
      return paragraphs(block.text, { style: 'Note' });
    case 'list':
      return block.items.flatMap((item, index) => paragraphs(`${index + 1}. ${item}`, { style: 'Item' }));
    case 'facts': {
      const rows = factRows(block.facts, block.across).map((facts, index, all) => {
        const options = { style: 'Cell', keepNext: index < all.length - 1 };
        const children = facts.flatMap(([label, value]) => [
          cell(paragraphs(label, options, { bold: true }), GREY),
          cell(paragraphs(value, options)),
        ]);
        return new TableRow({ children, cantSplit: true, height: { value: 380, rule: 'atLeast' } });
      });
      return [table(block.across === 2 ? [17, 33, 17, 33] : [17, 83], rows)];
    }
    case 'copy':
      return markedCopy(block.stretches);
    case 'findings':
      return [findingsTable(block.entries)];
  }
}

const commentOn = ({ number, severity, title, explanation, grounds, suggestion, remarks }: Entry) =>
  [
    `[${number}]【${SEVERITY_NAMES[severity]}】${title}`,
    explanation,
    grounds.length > 0 && `依据：${grounds.join('；')}`,
    suggestion && `建议：${suggestion}`,
    ...remarks,
  ].flatMap((line) => (line ? paragraphs(line, { style: 'Cell' }) : []));

/** The opinion (消保审查意见书) as a Word file, with a comment on each phrase. */
export function opinionDocx(review: Review): Promise<Buffer> {
  const chapters = outlineOf(review);
  const commented = chapters
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => (block.kind === 'copy' ? block.stretches.flatMap(({ opens }) => opens) : []));
  const date = new Date(review.endedAt ?? review.createdAt);
  const pageNumber = new TextRun({
    children: ['第 ', PageNumber.CURRENT, ' 页  共 ', PageNumber.TOTAL_PAGES, ' 页'],
  });
  const centred = { alignment: AlignmentType.CENTER };

  const document = new Document({
    title: TITLE,
    creator: AUTHOR,
    lastModifiedBy: AUTHOR,
    styles: {
      default: {
        document: {
          run: { font: font('宋体'), size: 22, language: { value: 'en-US', eastAsia: 'zh-CN' } },
          paragraph: { spacing: { after: 60, line: 288 } },
        },
        title: { run: { font: font('黑体'), size: 40 }, paragraph: { ...centred, spacing: { after: 200 } } },
        heading1: {
          run: { font: font('黑体'), size: 26, color: '000000' },
          paragraph: { keepNext: true, outlineLevel: 0, spacing: { before: 260, after: 100 } },
        },
      },
      paragraphStyles: [
        { id: 'Cell', name: 'Cell', run: { size: 18 }, paragraph: { spacing: { after: 20, line: 240 } } },
        { id: 'Item', name: 'Item', run: { size: 20 }, paragraph: { spacing: { line: 250 } } },
        {
          id: 'Note',
          name: 'Note',
          run: { size: 18, color: '555555' },
          paragraph: { spacing: { after: 0 } },
        },
      ],
    },
    comments: {
      children: commented.map((entry) => ({
        id: entry.number,
        author: AUTHOR,
        date,
        children: commentOn(entry),
      })),
    },
    sections: [
      {
        properties: {
          page: { size: PAGE, margin: { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN } },
        },
        footers: {
          default: new Footer({
            children: [new Paragraph({ style: 'Note', ...centred, children: [pageNumber] })],
          }),
        },
        children: [
          new Paragraph({ text: TITLE, heading: HeadingLevel.TITLE }),
          ...chapters.flatMap(({ heading, blocks }) => [
            new Paragraph({ text: heading, heading: HeadingLevel.HEADING_1 }),
            ...blocks.flatMap(set),
          ]),
          // Word wants a paragraph after a table that ends the document.
          new Paragraph({ style: 'Note' }),
        ],
      },
    ],
  });
  return Packer.toBuffer(document);
}
