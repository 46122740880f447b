const DIGITS = '零一二三四五六七八九';
const UNITS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };

/** Matches a number as article headings write it: 一百零三, 103 or １０３. */
export const NUMERAL = '[零〇一二三四五六七八九十百千]{1,8}|[0-9０-９]{1,4}';

export function numberFrom(numeral: string): number {
  const arabic = Number(numeral.normalize('NFKC'));
  if (Number.isInteger(arabic)) return arabic;
  let total = 0;
  let digit = 0;
  for (const character of numeral) {
    const unit = UNITS[character];
    if (unit) total += (digit || 1) * unit;
    digit = unit ? 0 : Math.max(0, DIGITS.indexOf(character));
  }
  return total + digit;
}
