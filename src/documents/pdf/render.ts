import { encodePixels } from '../image.js';
import { damaged } from '../upload.js';
import { withPdf } from './pdfium.js';

const PIXELS_PER_POINT = 200 / 72;
const MOST_PIXELS = 4_000_000;
const WHITE = 0xffffffff;
const WITH_ANNOTATIONS = 0x01;
const AS_RGBA = 0x10;

export const renderPage = async (bytes: Uint8Array, number: number) =>
  encodePixels(await drawPage(bytes, number));

function drawPage(bytes: Uint8Array, number: number) {
  return withPdf(bytes, ({ api, memory, withPage }) =>
    withPage(number, (page) => {
      const points = { width: api.FPDF_GetPageWidthF(page), height: api.FPDF_GetPageHeightF(page) };
      const scale = Math.min(PIXELS_PER_POINT, Math.sqrt(MOST_PIXELS / (points.width * points.height)));
      const [width, height] = [Math.ceil(points.width * scale), Math.ceil(points.height * scale)];
      const bitmap = api.FPDFBitmap_Create(width, height, 1);
      if (!bitmap) throw damaged(`page ${number} cannot be drawn`);
      try {
        api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
        api.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, WITH_ANNOTATIONS | AS_RGBA);
        const start = api.FPDFBitmap_GetBuffer(bitmap);
        return { width, height, rgba: new Uint8Array(memory().subarray(start, start + width * height * 4)) };
      } finally {
        api.FPDFBitmap_Destroy(bitmap);
      }
    }),
  );
}
