import type { Scan } from '../domain/document.js';
import type { DocumentFormat, ListFormat } from './formats.js';
import type { ListOptions } from './lists/items.js';
import type { TableOptions } from './lists/table.js';
import { Manuscript } from './manuscript.js';

type Reader = (bytes: Uint8Array, manuscript: Manuscript) => Promise<void>;

/** Each reader is loaded when its format is first met, so that a text file costs no PDF engine. */
const READERS: Record<DocumentFormat, Reader> = {
  text: async (...file) => (await import('./plain.js')).readPlain(...file, false),
  markdown: async (...file) => (await import('./plain.js')).readPlain(...file, true),
  html: async (...file) => (await import('./html.js')).readHtml(...file),
  docx: async (...file) => (await import('./office/docx.js')).readDocx(...file),
  pptx: async (...file) => (await import('./office/pptx.js')).readPptx(...file),
  pdf: async (...file) => (await import('./pdf/read.js')).readPdf(...file),
  image: async (...file) => (await import('./image.js')).readImage(...file),
};

/** The parsing that can be sent to a parser process. */
export const JOBS = {
  async document(job: { bytes: Uint8Array; format: DocumentFormat; maxLength: number }) {
    const manuscript = new Manuscript(job.maxLength);
    await READERS[job.format](job.bytes, manuscript);
    return manuscript.finish();
  },
  table: async (job: { bytes: Uint8Array; format: ListFormat; options: TableOptions }) =>
    (await import('./lists/table.js')).parseTable(job.bytes, job.format, job.options),
  list: async (job: { bytes: Uint8Array; format: ListFormat; options: ListOptions }) =>
    (await import('./lists/items.js')).parseList(job.bytes, job.format, job.options),
  page: async (job: { bytes: Uint8Array; scan: Scan }) =>
    (await import('./pdf/render.js')).renderPage(job.bytes, job.scan.page ?? 1),
  picture: async (job: { bytes: Uint8Array; scan: Scan }) =>
    (await import('./image.js')).renderImage(job.bytes, job.scan),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
