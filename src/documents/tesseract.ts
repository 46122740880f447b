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

/** The blocks of words that it is fairly sure of, and the median height of their type. */
function survey(tsv: string) {
  const blocks = new Map<string, string>();
  const heights: number[] = [];
  for (const line of tsv.split(/\r?\n/)) {
    const [, , block = '', , , , , , , height, confidence, word = ''] = line.split('\t');
    if (!(Number(confidence) > 50)) continue;
    heights.push(Number(height));
    blocks.set(block, (blocks.get(block) ?? '') + word);
  }
  return {
    blocks: [...blocks.values()],
    height: heights.sort((a, b) => a - b)[heights.length >> 1] ?? BEST_HEIGHT,
  };
}

/** Whether a text lacks most of a block's pairs of Chinese characters, rather than misreading one. */
function lacks(text: string, block: string): boolean {
  const pairs = [...block.matchAll(/(?=(\p{sc=Han}{2}))/gu)].map(([, pair = '']) => pair);
  return pairs.length >= 2 && pairs.filter((pair) => text.includes(pair)).length < pairs.length / 3;
}

/** Joins the lines of running text, so that a phrase broken across two still matches. */
function asParagraphs(text: string): string {
  // A wide gap parts the cells of a table.
  const lines = text.split(/\n| {4,}/).flatMap((line) => line.replace(SPACE_BY_CHINESE, '').trim() || []);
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
  const { blocks, height } = survey(words);
  const { shrunk } = await import('./image.js');
  const page = await tesseract(CHINESE, await shrunk(image, BEST_HEIGHT / height));
  if (page === null) return null;
  // Read as a page, text is more exact and in order, but a headline can be taken for a picture.
  const text = asParagraphs(page);
  return [text, ...blocks.filter((block) => lacks(text, block))].join('\n').trim();
}
