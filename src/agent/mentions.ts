import type { Span } from '../domain/finding.js';
import { numberFrom } from '../knowledge/numerals.js';

/** A place where text names a regulation, by title or by number, or a part of one. */
export type Mention = Span &
  (
    | { kind: 'title'; name: string }
    | { kind: 'number'; digits: string[] }
    | {
        kind: 'article';
        articles: number[];
        paragraph: number | null;
        item: number | null;
        inserted: boolean;
      }
  );

const VARIANTS =
  '壹一贰二貳二叁三參三肆四伍五陆六陸六柒七捌八玖九拾十佰百仟千两二條条項项號号辦办規规險险廣广銷销費费護护權权據据違违華华國国〈《〉》';
const PLAIN = new Map(VARIANTS.match(/../g)?.map((pair) => [pair.charAt(0), pair.charAt(1)]));

/** One spelling for many: no spaces, markup or invisible characters, simplified script, ordinary digits. */
export function plainly(text: string): { letters: string; offsets: number[] } {
  const offsets: number[] = [];
  let letters = '';
  for (const { 0: character, index } of text.matchAll(/[^\p{Zs}\t\p{Cf}*_`~]/gu)) {
    letters += PLAIN.get(character) ?? character.normalize('NFKC').toLowerCase();
    while (offsets.length < letters.length) offsets.push(index);
  }
  return { letters, offsets };
}

const N = '(?:[零〇一二三四五六七八九十百千廿卅]{1,8}|\\d{1,4})';
const LIST = `${N}(?:(?:[、,和及与或至到-]|以及)第?${N}){0,12}`;
const PARTS = `(?<inserted>之${N})?(?:第?\\(?(?<paragraph>${N})\\)?款)?(?:第?\\(?(?<item>${N})\\)?项|\\((?<bare>${N})\\))?`;
const NAME = '[\\p{Script=Han}a-z0-9]';
const KINDS =
  '法|法典|办法|条例|规定|通知|指引|意见|规则|细则|规范|公告|准则|解释|决定|制度|政策|公约|标准|指南|通告|守则|规程|令|函|批复|清单|新规';
const NOT_A_LAW = '(?<![合违非无方说做想看算办依守司执立用写手玩])';

const ARTICLES = [
  `第\\(?(?<list>${LIST})\\)?(?:\\.(?<dotted>\\d{1,2}))?条${PARTS}`,
  // 《广告法》25条 and 广告法二十五条 leave out the 第.
  `(?<=[》法例定则知引]的?)(?<list>${LIST})条(?![件款])${PARTS}`,
  `(?:articles?|art\\.?|sections?|§+|条款|法条|条文)(?:no\\.)?(?<list>\\d{1,3}(?:(?:,|and|-)\\d{1,3}){0,12})(?![\\d%.])(?:\\((?<bare>\\d{1,2})\\))?`,
].map((source) => new RegExp(source, 'gu'));

const TITLES = [
  `[《<「『“"【](?<name>[^《》<>「」『』“”"【】\\n]{1,80}(?:${KINDS})(?<!说法|做法|方法|玩法|合法|违法|无法))(?:\\([^()\\n]{1,20}\\))?[》>」』”"】]`,
  `《(?<name>[^《》\\n]{1,80})》(?=的?第?${N}条)`,
  `(?<name>${NAME}{2,30}?(?:(?:管理|监管|监督|暂行|实施|试行|保护)办法|条例|(?:管理|暂行|若干)规定|实施细则|指导意见|自律(?:规范|公约)|指引|法典|司法解释))`,
  `(?<name>民法典|刑法|资管新规|关于${NAME}{2,50}?的(?:通知|意见|公告|规定))`,
  `(?<name>(?:中华人民共和国${NAME}{1,16}?|保险|广告|证券|基金|银行|合同|公司|信托|价格|竞争|保护|消保|商务|所得税|继承|婚姻|管理|洗钱|安全)法)(?![律规人定院务])`,
  `(?<=根据|依据|依照|按照|违反了?|触犯了?|参照)(?<name>${NAME}{2,20}?(?:办法|${NOT_A_LAW}法))(?![律规人定院务])`,
  `(?<name>(?:advertising|insurance|securities|banking|protection|competition)(?:law|act)|civilcode)`,
].map((source) => new RegExp(source, 'gu'));

const NUMBERS = /[〔[(【]\d{4}[〕\])】]第?\d{1,4}号|(?:\d{4}年)?第\d{1,4}号(?!线)|\d{1,4}号[文令]/g;

const valueOf = (numeral: string) => numberFrom(numeral.replace('廿', '二十').replace('卅', '三十'));
const optional = (numeral: string | undefined) => (numeral ? valueOf(numeral) : null);

/** 第十条至第十二条 is two mentions, but 第十至十二条 names the article between as well. */
function articlesIn(list: string): number[] {
  const numbers = (list.match(new RegExp(N, 'g')) ?? []).map(valueOf);
  const [first = 0, last = 0] = [numbers[0], numbers.at(-1)];
  if (!/[至到-]/.test(list) || last <= first) return numbers;
  return [...numbers, ...Array.from({ length: Math.min(last - first, 500) }, (_, step) => first + step)];
}

/** `names` are plain spellings of the regulations that we know, which are mentions wherever they stand. */
export function mentionsIn(text: string, names: string[]): Mention[] {
  const { letters, offsets } = plainly(text);
  const taken = new Uint8Array(letters.length);
  const mentions: Mention[] = [];

  /** An earlier pattern has the better claim to a stretch of text. */
  function claim(at: number, length: number): Span | null {
    if (taken.subarray(at, at + length).includes(1)) return null;
    taken.fill(1, at, at + length);
    return { start: offsets[at] ?? 0, end: (offsets[at + length - 1] ?? 0) + 1 };
  }

  const known = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[^\p{L}\p{N}]/gu, '\\$&'));
  const [marked, unmarked] = [TITLES.slice(0, 2), TITLES.slice(2)];
  const listed = known.length > 0 ? [new RegExp(`(?<name>${known.join('|')})`, 'g')] : [];
  for (const pattern of [...marked, ...listed, ...unmarked])
    for (const { 0: words, index, groups } of letters.matchAll(pattern)) {
      const span = claim(index, words.length);
      if (span) mentions.push({ ...span, kind: 'title', name: groups?.name ?? '' });
    }
  for (const { 0: words, index } of letters.matchAll(NUMBERS)) {
    const span = claim(index, words.length);
    if (span) mentions.push({ ...span, kind: 'number', digits: words.match(/\d+/g) ?? [] });
  }
  for (const pattern of ARTICLES)
    for (const { 0: words, index, groups = {} } of letters.matchAll(pattern)) {
      const span = claim(index, words.length);
      const parts = {
        articles: articlesIn(groups.list ?? ''),
        paragraph: optional(groups.paragraph),
        item: optional(groups.item ?? groups.bare ?? groups.dotted),
        inserted: groups.inserted !== undefined,
      };
      if (span) mentions.push({ ...span, kind: 'article', ...parts });
    }
  return mentions.sort((a, b) => a.start - b.start);
}
