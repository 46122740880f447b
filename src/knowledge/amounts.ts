import { numberFrom } from './numerals.js';

/** The value of 1,000.5, １.７５, 两千 or 一点七五. */
export function decimalFrom(numeral: string): number {
  const plain = numeral.normalize('NFKC').replaceAll(',', '');
  if (/^\d/.test(plain)) return Number(plain);
  const [whole = '', fraction = ''] = plain.replaceAll('两', '二').split('点');
  return Number(`${numberFrom(whole)}.${fraction.replace(/./g, (digit) => String(numberFrom(digit)))}0`);
}

// Patterns for normalised copy. A numeral is matched whole or not at all.
const DIGITS = '(?<![\\d.])\\d{1,9}(?:\\.\\d{1,4})?(?![\\d.])';
const WORDS = '[零一二两三四五六七八九十百千]{1,8}(?:点[零一二三四五六七八九]{1,4})?';
export const NUMBER = `(?:${DIGITS}|${WORDS})`;
export const PERCENT = `(?:${DIGITS}%|百分之${NUMBER})`;
export const YUAN = `(?:${NUMBER}[万千w]?(?:元|块钱?)?)`;

const SCALES: Record<string, number> = { 万: 10_000, w: 10_000, 千: 1000, 个月: 30 };

/** The figure that one of those patterns matched. Months count as 30 days. */
export function amountFrom(words: string): number {
  const [, numeral = '0', unit = ''] =
    new RegExp(`(${NUMBER})(万|w|千|个月)?`).exec(words.replace('百分之', '')) ?? [];
  return Number((decimalFrom(numeral) * (SCALES[unit] ?? 1)).toFixed(6));
}
