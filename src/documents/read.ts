import { createHash } from 'node:crypto';
import type { SourceFile } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import { MAX_COPY_LENGTH } from '../domain/review.js';
import { formatOf, isListFormat, type Format } from './formats.js';
import { JOBS } from './jobs.js';
import type { List, ListOptions } from './lists/items.js';
import type { Table, TableOptions } from './lists/table.js';
import type { Reading } from './manuscript.js';
import { inParser } from './pool.js';
import { naming, type Upload } from './upload.js';

export { isList } from './formats.js';
export type { List, ListItem, ListOptions } from './lists/items.js';
export type { Table, TableOptions } from './lists/table.js';
export type { Upload } from './upload.js';

export interface Document extends Reading {
  file: SourceFile;
}

const PLAIN: Format[] = ['text', 'markdown', 'csv', 'jsonl'];
const SMALL_BYTES = 256 * 1024;

/** Starting a parser takes longer than reading a small plain file does. */
const isQuick = (format: Format, bytes: Uint8Array) => PLAIN.includes(format) && bytes.length <= SMALL_BYTES;

const sourceFile = ({ name, bytes }: Upload, format: Format): SourceFile => ({
  name,
  format,
  bytes: bytes.length,
  sha256: createHash('sha256').update(bytes).digest('hex'),
});

/** A file's text, and where each part of it came from. The text is empty if all of it is in pictures. */
export function readDocument(upload: Upload, { maxLength = MAX_COPY_LENGTH } = {}): Promise<Document> {
  return naming(upload.name, async () => {
    const format = formatOf(upload);
    if (isListFormat(format)) {
      throw new InputError('invalid', 'it is a list, with one item a row. Submit it as a batch.');
    }
    const job = { bytes: upload.bytes, format, maxLength };
    const reading = await (isQuick(format, job.bytes) ? JOBS.document(job) : inParser('document', job));
    if (reading.text.trim() === '' && reading.layout.unread.length === 0) {
      throw new InputError('invalid', 'it holds no text.');
    }
    return { file: sourceFile(upload, format), ...reading };
  });
}

function listFormatOf(upload: Upload) {
  const format = formatOf(upload);
  if (isListFormat(format)) return format;
  throw new InputError('unsupported', 'a table must be an .xlsx, .csv, .tsv or .jsonl file.');
}

/** The rows under a table's header, as the text that a spreadsheet shows. */
export function readTable(upload: Upload, options: TableOptions = {}): Promise<Table> {
  return naming(upload.name, () => {
    const job = { bytes: upload.bytes, format: listFormatOf(upload), options };
    return isQuick(job.format, job.bytes) ? JOBS.table(job) : inParser('table', job);
  });
}

/** A list of copy, one item a row. */
export function readList(upload: Upload, options: ListOptions = {}): Promise<List & { file: SourceFile }> {
  return naming(upload.name, async () => {
    const { textColumn, refColumn, productColumn, channelColumn, sheet } = options;
    const picks = { textColumn, refColumn, productColumn, channelColumn, sheet };
    const job = { bytes: upload.bytes, format: listFormatOf(upload), options: picks };
    const list = await (isQuick(job.format, job.bytes) ? JOBS.list(job) : inParser('list', job));
    return { file: sourceFile(upload, job.format), ...list };
  });
}
