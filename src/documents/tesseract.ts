import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const TIMEOUT_MS = 120_000;
const MOST_OUTPUT_BYTES = 16 * 1024 * 1024;
/** The height of type, in pixels, that it reads best. It misreads or skips a poster's large lettering. */
const BEST_HEIGHT = 30;
const CHINESE = ['stdin', 'stdout', '-l', 'chi_sim'];
const SCATTERED_WORDS = ['--psm', '11', '-c', 'tessedit_create_tsv=1'];
/** Tesseract puts a space between Chinese words, or characters, where the picture has none. */
const SPACE_BY_CHINESE = /(?<=[\u3000-\u9FFF\uFF00-\uFFEF]) (?! )|(?<! ) (?=[\u3000-\u9FFF\uFF00-\uFFEF])/g;

async function tesseract(args: string[], input?: Uint8Array): Promise<string | null> {
  const running = promisify(execFile)('tesseract', args, {
    timeout: TIMEOUT_MS,
    maxBuffer: MOST_OUTPUT_BYTES,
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

/** The median height of the words that it is fairly sure of. */
function typeHeight(tsv: string): number {
  const heights = tsv
    .split('\n')
    .map((line) => line.split('\t').map(Number))
    .flatMap(([, , , , , , , , , height = 0, confidence = 0]) => (confidence > 50 ? [height] : []))
    .sort((a, b) => a - b);
  return heights[heights.length >> 1] ?? BEST_HEIGHT;
}

/** Joins the lines of running text, so that a phrase broken across two still matches. */
function asParagraphs(text: string): string {
  const lines = text.split('\n').flatMap((line) => line.replace(SPACE_BY_CHINESE, '').trim() || []);
  const full = Math.max(16, ...lines.map(({ length }) => length * 0.8));
  return lines
    .map((line) => (line.length >= full && /[\p{sc=Han}，、]$/u.test(line) ? line : `${line}\n`))
    .join('')
    .trim();
}

/** Null where Tesseract or its Chinese data is not installed, or it fails: the scan then stays unread. */
export async function readWithTesseract(image: Uint8Array): Promise<string | null> {
  const words = await tesseract([...CHINESE, ...SCATTERED_WORDS], image);
  if (words === null) return null;
  const { shrunk } = await import('./image.js');
  const text = await tesseract(CHINESE, await shrunk(image, BEST_HEIGHT / typeHeight(words)));
  return text === null ? null : asParagraphs(text);
}
