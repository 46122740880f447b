import fc from 'fast-check';
import { textDiff } from '../../src/knowledge/diff.js';
import { loadLibrary } from '../../src/knowledge/library.js';
import { compareVersions } from '../../src/knowledge/revision.js';
import { screenerFor } from '../../src/knowledge/screeners.js';

const screener = screenerFor(loadLibrary());
const version = (text) => ({ text, ...screener.screen({ text, asOf: '2026-10-01', excerpt: true }) });
const without = (diff, change) => diff.flatMap((part) => (part.change === change ? [] : part.text)).join('');

function changesOf(earlier, later) {
  const { changes } = compareVersions(version(earlier), version(later), () => false);
  return Object.fromEntries(
    Object.entries(changes).map(([name, list]) => [name, list.map(({ quote }) => quote)]),
  );
}

test('findings are sorted into fixed, remaining and added, wherever the words have moved', () => {
  expect(changesOf('稳赚不赔，即将停售。', '不查征信。新年好，即将停售。')).toEqual({
    fixed: ['稳赚不赔'],
    remaining: ['即将停售'],
    added: ['不查征信'],
  });
});

test('a breach that was only reworded remains', () => {
  expect(changesOf('这款产品稳赚不赔。', '这款产品只赚不亏。')).toEqual({
    fixed: [],
    remaining: ['只赚不亏'],
    added: [],
  });
});

test('of two like findings, removing one fixes one', () => {
  expect(changesOf('稳赚不赔。欢迎咨询。稳赚不赔。', '欢迎咨询。稳赚不赔。')).toMatchObject({
    fixed: ['稳赚不赔'],
    remaining: ['稳赚不赔'],
  });
});

const copy = fc
  .array(fc.constantFrom('稳赚不赔', '即将停售', '欢迎', '咨询', '，', '。', '\n', '😀', '😁'), {
    maxLength: 14,
  })
  .map((pieces) => pieces.join(''));

test('a diff spells both texts, and every finding of the later text is remaining or added', () => {
  fc.assert(
    fc.property(copy, copy, (earlier, later) => {
      const { changes, diff } = compareVersions(version(earlier), version(later), () => false);
      expect([without(diff, 'added'), without(diff, 'removed')]).toEqual([earlier, later]);
      expect(diff.every(({ text }) => text.isWellFormed())).toBe(true);
      expect(changes.remaining.length + changes.added.length).toBe(version(later).findings.length);
    }),
    { seed: 8 },
  );
});

test('two long texts with nothing in common are one removal and one addition', () => {
  const long = (word) => Array.from({ length: 20_000 }, (_, index) => `${word}${index}，`).join('');
  expect(textDiff(long('甲'), long('乙')).map(({ change }) => change)).toEqual(['removed', 'added']);
});
