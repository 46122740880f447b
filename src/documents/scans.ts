import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Scan } from '../domain/document.js';
import { formatOf } from './formats.js';
import { inThread } from './pool.js';
import { naming, type Upload } from './upload.js';

const TESSERACT_TIMEOUT_MS = 120_000;
/** Tesseract puts a space between Chinese words, or characters, where the picture has none. */
const SPACE_BY_CHINESE = /(?<=[\u3000-\u9FFF\uFF00-\uFFEF]) (?! )|(?<! ) (?=[\u3000-\u9FFF\uFF00-\uFFEF])/g;

/** One of a file's scans as a JPEG of a size that vision models take. */
export function renderScan(source: Upload, scan: Scan): Promise<Buffer> {
  return naming(source.name, async () => {
    const { encodePixels, renderImage } = await import('./image.js');
    if (formatOf(source) === 'image') return renderImage(source.bytes, scan);
    return encodePixels(await inThread('page', { bytes: source.bytes, page: scan.page ?? 1 }));
  });
}

async function tesseract(args: string[], input?: Uint8Array): Promise<string | null> {
  const running = promisify(execFile)('tesseract', args, {
    timeout: TESSERACT_TIMEOUT_MS,
    // Its own threads spin against each other on a busy machine, which makes it many times slower.
    env: { ...process.env, OMP_THREAD_LIMIT: '1' },
  });
  // A broken pipe means that the program has ended, which `running` reports.
  running.child.stdin?.on('error', () => undefined).end(input);
  return running.then(
    ({ stdout }) => stdout,
    () => null,
  );
}

/** Whether Tesseract and its data for simplified Chinese are installed. */
export const hasTesseract = async () => /^chi_sim\r?$/m.test((await tesseract(['--list-langs'])) ?? '');

/** Null where Tesseract or its Chinese data is not installed, or it fails: the scan then stays unread. */
export async function readWithTesseract(image: Uint8Array): Promise<string | null> {
  const text = await tesseract(['stdin', 'stdout', '-l', 'chi_sim', '--psm', '6'], image);
  return (
    text
      ?.replace(SPACE_BY_CHINESE, '')
      .replace(/\s*\n\s*/g, '\n')
      .trim() ?? null
  );
}
