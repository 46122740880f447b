import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Library } from '../domain/rule.js';
import { lessonsOf, train, type Trained } from '../screening/training.js';
import { digest } from './digest.js';

/**
 * Reading our YAML and training on it take longer than `cpir screen` may, so the build does both. What it saves
 * is used only for the very files that it was made from.
 */
interface Prepared {
  files: string;
  library: string;
  lessons: string;
  trained: Trained;
}

const FILE = new URL('../prepared-library.bin', import.meta.url);

function digestOfFiles(folder: string): string {
  const hash = createHash('sha256');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.ya?ml$/i.test(name),
  );
  for (const name of names.sort()) hash.update(name).update(readFileSync(join(folder, name)));
  return hash.digest('hex');
}

const digestOfLessons = (library: Library) => digest(JSON.stringify(lessonsOf(library)));

let saved: Prepared | undefined;
const read = () => (saved ??= existsSync(FILE) ? (deserialize(readFileSync(FILE)) as Prepared) : undefined);

export function savePrepared(folder: string, library: Library): void {
  const prepared: Prepared = {
    files: digestOfFiles(folder),
    library: JSON.stringify(library),
    lessons: digestOfLessons(library),
    trained: train(lessonsOf(library)),
  };
  writeFileSync(FILE, serialize(prepared));
}

export function preparedLibrary(folder: string): Library | null {
  const prepared = read();
  return prepared && prepared.files === digestOfFiles(folder)
    ? (JSON.parse(prepared.library) as Library)
    : null;
}

let last: Pick<Prepared, 'lessons' | 'trained'> | undefined;

/** House rules seldom bring phrasings of their own, so one training serves library after library. */
export function trainedFor(library: Library): Trained {
  const lessons = digestOfLessons(library);
  last = [last, read()].find((each) => each?.lessons === lessons) ?? {
    lessons,
    trained: train(lessonsOf(library)),
  };
  return last.trained;
}
