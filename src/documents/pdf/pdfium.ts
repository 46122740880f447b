import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import { damaged, encrypted } from '../upload.js';

const PASSWORD_ERRORS = [4, 5];
const SCRATCH_BYTES = 64;

let engine: Promise<WrappedPdfiumModule> | undefined;

async function start(): Promise<WrappedPdfiumModule> {
  const wasmBinary = await readFile(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm'));
  const api = await init({ wasmBinary });
  api.PDFiumExt_Init();
  return api;
}

/** An open PDF. PDFium is a C library, so its objects are addresses, and results come back through memory. */
export interface Pdf {
  api: WrappedPdfiumModule;
  pageCount: number;
  /** Room for a call's results. */
  scratch: number;
  /** The engine's memory. It moves when it grows, so take it anew after each call. */
  memory: () => Buffer;
  withPage: <T>(number: number, use: (page: number) => T) => T;
}

export async function withPdf<T>(bytes: Uint8Array, use: (pdf: Pdf) => T): Promise<T> {
  const api = await (engine ??= start());
  const { malloc, free } = api.pdfium.wasmExports;
  const memory = () => Buffer.from((api.pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8.buffer);
  const scratch = malloc(SCRATCH_BYTES + bytes.length);
  memory().set(bytes, scratch + SCRATCH_BYTES);
  const document = api.FPDF_LoadMemDocument(scratch + SCRATCH_BYTES, bytes.length, '');
  try {
    if (!document) {
      throw PASSWORD_ERRORS.includes(api.FPDF_GetLastError()) ? encrypted() : damaged('not a whole PDF');
    }
    const withPage: Pdf['withPage'] = (number, usePage) => {
      const page = api.FPDF_LoadPage(document, number - 1);
      if (!page) throw damaged(`page ${number} cannot be opened`);
      try {
        return usePage(page);
      } finally {
        api.FPDF_ClosePage(page);
      }
    };
    return use({ api, pageCount: api.FPDF_GetPageCount(document), scratch, memory, withPage });
  } finally {
    if (document) api.FPDF_CloseDocument(document);
    free(scratch);
  }
}
