import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { loadLibrary } from '../../src/knowledge/library.js';
import { screenerFor } from '../../src/knowledge/screeners.js';

export const library = loadLibrary();
export const AS_OF = '2026-10-01';

export const screen = (text, choices = {}, rules = library) =>
  screenerFor(rules).screen({ text, asOf: AS_OF, ...choices });

/** The wording findings that would stop a pass. */
export const flagged = (text, choices = {}, rules = library) =>
  screen(text, { excerpt: true, ...choices }, rules).findings.filter(({ severity }) => severity !== 'low');

export const quotesIn = (text, choices = {}, rules = library) =>
  flagged(text, choices, rules).map(({ quote }) => quote);

export function folderOf(files) {
  const folder = mkdtempSync(join(process.env.TEST_SCRATCH ?? tmpdir(), 'rules-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content as string);
  }
  return folder;
}
