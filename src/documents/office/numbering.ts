import { child, descendants, prefixed, setting, type Element } from './element.js';

const DIGITS = '零一二三四五六七八九';

function chineseNumeral(count: number): string {
  if (count < 1 || count > 999) return String(count);
  const [hundreds, tens, ones] = [Math.floor(count / 100), Math.floor(count / 10) % 10, count % 10];
  const digit = (value: number) => (value ? DIGITS.charAt(value) : '');
  if (hundreds === 0) return (tens ? `${tens > 1 ? digit(tens) : ''}十` : '') + digit(ones);
  return `${digit(hundreds)}百${tens ? `${digit(tens)}十` : ones ? '零' : ''}${digit(ones)}`;
}

function numeral(count: number, format = ''): string {
  if (/^(chinese|japanese|taiwanese)Counting/.test(format)) return chineseNumeral(count);
  if (format.endsWith('Letter')) return String.fromCharCode((format.startsWith('upper') ? 64 : 96) + count);
  return String(count);
}

/**
 * Word's automatic numbers are in no paragraph's text, yet a firm's rules often get their 第三条 that way.
 * The function returned gives each numbered paragraph, taken in order, its label.
 */
export function numberer(numbering: Element | undefined): (list: Element | undefined) => string {
  const byId = (name: string) =>
    new Map(descendants(numbering, name).map((each) => [prefixed(each, `${name}Id`), each]));
  const [lists, schemes] = [byId('num'), byId('abstractNum')];
  const counts = new Map<Element, (number | undefined)[]>();
  const begun = new Set<Element>();

  return (properties) => {
    const list = lists.get(setting(properties, 'numId') ?? '');
    const scheme = schemes.get(setting(list, 'abstractNumId') ?? '');
    if (!list || !scheme) return '';
    const atDepth = (parent: Element, name: string, depth: number) =>
      descendants(parent, name).find((each) => prefixed(each, 'ilvl') === String(depth));
    const level = (depth: number) =>
      child(atDepth(list, 'lvlOverride', depth), 'lvl') ?? atDepth(scheme, 'lvl', depth);
    const first = (depth: number) => Number(setting(level(depth), 'start') ?? 1);

    const depth = Number(setting(properties, 'ilvl') ?? 0);
    if (!level(depth) || depth > 8 || setting(level(depth), 'numFmt') === 'bullet') return '';
    // Lists of one scheme count on from each other, unless one says where it starts.
    const restart = begun.has(list)
      ? undefined
      : setting(atDepth(list, 'lvlOverride', depth), 'startOverride');
    begun.add(list);
    const count = (counts.get(scheme) ?? []).slice(0, depth + 1);
    count[depth] = restart ? Number(restart) : (count[depth] ?? first(depth) - 1) + 1;
    counts.set(scheme, count);

    const label = (setting(level(depth), 'lvlText') ?? '').replace(/%(\d)/g, (_, place: string) => {
      const at = Number(place) - 1;
      return numeral(count[at] ?? first(at), setting(level(at), 'numFmt'));
    });
    return label && `${label} `;
  };
}
