import sharp, { type Sharp } from 'sharp';
import type { Scan } from '../domain/document.js';
import { MAX_PAGES, MAX_PIXELS } from './limits.js';
import type { Manuscript } from './manuscript.js';
import { damaged, messageOf, tooLarge } from './upload.js';

/** A model shrinks what it is shown, so a long poster (长图) is read in strips of about this many widths. */
const STRIP_WIDTHS = 2;
const SHORTEST_STRIP = 1200;
const SAMPLES_A_ROW = 128;
const LONGEST_SIDE = 2400;

sharp.cache(false);

const opened = (bytes: Uint8Array, page = 1) =>
  sharp(bytes, { page: page - 1, autoOrient: true, failOn: 'error', limitInputPixels: false }).flatten({
    background: 'white',
  });

const orDamaged = <T>(work: Promise<T>) =>
  work.catch((error: unknown) => {
    throw damaged(messageOf(error).split('\n')[0] ?? '');
  });

async function measure(image: Sharp) {
  const { autoOrient, pages = 1, format } = await orDamaged(image.metadata());
  if (autoOrient.width * autoOrient.height > MAX_PIXELS)
    throw tooLarge(MAX_PIXELS, 'pixels', 'Scale it down.');
  return { ...autoOrient, pages, format };
}

/** The plainest row in a range, where a cut is least likely to go through a line of text. */
function plainestRow(grey: Buffer, from: number, to: number): number {
  let best = { row: to, contrast: Infinity };
  for (let row = to; row > from; row--) {
    const samples = grey.subarray(row * SAMPLES_A_ROW, (row + 1) * SAMPLES_A_ROW);
    const contrast = samples.reduce(
      (sum, value, at) => sum + Math.abs(value - (samples[at - 1] ?? value)),
      0,
    );
    if (contrast < best.contrast) best = { row, contrast };
  }
  return best.row;
}

export async function readImage(bytes: Uint8Array, manuscript: Manuscript): Promise<void> {
  const { width, height, pages, format } = await measure(opened(bytes));
  if (format === 'tiff' && pages > 1) {
    if (pages > MAX_PAGES) throw tooLarge(MAX_PAGES, 'pages');
    for (let page = 1; page <= pages; page++) manuscript.scan({ label: `第${page}页（扫描件或图片）`, page });
    return;
  }
  if (pages > 1) manuscript.unread('动图第1帧之后的画面', {});

  const tallest = Math.max(STRIP_WIDTHS * width, SHORTEST_STRIP);
  if (height > tallest * MAX_PAGES) throw tooLarge(tallest * MAX_PAGES, 'rows of pixels');
  // Decoding all of it here also finds a truncated image while its sender is still waiting.
  const grey = await orDamaged(
    opened(bytes).resize(SAMPLES_A_ROW, height, { fit: 'fill' }).greyscale().raw().toBuffer(),
  );

  for (let top = 0, number = 1; top < height; number++) {
    const last = height - top <= 1.25 * tallest;
    const bottom = last ? height : plainestRow(grey, top + tallest / 2, top + tallest);
    if (last && top === 0) manuscript.scan({ label: '图片' });
    else manuscript.scan({ label: `长图第${number}部分`, strip: { top, height: bottom - top } });
    top = bottom;
  }
}

export async function renderImage(bytes: Uint8Array, { page, strip }: Scan): Promise<Buffer> {
  const image = opened(bytes, page);
  const { width } = await measure(image);
  if (strip) image.extract({ left: 0, width, ...strip });
  image.resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true });
  return orDamaged(asJpeg(image));
}

export async function shrunk(bytes: Uint8Array, scale: number): Promise<Buffer> {
  const image = opened(bytes);
  const { width } = await measure(image);
  return image
    .resize(Math.ceil(width * Math.min(1, scale)))
    .png()
    .toBuffer();
}

export const encodePixels = ({ width, height, rgba }: { width: number; height: number; rgba: Uint8Array }) =>
  asJpeg(sharp(rgba, { raw: { width, height, channels: 4 } }));

const asJpeg = (image: Sharp) => image.jpeg({ quality: 92, chromaSubsampling: '4:4:4' }).toBuffer();
