import { articleId } from '../domain/passage.js';
import type { Regulation } from '../domain/regulation.js';
import type { Entry } from './entries.js';
import { NUMERAL, numberFrom } from './numerals.js';
import { fold } from './tokens.js';

const ARTICLE = new RegExp(`(?:第|(?<=[法例则》])(?!一条)) ?(${NUMERAL}) ?条`, 'g');

const LEGAL_TITLE =
  /(?<=《)[^《》]{2,60}?(?:法|典|条例|规定|规则|规范|细则|准则|守则|通知|指引|指南|意见|公约|禁令|标准|解释|制度|手册|新规)(?=(?:\([^()]{1,12}\))?》)/g;
const OTHER_LAWS =
  /民法典|刑法|宪法|(?:劳动|劳动合同|证券|信托|票据|专利|商标|著作权|反洗钱|反垄断|所得税|数据安全|网络安全|个人信息保护|电子商务|商业银行)法(?![律规人定务院])/g;

/** None of the regulations sets a tax, though whether copy may mention one is another matter. */
const TAXES = /个税(?!递延)|(?:所得|增值|印花)税(?!法)/g;
/** Only the firm's own files know its terms of employment. */
const EMPLOYMENT = /[年产婚丧病事]假(?![广宣冒])|年休假|调休|加班费|年终奖|考勤|差旅/;

/** Places under other law. A trip there, or a customer from there, changes nothing. */
const ABROAD =
  /(?:香港|澳门|台湾|新加坡|日本(?![金息行人])|韩国|美国|英国|欧盟|欧洲|德国|法国|瑞士|加拿大|澳大利亚|澳洲|新西兰|泰国|越南|印尼|印度|马来西亚|菲律宾|东南亚|迪拜|阿联酋|俄罗斯|巴西|加州|纽约|开曼)(?!.{0,3}(?:游|旅|机票|留学|就医|籍|客户|明星))/g;

/** Asks whether some conduct is allowed. People describe that at length and in their own words. */
const CONDUCT = new RegExp(
  [
    '(.)不\\1|是否|能否|合规|违[规法反]|犯法|有.{0,2}(?:问题|毛病|风险|讲究|限制|事没)|注意|怎么(?:办|处理)',
    // A yes-or-no question may end in any of these, and an open one asks what has to be done.
    '(?:能|可以|行|要|得|算|允许|必须|该)[^吗]{0,80}(?:[吗嘛不没]|没有|(?<![什怎])么)[^\\p{L}]*$',
    '(?:能|可以|要|得|必须|该)[^,。]{0,20}(?:什么(?!时候|范围|价)|怎么|啥|哪些)',
    '还是|[以按听看][谁哪].{0,4}$',
  ].join('|'),
  'u',
);
/** Sets a scene in our line of business before it asks. However the question then ends, it is what the rules say. */
const STORY = /^.{6,}[,。;].{4,}$/s;
const OUR_BUSINESS =
  /客户|顾客|消费者|投保|保[险单费]|[财寿疗车]险|理赔|理财|基金|[贷借]款|信用卡|柜员|业务员|网点|产品|广告|宣传|营销|推广|活动|海报|文案/;
/** Asks about penalties or duties in so many words. */
const LEGAL = /罚(?!单)|后果|担责|义务|依据|法[规律]|[存留](?:多久|多长|多少年|几年)|至少|必须/;
const DEFINITION = /^.{0,4}(?:什么[是叫]|啥[是叫]).{2,12}$|^.{2,12}(?:是什么|是啥|什么意思|指什么).{0,4}$/;
/** Asks for a figure, a name, a date or a method, which the law seldom gives unless it is a limit. */
const FACT =
  /多少|什么(?:范围|价)|多大|多高|多久|几[点个天号成位名折倍级楼]|第几|是谁|找谁|叫什么|哪[一个家款天位]|什么时候|在哪|怎么|如何/;
const LIMIT = /责任|监管|规定|要求|最[多少长短高低晚迟]|[上下]限|[得要应须]/;

/** What each of those takes off a match. The firm's files come with no everyday wording, so they get credit. */
const DOUBT = {
  story: -0.5,
  conduct: -0.35,
  legal: -0.15,
  definition: -0.3,
  fact: 0.3,
  noFigure: 0.7,
  document: -0.15,
};

const NUMBER = '[\\d一二两三四五六七八九十百千万半]';
/** "How long do we have?" is for the law to say, whoever asks. */
const DURATION = /多久|多长时间|(?:多少|几)个?(?:天|日|年|月|工作日|小时|秒)/;
/** A question that asks for an amount, and the kind of figure that an answer must hold. */
const AMOUNTS: [asked: RegExp, given: RegExp][] = [
  [/(?:几|多少)次/, new RegExp(`${NUMBER}次`)],
  [/(?:几|多少)[个名位]?人/, new RegExp(`${NUMBER}[个名位]?人`)],
  [/几点(?!要|注意)/, new RegExp(`${NUMBER}[点时:]`)],
  [/[是为到]多少(?!钱|[天日年个岁次])/, new RegExp(`\\d|百分之|${NUMBER}[元万亿倍天日年岁]`)],
  [
    /百分之[几多]|几个点|几[成折]|(?:比例|率).{0,8}(?:多少|多高|几)|什么[费利]率/,
    new RegExp(`百分之|${NUMBER}[%成折倍]`),
  ],
  [
    /多少钱|几[块元万倍]|(?:[交付花收给报]|[费金价额]).{0,4}多少(?![天日年个岁次])/,
    new RegExp(`${NUMBER}[元万块倍%]|百分之|退`),
  ],
  [DURATION, new RegExp(`(?:${NUMBER}|每)个?(?:[天日年月周秒季]|工作日|交易日|小时)|立即|及时`)],
];

/** No article knows the firm's own affairs or today's market. */
const OURS = /我们?[司行]|我们(?:公司|部门|分行|银行|这|的|家|和)|咱们|本[行司]|公司内部|行里/;
const INTERNAL =
  /(?:品牌|员工|操作|视觉|vi)手册|(?:我们公司|我们?[司行]|本[行司]|行[里内]|内部)的?(?:规定|制度|流程|要求)/;
const TODAY = /今[天日年]|昨[天日]|明[天年]|去年|[这本上下]个?(?:月|周|季度)|目前|当前|最新|现任/;

const namesOf = (regulations: Regulation[]) =>
  regulations.flatMap(({ id, title, aliases }) =>
    [title, ...aliases].map((name) => ({ id, name: fold(name) })),
  );

/** The ids of the articles that a query asks for by number. */
export function articlesNamed(query: string, regulations: Regulation[]): string[] {
  const names = namesOf(regulations);
  return [...query.matchAll(ARTICLE)].flatMap(({ 1: numeral = '', index }) => {
    const before = query.slice(0, index);
    // The name that ends last, and of two such the longer.
    const [nearest] = names
      .filter(({ name }) => before.includes(name))
      .map(({ id, name }) => ({ id, end: before.lastIndexOf(name) + name.length, length: name.length }))
      .sort((a, b) => b.end - a.end || b.length - a.length);
    // 广告法实施细则 is not 广告法, and a later title takes the number for itself.
    const ours = nearest && !/^(?:实施|细则|司法解释)|《/.test(before.slice(nearest.end));
    return ours ? [articleId(nearest.id, numberFrom(numeral))] : [];
  });
}

/**
 * Says how much to take off an entry's match, which is `Infinity` if it cannot be the answer. A question about
 * another country's rules, a text that we do not hold, the firm's own affairs or today's market is often worded
 * just like one that an article answers.
 */
export function doubtAbout(query: string, regulations: Regulation[]): (entry: Entry) => number {
  const names = namesOf(regulations);
  const unregistered = (query.match(LEGAL_TITLE) ?? []).filter(
    (title) => !names.some(({ name }) => abbreviates(title, name)),
  );
  const mentions = [...unregistered, ...(query.match(OTHER_LAWS) ?? []), ...(query.match(ABROAD) ?? [])];
  const conduct = CONDUCT.test(query);
  if (!conduct) mentions.push(...(query.match(TAXES) ?? []));
  const employment = EMPLOYMENT.test(query) && !/客户|消费者|广告|宣传|文案/.test(query);
  const legal = LEGAL.test(query);
  const factual = FACT.test(query) && !conduct && !legal && !LIMIT.test(query);
  const ownOrCurrent =
    INTERNAL.test(query) || (factual && (TODAY.test(query) || (OURS.test(query) && !DURATION.test(query))));
  const figures = AMOUNTS.filter(([asked]) => asked.test(query)).map(([, given]) => given);
  const story = STORY.test(query) && OUR_BUSINESS.test(query) && figures.length === 0 && !ownOrCurrent;
  return ({ passage, gist, body }) => {
    const words = fold(`${gist}\n${body}`);
    if (mentions.length > 0 && !mentions.some((name) => words.includes(name))) return Infinity;
    if (employment && passage.kind !== 'document') return Infinity;
    // A term is defined only when it is asked for by one of its names.
    if (
      passage.kind === 'term' &&
      DEFINITION.test(query) &&
      fold(gist)
        .split('\n')
        .some((name) => query.includes(name))
    )
      return DOUBT.definition;
    if (story && passage.kind === 'article') return DOUBT.story;
    if (conduct) return passage.kind === 'term' ? 0 : DOUBT.conduct;
    if (passage.kind === 'document') return DOUBT.document;
    if (ownOrCurrent) return Infinity;
    // The figures in a rule are those of its examples.
    const figure = passage.kind !== 'rule' && figures.every((given) => given.test(words));
    if (figures.length > 0 && !figure) return DOUBT.noFigure;
    if (legal || (figures.length > 0 && !factual)) return DOUBT.legal;
    return factual ? DOUBT.fact : 0;
  };
}

/** Whether `short` is `name` with some characters left out, as 网络营销办法 is 金融产品网络营销管理办法. */
function abbreviates(short: string, name: string): boolean {
  let at = 0;
  for (const character of name) if (character === short[at]) at++;
  return at === short.length && short.length >= Math.min(5, name.length);
}
