import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { basename, extname, join, relative } from 'node:path';
import { MAX_FILE_BYTES, MAX_UPLOAD_BYTES, MAX_UPLOAD_FILES, MEGABYTE } from '../documents/limits.js';
import { InputError } from '../domain/errors.js';

export interface LocalFile {
  name: string;
  bytes: Buffer;
}

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
};

/** Hidden files, and the lock files that Office and Windows leave in a folder. */
const LITTER = /(^|[\\/])(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

function faultAt(path: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ? new InputError('invalid', `${path}: ${REASONS[code] ?? message}.`) : error;
}

const tooLarge = (path: string, limit: number) =>
  new InputError('too_large', `${path}: it is over the limit of ${limit / MEGABYTE} MB.`);

async function standardInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_FILE_BYTES) throw tooLarge('standard input', MAX_FILE_BYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readLocal(path: string, limit = MAX_FILE_BYTES): Promise<LocalFile> {
  if (path === '-') return { name: 'stdin.txt', bytes: await standardInput() };
  try {
    if ((await stat(path)).size > limit) throw tooLarge(path, limit);
    return { name: basename(path), bytes: await readFile(path) };
  } catch (error) {
    throw faultAt(path, error);
  }
}

/** In a batch an oversized file fails alone, so only the whole is limited here. */
export async function readForBatch(paths: string[]): Promise<LocalFile[]> {
  const files: LocalFile[] = [];
  let room = MAX_UPLOAD_BYTES;
  for (const path of paths) {
    const file = await readLocal(path, MAX_UPLOAD_BYTES);
    files.push(file);
    if ((room -= file.bytes.length) < 0 || paths.length > MAX_UPLOAD_FILES) {
      const limits = `${MAX_UPLOAD_FILES} files and ${MAX_UPLOAD_BYTES / MEGABYTE} MB`;
      throw new InputError('too_large', `A batch takes at most ${limits}. Split it into several.`);
    }
  }
  return files;
}

/** The paths, with each folder replaced by the files under it, in the order that a person would sort them. */
export async function filesUnder(paths: string[]): Promise<string[]> {
  const found = await Promise.all(
    paths.map(async (path) => {
      if (!(await stat(path).catch(() => null))?.isDirectory()) return [path];
      const entries = await readdir(path, { recursive: true, withFileTypes: true });
      const files = entries
        .filter((entry) => !entry.isDirectory())
        .map((entry) => join(entry.parentPath, entry.name))
        .filter((file) => !LITTER.test(relative(path, file)));
      if (files.length === 0) throw new InputError('invalid', `${path}: the folder holds no files.`);
      return files.sort(new Intl.Collator('zh', { numeric: true }).compare);
    }),
  );
  return found.flat();
}

/** The format that an output file's ending names. It is checked before any work is done. */
export function formatOf(path: string, formats: string[]): string {
  const format = extname(path).slice(1).toLowerCase();
  if (formats.includes(format)) return format;
  throw new InputError(
    'invalid',
    `--output: the name must end in ${formats.map((each) => `.${each}`).join(', ')}.`,
  );
}

export async function saveAs(path: string, { body }: Response): Promise<void> {
  await writeFile(path, body ?? '').catch((error: unknown) => {
    throw faultAt(path, error);
  });
  console.error(`Saved ${path}`);
}
