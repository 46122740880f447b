import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { Category } from '../../src/domain/category.js';
import { Channel, Product } from '../../src/domain/scope.js';
import { ruleKind } from '../../src/domain/rule.js';
import { CopyCase, scoreCopy } from '../../src/evaluation/copy.js';
import { articlesIn, officialWords } from '../../src/knowledge/articles.js';
import { checkLibrary, loadLibrary, PACKAGED_KNOWLEDGE } from '../../src/knowledge/library.js';
import { CUES } from '../../src/screening/context.js';
import { cpir } from '../support/service.js';
import { describeWithShared, sharedPath } from '../support/shared.js';
import { folderOf, library, screen } from './support.js';

test('every rule finds its violating examples and passes its lawful ones', () => {
  expect(checkLibrary()).toEqual([]);
});

test('every category has rules, each rests on an article, and none takes the prefix kept for firms', () => {
  expect(library.rules.length).toBeGreaterThanOrEqual(100);
  const covered = new Set(library.rules.map(({ category }) => category));
  expect(Category.options.filter((category) => !covered.has(category))).toEqual(['house-rule']);
  expect(
    library.rules.filter(({ id, citations }) => id.startsWith('house-') || citations.length === 0),
  ).toEqual([]);
  expect(new Set(library.rules.map(ruleKind))).toEqual(new Set(['wording', 'notice', 'meaning']));
});

test('the library has every word class that the engine reads by name', () => {
  const read = [
    ...CUES,
    ...Product.options.map((id) => `product-${id}`),
    ...Channel.options.map((id) => `channel-${id}`),
    ...['mention-insurance', 'mention-wealth', 'negator', 'filler'],
  ];
  expect(Object.keys(library.words)).toEqual(expect.arrayContaining(read));
});

test('the built command, with the library that the build prepared, agrees with the source', async () => {
  const text = '钱交成保费以后，生意上欠的账就追不过来了。这款分红险稳赚不赔。';
  const { stdout } = await cpir(
    ['screen', '-', '--json', '--as-of', '2026-10-01'],
    { CPIR_DATA_DIR: folderOf({}) },
    text,
  );
  const ids = ({ findings }) => findings.map(({ id }) => id);
  expect(ids(JSON.parse(stdout))).toEqual(ids(screen(text)));
});

describeWithShared('against the official texts', () => {
  const read = (path) => readFileSync(sharedPath(path), 'utf8');

  test('every cited article and item exists', () => {
    const cited = new Map(
      library.rules.flatMap(({ citations }) => citations).map((each) => [JSON.stringify(each), each]),
    );
    const absent = [...cited.values()].filter(({ regulation, article, item }) => {
      const articles = articlesIn(read(`regulations/text/${regulation}.md`).split('\n').filter(Boolean));
      const text = articles.find((each) => each.article === article)?.text;
      return !text || (item !== undefined && officialWords(text, item) === officialWords(text, null));
    });
    expect(cited.size).toBeGreaterThan(80);
    expect(absent).toEqual([]);
  });

  test('the register has their titles and dates', () => {
    const facts = ({ id, title, published, effective, repealed }) => ({
      id,
      title,
      published,
      effective,
      repealed,
    });
    expect(JSON.parse(read('regulations/index.json')).map(facts)).toEqual(
      expect.arrayContaining(library.regulations.map(facts)),
    );
  });

  test('at most 2% of real policy clauses and explanations are flagged', () => {
    const cases = read('cases/outside-clean.jsonl')
      .trim()
      .split('\n')
      .map((line) => CopyCase.parse(JSON.parse(line)));
    const { falseAlarms } = scoreCopy(
      cases.map((each) => ({ case: each, ...screen(each.text, { excerpt: true }) })),
    );
    expect(falseAlarms.rate).toBeLessThanOrEqual(0.02);
  });
});

describe('a broken file is reported by file, line and field', () => {
  const rule = (...lines) => ['rules:', '  - id: hype', ...lines.map((line) => `    ${line}`)].join('\n');

  test.each([
    ['bad YAML', 'rules.yaml', rule('words: [爆款', 'title: 甲'), expect.any(Number), '', /./],
    [
      'a misspelt field',
      'rules.yaml',
      rule('words: [爆款]', 'severty: high'),
      4,
      'rules[0].severty',
      /severty/,
    ],
    [
      'an unknown severity',
      'rules.yaml',
      rule('words: [爆款]', 'severity: grave'),
      4,
      'rules[0].severity',
      /high/,
    ],
    ['nothing to look for', 'rules.yaml', rule('title: 甲'), 2, 'rules[0].words', /Give words/],
    [
      'an unknown word class',
      'rules/a.yaml',
      rule('patterns:', '  - 爆款', '  - $nothing 好'),
      5,
      'rules[0].patterns[1]',
      /\$nothing/,
    ],
    [
      'a regular expression',
      'rules.yaml',
      rule('patterns:', '  - 爆.*款'),
      4,
      'rules[0].patterns[0]',
      /regular expression/,
    ],
    [
      'an open bracket',
      'rules.yaml',
      rule('patterns:', '  - (爆款 神器'),
      4,
      'rules[0].patterns[0]',
      /missing/,
    ],
    [
      'an endless gap',
      'rules.yaml',
      rule('patterns:', '  - 爆 ~999 款'),
      4,
      'rules[0].patterns[0]',
      /1 to 40/,
    ],
    ['a class that holds itself', 'words.yaml', 'loop:\n  - 甲 $loop', 2, 'loop[0]', /itself/],
    [
      'an invented article',
      'rules.yaml',
      rule('words: [爆款]', 'citations: [advertising-law-2021 99]'),
      4,
      'rules[0].citations[0]',
      /not in provisions/,
    ],
    [
      'a repeated id',
      'rules.yaml',
      `${rule('words: [爆款]')}\n  - id: hype\n    words: [神器]`,
      4,
      'rules[1].id',
      /Duplicate/,
    ],
    [
      'a severity for no rule',
      'severities.yaml',
      '# ours\nno-such-rule: low',
      2,
      'no-such-rule',
      /Unknown rule/,
    ],
    [
      'an example that is not found',
      'rules.yaml',
      rule('words: [爆款]', 'examples:', '  violating: [热门产品]'),
      5,
      'rules[0].examples.violating[0]',
      /finds nothing/,
    ],
    ['a file in GBK', 'rules.yaml', Buffer.from([0xb1, 0xac, 0xbf, 0xee]), 1, '', /UTF-8/],
  ])('%s', (_, file, content, line, field, message) => {
    const folder = folderOf({ [file]: content });
    const problems = checkLibrary([PACKAGED_KNOWLEDGE, folder]);
    expect(problems.map((problem) => ({ ...problem, file: relative(folder, problem.file) }))).toEqual([
      { file, line, field, message: expect.stringMatching(message) },
    ]);
  });

  test('and stops the library from loading', () => {
    const folder = folderOf({ 'rules.yaml': rule('patterns: [$nothing]') });
    expect(() => loadLibrary([PACKAGED_KNOWLEDGE, folder])).toThrow(
      /rules\.yaml:3: rules\[0\]\.patterns\[0\]/,
    );
  });

  test('by `cpir knowledge check`, which reads the glossaries too', async () => {
    const folder = folderOf({ 'rules.yaml': rule('words: 爆款'), 'glossaries.yaml': '- term: 犹豫期' });
    const { code, stdout } = await cpir(['knowledge', 'check', folder]);
    expect(code).toBe(1);
    expect(stdout).toMatch(/rules\.yaml:3: rules\[0\]\.words: /);
    expect(stdout).toMatch(/glossaries\.yaml:1: \[0\]\.definition: /);
  });
});
