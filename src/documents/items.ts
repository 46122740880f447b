import type { Layout } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import type { Cause } from '../domain/review.js';
import type { Channel, Product } from '../domain/scope.js';
import { type Document, isList, type ListOptions, readDocument, readList } from './read.js';

/** One thing to review: a document, or a row of a list. One with an `error` cannot be, and fails alone. */
export interface FileItem {
  ref: string | null;
  text: string;
  product?: Product;
  channel?: Channel;
  document?: Document & { bytes: Buffer };
  layout?: Layout;
  cells?: string[];
  error: Cause | null;
}

interface File {
  name: string;
  bytes: Buffer;
}

/** Adds the list's headings to `columns`, so that several lists make one ledger. */
async function rowsOf(file: File, options: ListOptions, columns: string[]): Promise<FileItem[]> {
  const list = await readList(file, options);
  columns.push(...list.columns.filter((column) => !columns.includes(column)));
  const order = columns.map((column) => list.columns.indexOf(column));
  return list.items.map(({ row, ref, text, product, channel, layout, cells, error }) => ({
    ref: ref ?? `${file.name}:${row}`,
    text,
    ...(product && { product }),
    ...(channel && { channel }),
    ...(layout && { layout }),
    cells: order.map((index) => cells[index] ?? ''),
    error,
  }));
}

/** The items in some files. Among several, a bad file is an item that has failed; alone, it is an error. */
export async function itemsIn(
  files: File[],
  options: ListOptions,
  count: (items: number) => void = () => undefined,
) {
  const columns: string[] = [];
  const items: FileItem[] = [];
  for (const file of files) {
    try {
      if (isList(file.name)) for (const row of await rowsOf(file, options, columns)) items.push(row);
      else {
        const document = { ...(await readDocument(file)), bytes: file.bytes };
        items.push({ ref: file.name, text: document.text, document, error: null });
      }
    } catch (error) {
      if (!(error instanceof InputError) || files.length === 1) throw error;
      items.push({ ref: file.name, text: '', error: { code: 'bad_file', message: error.message } });
    }
    count(items.length);
  }
  return { columns, items };
}
