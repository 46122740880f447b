import { z } from 'zod';

export const PRODUCT_NAMES = {
  insurance: '保险',
  life: '人寿保险',
  participating: '分红险',
  universal: '万能险',
  'unit-linked': '投连险',
  health: '健康险',
  'short-term-health': '短期健康险',
  property: '财产险',
  deposit: '存款',
  wealth: '银行理财',
  fund: '基金',
  loan: '贷款',
  'credit-card': '信用卡',
} as const;

export type Product = keyof typeof PRODUCT_NAMES;
export const Product = z.enum(Object.keys(PRODUCT_NAMES) as Product[]);

export const CHANNEL_NAMES = { online: '互联网', sms: '短信', phone: '电话', offline: '线下' } as const;

export type Channel = keyof typeof CHANNEL_NAMES;
export const Channel = z.enum(Object.keys(CHANNEL_NAMES) as Channel[]);

const BROADER: Partial<Record<Product, Product>> = {
  life: 'insurance',
  participating: 'life',
  universal: 'life',
  'unit-linked': 'life',
  health: 'insurance',
  'short-term-health': 'health',
  property: 'insurance',
};

/** Whether `product` is `kind` or one of its sorts, as participating insurance is life insurance. */
export function isA(product: Product, kind: Product): boolean {
  const broader = BROADER[product];
  return product === kind || (broader !== undefined && isA(broader, kind));
}

/** The first that fits wins, so 分红型年金保险 is participating before it is life insurance. */
const PRODUCT_WORDS: [Product, RegExp][] = [
  ['participating', /分红.*[险寿]|[险寿].*分红|^分红型?$|participating|withprofits?/],
  ['universal', /万能|universal/],
  ['unit-linked', /投连|投资连[结接]|unitlinked|investmentlinked/],
  ['health', /长期.*(医疗|健康)/],
  ['short-term-health', /(短期|一年期?).*(医疗|健康)|百万医疗|惠民保|短健|shortterm(health|medical)/],
  ['health', /健康保?险|医疗保?险|重疾|疾病保?险|防癌|护理保?险|health|medical|criticalillness/],
  ['life', /寿险|人寿|年金|两全|增额|终身寿|定寿|养老保?险|教育金|人身保?险|^life|annuity|endowment/],
  ['property', /[财产车]险|财产保?险|责任保?险|[车辆]保险|交强|property|motor|^(car|auto|home)insurance/],
  ['insurance', /保险|险$|insurance/],
  ['credit-card', /信用卡|贷记卡|(账单|现金)分期|creditcard/],
  ['loan', /贷|借款|借钱|按揭|消费金融|loan|lending|mortgage/],
  ['fund', /基金|公募|^(mutual)?funds?$|etf/],
  ['wealth', /理财|资管|wealth|^wmp$/],
  ['deposit', /存款|存单|储蓄|定存|整存|deposit|savings/],
];

const CHANNEL_WORDS: [Channel, RegExp][] = [
  ['sms', /短信|彩信|短消息|5g消息|^[sm]ms$|^text(message)?$/],
  ['phone', /电话|电销|外呼|^(tele)?phone|telemarketing|^call/],
  [
    'online',
    /互联网|线上|网[络站页上销银]|官网|微信|企微|公众号|朋友圈|社群|小程序|视频号|微博|抖音|快手|小红书|知乎|头条|b站|直播|短视频|弹窗|推送|推文|信息流|开屏|手机银行|邮件|新媒体|app|h5|online|internet|web|wechat|weixin|weibo|douyin|tiktok|social|mail|push|live/,
  ],
  [
    'offline',
    /线下|海报|折页|单页|传单|彩页|手册|展[架板]|易拉宝|横幅|网点|柜[面台]|厅堂|户外|电梯|地铁|报[纸刊]|杂志|电视|广播|说明会|产说会|讲座|面谈|纸质|印刷|offline|poster|print|brochure|leaflet|fl[yi]er|branch|outdoor|^tv$|radio/,
  ],
];

function named<Id extends string>(names: Record<Id, string>, words: [Id, RegExp][], typed: string) {
  const plain = (name: string) =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s_-]/g, '');
  const name = plain(typed.slice(0, 100));
  const exact = (Object.keys(names) as Id[]).find((id) => plain(id) === name || names[id] === name);
  return exact ?? words.find(([, pattern]) => pattern.test(name))?.[0];
}

/** The product that a person means by an id or an everyday name, if it is one that we know. */
export const productNamed = (typed: string) => named(PRODUCT_NAMES, PRODUCT_WORDS, typed);
export const channelNamed = (typed: string) => named(CHANNEL_NAMES, CHANNEL_WORDS, typed);

/** What a review took the product and channel to be, whether given or detected. */
export const Assumed = z.object({ product: Product.nullable(), channel: Channel.nullable() });
export type Assumed = z.infer<typeof Assumed>;

/** Everything that decides which rules and citations apply. `asOf` is a YYYY-MM-DD date. */
export interface Scope extends Assumed {
  asOf: string;
}
