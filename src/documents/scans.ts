import type { Scan } from '../domain/document.js';
import { formatOf } from './formats.js';
import { inThread } from './pool.js';
import { naming, type Upload } from './upload.js';

export { hasTesseract, readWithTesseract } from './tesseract.js';

/** One of a file's scans as a JPEG of a size that vision models take. */
export function renderScan(source: Upload, scan: Scan): Promise<Buffer> {
  return naming(source.name, async () => {
    const { encodePixels, renderImage } = await import('./image.js');
    if (formatOf(source) === 'image') return renderImage(source.bytes, scan);
    return encodePixels(await inThread('page', { bytes: source.bytes, page: scan.page ?? 1 }));
  });
}
