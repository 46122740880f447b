import type { Scan } from '../domain/document.js';
import { formatOf } from './formats.js';
import { inParser } from './pool.js';
import { bufferOf, naming, type Upload } from './upload.js';

export { hasTesseract, readWithTesseract } from './tesseract.js';

/** One of a file's scans as a JPEG of a size that vision models take. */
export function renderScan(source: Upload, scan: Scan): Promise<Buffer> {
  return naming(source.name, async () =>
    bufferOf(await inParser(formatOf(source) === 'pdf' ? 'page' : 'picture', { bytes: source.bytes, scan })),
  );
}
