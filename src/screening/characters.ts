import traditional from 'opencc-js/dict/TSCharacters';

/** What a character means for the shape of the text. Only a `letter` can be part of a word. */
export type Role = 'letter' | 'mark' | 'line' | 'quote' | 'space' | 'invisible';

export interface Folded {
  role: Role;
  /** What patterns see: simplified, half-width and lower-case. Marks become one of `,` `、` `?` `。`. */
  text: string;
}

const pairs = (entries: string) => entries.split('|').map((entry) => entry.split(' ', 2) as [string, string]);

/** Forms that Unicode normalisation leaves alone: radicals from PDFs, variants, and Cyrillic or Greek twins. */
const LOOK_ALIKES =
  '⻓ 长|⻔ 门|⻛ 风|⻋ 车|⻅ 见|⻉ 贝|⻚ 页|⻢ 马|⻜ 飞|⻬ 齐|⻘ 青|⻩ 黄|⻝ 食|⻄ 西|⺠ 民|⻮ 齿|⻰ 龙|⻆ 角|⻣ 骨|⻤ 鬼|⻥ 鱼|⻦ 鸟|⻨ 麦|⻳ 龟|⺟ 母|' +
  '卽 即|旣 既|愼 慎|眞 真|靑 青|淸 清|吿 告|吳 吴|絶 绝|説 说|鋭 锐|増 增|毎 每|歩 步|単 单|対 对|実 实|続 续|証 证|験 验|関 关|価 价|売 卖|児 儿|圧 压|済 济|択 择|沢 泽|効 效|銭 钱|歳 岁|抜 拔|査 查|巿 市|縂 总|兎 兔|' +
  '髙 高|蕞 最|朂 最|冣 最|樶 最|嶵 最|吥 不|仃 停|壹 一|贰 二|弍 二|叁 三|弎 三|佰 百|仟 千|囯 国|圀 国|镸 长|兲 天|徳 德|冇 没|戸 户|〇 零|穏 稳|収 收|発 发|険 险|夲 本|妳 你|著 着|帐 账|帳 账|о o|а a|е e|р p|с c|х x|і i|ο o|α a|ν v|💯 100|➕ +|٪ %';

const PLAIN = new Map([...pairs(traditional), ...pairs(LOOK_ALIKES)]);

const DINGBAT_DIGITS = '❶❷❸❹❺❻❼❽❾❿➀➁➂➃➄➅➆➇➈➉➊➋➌➍➎➏➐➑➒➓';

const MARKS = new Map(pairs(', ,|: ,|、 、|? ?|。 。|! 。|; 。|. .'));

function fold(character: string): Folded {
  if (character > '丶' && character <= '鿿')
    return { role: 'letter', text: PLAIN.get(character) ?? character };
  if (/[\n\r\v\f\u0085\u2028\u2029]/.test(character)) return { role: 'line', text: '' };
  if (/[\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}]/u.test(character))
    return { role: 'invisible', text: '' };
  if (/[“”‘’「」『』"＂]/.test(character)) return { role: 'quote', text: character };
  if (character === '…') return { role: 'mark', text: ',' };
  if (character === '丨' || character === '丶') return { role: 'space', text: '' };
  if (character === '≠') return { role: 'letter', text: '不等于' };
  const dingbat = DINGBAT_DIGITS.indexOf(character);
  if (dingbat >= 0) return { role: 'letter', text: String((dingbat % 10) + 1) };
  const compatible = character.normalize('NFKC').toLowerCase();
  const mark = MARKS.get(compatible);
  if (mark) return { role: 'mark', text: mark };
  // Pinyin is matched without its tones.
  const text = Array.from(compatible.normalize('NFD'), (part) => PLAIN.get(part) ?? part)
    .filter((part) => /[\p{L}\p{N}%‰+]/u.test(part))
    .join('');
  return { role: text ? 'letter' : 'space', text };
}

/** Holds the first two planes, which have nearly all characters and emoji. */
const known = new Array<Folded | undefined>(0x20000).fill(undefined);

export function folded(codePoint: number): Folded {
  if (codePoint >= known.length) return fold(String.fromCodePoint(codePoint));
  return (known[codePoint] ??= fold(String.fromCodePoint(codePoint)));
}

/** A word of a pattern as it would read in normalised copy. */
export function foldWord(word: string): string {
  let result = '';
  for (const character of word) {
    const { role, text } = folded(character.codePointAt(0) ?? 0);
    if (role === 'letter' || role === 'mark') result += text;
  }
  return result;
}
