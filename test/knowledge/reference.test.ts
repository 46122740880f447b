import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';
import { PACKAGED_KNOWLEDGE } from '../../src/knowledge/library.js';
import { GLOSSARIES, loadReference } from '../../src/knowledge/reference.js';
import { library } from './fixtures.js';

const { terms, notes } = loadReference();

test.each(GLOSSARIES)('the %s glossary has at least 80 terms with aliases', (name) => {
  const glossary = parse(readFileSync(join(PACKAGED_KNOWLEDGE, 'glossaries', `${name}.yaml`), 'utf8'));
  expect(glossary.filter(({ aliases }) => aliases.length > 0).length).toBeGreaterThanOrEqual(80);
});

test('no word names two terms', () => {
  const names = terms.flatMap(({ term, aliases }) => [term, ...aliases]);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test('every summary belongs to a regulation in the register', () => {
  const known = new Set(library.regulations.map(({ id }) => id));
  expect(notes.filter(({ regulation }) => !known.has(regulation))).toEqual([]);
});

test('a broken file is named, with the field', () => {
  const folder = mkdtempSync(join(tmpdir(), 'cpir-reference-'));
  try {
    cpSync(PACKAGED_KNOWLEDGE, folder, { recursive: true });
    writeFileSync(join(folder, 'glossaries', 'insurance.yaml'), '- term: 犹豫期\n');
    expect(() => loadReference(folder)).toThrow(/insurance\.yaml[^]*definition/);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
