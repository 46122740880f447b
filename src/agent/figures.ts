import { decimalFrom } from '../knowledge/amounts.js';

export const FIGURE_PLACEHOLDER = '【数据待核】';

const DIGITS = '[0-9０-９]+(?:[,，][0-9]{3}(?![0-9]))*(?:[.．][0-9０-９]+)?';
const WORDS = '[零〇一二两三四五六七八九十百千]{1,12}(?:点[零〇一二三四五六七八九]{1,6})?';
const UNIT = '个百分点|[%％‰]|万亿|[万亿]|元|周岁|岁|个月|个工作日|小时|分钟|[年月天日倍成折期]';
const FIGURE = new RegExp(
  `([百千万])分之(${WORDS}|${DIGITS})|(${DIGITS}) ?(${UNIT})?|(${WORDS})(${UNIT})`,
  'g',
);
const SAME_UNITS: Record<string, string> = { 百: '%', 千: '‰', 周岁: '岁', 个月: '月', 日: '天' };

/** Numerals that state no figure: a list's numbering, and set phrases such as 千万不要. */
const isIdle = ({ 0: figure, index, input }: RegExpExecArray) =>
  /^(千万|一成|一日)$/.test(figure) ||
  (/(^|[\n（(])$/.test(input.slice(Math.max(0, index - 1), index)) &&
    /^\d\d?[.、)）](?!\d)/.test(input.slice(index, index + 4)));

function read([, per, share, digits, unit, words, wordUnit]: RegExpExecArray) {
  const written = (per ?? unit ?? wordUnit ?? '').normalize('NFKC');
  const kind = per === '万' ? '‱' : (SAME_UNITS[written] ?? written);
  return { value: decimalFrom(share ?? digits ?? words ?? ''), unit: kind };
}

/**
 * Returns a function that blanks each figure which the copy does not state, in any spelling. `anyUnit` is
 * for tables, whose units stand in their headings.
 */
export function figureGuard(copy: string, { anyUnit = false } = {}): (text: string) => string {
  const stated = new Set(
    [...copy.matchAll(FIGURE)].map(read).flatMap(({ value, unit }) => [`${value}`, `${value}${unit}`]),
  );
  return (text) => {
    let kept = '';
    let from = 0;
    for (const match of text.matchAll(FIGURE)) {
      const { value, unit } = read(match);
      if (isIdle(match) || stated.has(`${value}${anyUnit ? '' : unit}`)) continue;
      kept += text.slice(from, match.index) + FIGURE_PLACEHOLDER;
      from = match.index + match[0].length;
    }
    return kept + text.slice(from);
  };
}
