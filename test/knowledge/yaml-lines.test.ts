import { lineOf } from '../../src/knowledge/yaml-lines.js';

const source = `# 说明
rules:
  - id: words
    words: &shared [保本,
      保息]
  -
  - id: second
    words: *shared
25:
  summary: rules
`;

test.each([
  ['a key', ['rules', 0, 'words'], 4],
  ['an item of a list in brackets', ['rules', 0, 'words', 1], 5],
  ['an item after an empty one', ['rules', 2], 7],
  ['a key that is a number', ['25', 'summary'], 10],
  ['what holds a missing field', ['rules', 2, 'title', 0], 7],
  ['the alias that holds an item', ['rules', 2, 'words', 1], 8],
  ['the whole file', [], 1],
])('finds the line of %s', (_, path, line) => {
  expect(lineOf(source, path)).toBe(line);
  expect(lineOf(`\uFEFF${source.replaceAll('\n', '\r\n')}`, path)).toBe(line);
});
