import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGED_KNOWLEDGE } from '../../src/knowledge/library.js';
import { checkReference, loadReference } from '../../src/knowledge/reference.js';
import { createRetriever } from '../../src/knowledge/retriever.js';
import { library, memorySource, scope } from './fixtures.js';

const { terms, notes } = loadReference();

test.each(['insurance', 'consumer-protection'])(
  'the %s glossary has at least 80 terms with aliases',
  (name) => {
    const file = readFileSync(join(PACKAGED_KNOWLEDGE, 'glossaries', `${name}.yaml`), 'utf8');
    const own = terms.filter(({ term }) => file.includes(`term: ${term}\n`));
    expect(own.filter(({ aliases }) => aliases.length > 0).length).toBeGreaterThanOrEqual(80);
  },
);

test('no word names two terms', () => {
  const names = terms.flatMap(({ term, aliases }) => [term, ...aliases]);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test('every summary belongs to a regulation in the register', () => {
  const known = new Set(library.regulations.map(({ id }) => id));
  expect(notes.filter(({ regulation }) => !known.has(regulation))).toEqual([]);
});

describe('a firm’s folder', () => {
  const folder = mkdtempSync(join(tmpdir(), 'cpir-reference-'));
  const [folders, file] = [[PACKAGED_KNOWLEDGE, folder], join(folder, 'glossaries.yaml')];
  afterAll(() => rmSync(folder, { recursive: true }));

  test('may redefine a term and give it the firm’s own alias', async () => {
    writeFileSync(file, '- term: 犹豫期\n  aliases: [无忧期]\n  definition: 本公司一律为二十天。\n');
    const retriever = createRetriever({ source: memorySource(), folders });
    const found = await retriever.search({ query: '无忧期', kinds: ['term'], limit: 5, library, scope });
    expect(found.filter(({ title }) => title === '犹豫期')).toMatchObject([{ text: '本公司一律为二十天。' }]);
  });

  test('has its faults reported by file, line and field', () => {
    writeFileSync(file, '# Ours\n- term: 犹豫期\n');
    expect(checkReference(folders)).toMatchObject([{ file, line: 2, field: '[0].definition' }]);
    expect(() => loadReference(folders)).toThrow(`${file}:2`);
  });
});
