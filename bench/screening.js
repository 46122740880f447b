// How fast the rules screen copy, whether the work grows with the text alone, and how soon `cpir screen` answers.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadLibrary } from '../dist/knowledge/library.js';
import { screenerFor } from '../dist/knowledge/screeners.js';

const CHARACTERS_A_SECOND = 300_000;
const GROWTH = 12;
const COMMAND_SECONDS = 1;
const LONGEST = 200_000;

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const report = (what, figure, target, met) =>
  console.log(`${what}: ${figure} (target ${target}, ${met ? 'met' : 'MISSED'})`);
const screener = screenerFor(loadLibrary());

/** CPU time, the collector's threads included, since the clock would also count other programs. The least of five. */
function secondsFor(texts) {
  const times = Array.from({ length: 5 }, () => {
    const before = process.cpuUsage();
    for (const text of texts) screener.screen({ text, asOf: '2026-10-01' });
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  });
  return Math.min(...times);
}

const filled = (unit, length) => unit.repeat(Math.ceil(length / unit.length)).slice(0, length);

const adverts = readFileSync(path('cases/copy-held-out.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).text);

for (const [what, texts] of [
  ['Short adverts, over half of them in breach', Array(20).fill(adverts).flat()],
  ['The same in documents of 10,000 characters', Array(20).fill(filled(adverts.join('\n'), 10_000))],
]) {
  const speed = Math.round(texts.join('').length / secondsFor(texts));
  const count = (number) => number.toLocaleString('en');
  report(
    what,
    `${count(speed)} characters a second`,
    count(CHARACTERS_A_SECOND),
    speed >= CHARACTERS_A_SECOND,
  );
}

for (const [what, unit] of Object.entries({
  adverts: adverts.join('\n'),
  'one banned phrase with no stop': '稳赚不赔',
  'the openings of patterns': '不管什么都保证收益比银行最',
  'denials and warnings': '警惕不保本“稳赚”吗？',
  figures: '1万2千3.5%',
  pinyin: 'baoben稳zhuan ',
  'short lines': '保本\n',
  separators: '保\u200b💰 .',
})) {
  // Ten short texts against one long one, so that both runs make as much garbage.
  const short = secondsFor(Array(10).fill(filled(unit, LONGEST / 10))) / 10;
  const long = secondsFor([filled(unit, LONGEST)]);
  const figure = `${(long / short).toFixed(1)} times as long, ${long.toFixed(2)} s for ${LONGEST} characters`;
  report(`Ten times the text, ${what}`, figure, `${GROWTH} times`, long / short <= GROWTH);
}

const runs = Array.from({ length: 7 }, () => {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [
    path('../dist/cli/main.js'),
    'screen',
    path('../examples/annuity-ad.txt'),
  ]);
  if (status !== 1) throw new Error(`cpir screen exited ${status}.`);
  return (performance.now() - start) / 1000;
});
const median = runs.sort((a, b) => a - b)[3];
report(
  'cpir screen on one advert, by the clock',
  `${median.toFixed(2)} s`,
  `${COMMAND_SECONDS} s`,
  median <= COMMAND_SECONDS,
);
