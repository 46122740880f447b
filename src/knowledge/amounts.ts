import { numberFrom } from './numerals.js';

/** Speech leaves off the last unit: 两千五 is 两千五百, where 2,005 is 两千零五. */
const inFull = (whole: string) =>
  whole.replace(/千[一二三四五六七八九]$/, '$&百').replace(/百[一二三四五六七八九]$/, '$&十');

/** The value of 1,000.5, １.７５, 两千五 or 一点七五. */
export function decimalFrom(numeral: string): number {
  const plain = numeral.normalize('NFKC').replaceAll(',', '');
  if (/^\d/.test(plain)) return Number(plain);
  const [whole = '', fraction = ''] = plain.replaceAll('两', '二').split('点');
  return Number(
    `${numberFrom(inFull(whole))}.${fraction.replace(/./g, (digit) => String(numberFrom(digit)))}0`,
  );
}

// Patterns for normalised copy. A numeral is matched whole or not at all.
const DIGITS = '(?<![\\d.])\\d{1,9}(?:\\.\\d{1,4})?(?![\\d.])';
const WORDS = '[零一二两三四五六七八九十百千]{1,8}(?:点[零一二三四五六七八九]{1,4})?';
export const NUMBER = `(?:${DIGITS}|${WORDS})`;
export const PERCENT = `(?:${DIGITS}%|百分之${NUMBER})`;
const DIGIT = '[1-9一二两三四五六七八九]';
/** What goes on from 万 in 1万5千 or 一万五. A bare digit counts only where it cannot begin the next phrase. */
const THOUSANDS = `${DIGIT}(?:千(?:${DIGIT}百)?(?!万)|(?=$|[,。?的免元块]))`;
export const YUAN = `(?:${NUMBER}(?:万(?:${THOUSANDS})?|[千w])?(?:元|块钱?)?)`;

const SCALES: Record<string, number> = { 万: 10_000, w: 10_000, 千: 1000, 个月: 30 };

/** The figure that one of those patterns matched. Months count as 30 days. */
export function amountFrom(words: string): number {
  const [, numeral = '0', unit = ''] =
    new RegExp(`(${NUMBER})(万|w|千|个月)?`).exec(words.replace('百分之', '')) ?? [];
  const [, thousands = '0', hundreds = '0'] = new RegExp(`万(${DIGIT})(?:千(${DIGIT}))?`).exec(words) ?? [];
  const rest = 1000 * decimalFrom(thousands) + 100 * decimalFrom(hundreds);
  return Number((decimalFrom(numeral) * (SCALES[unit] ?? 1) + rest).toFixed(6));
}
