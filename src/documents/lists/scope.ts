import { channelNamed, productNamed, type Channel, type Product } from '../../domain/scope.js';

/** What offices write in a 渠道 column. A 海报 may be printed or posted, so it names no channel. */
const CHANNELS: [Channel, RegExp][] = [
  [
    'online',
    /线上|网络|互联网|微信|企微|朋友圈|公众号|小程序|视频号|短视频|直播|抖音|快手|微博|小红书|官网|网站|网页|手机银行|网银|app|h5|wechat|web/i,
  ],
  ['sms', /短信|彩信|sms/i],
  ['phone', /电话|电销|外呼/],
  ['offline', /线下|网点|柜面|厅堂|户外|纸质|折页|传单|易拉宝/],
];

/** From the particular to the general: 分红型终身寿险 is participating. */
const PRODUCTS: [Product, RegExp][] = [
  ['unit-linked', /投连|投资连结/],
  ['universal', /万能[险型保]/],
  ['participating', /分红[险保]|[险寿].*分红型|分红型.*[险寿]/],
  ['short-term-health', /短期健康|百万医疗/],
  ['health', /健康保?险|医疗保?险|重疾|疾病保险/],
  ['life', /寿险|年金保?险|两全保?险/],
  ['property', /财产保?险|车险|家财险/],
  ['credit-card', /信用卡/],
];

/** Null, where the words name no channel or several, leaves every channel's rules in play. */
export function channelMeant(typed: string): Channel | null {
  const [only, ...others] = CHANNELS.filter(([, words]) => words.test(typed));
  return channelNamed(typed) ?? (only && others.length === 0 ? only[0] : null);
}

/** Null leaves the product to be detected from the copy. */
export const productMeant = (typed: string): Product | null =>
  productNamed(typed) ?? PRODUCTS.find(([, words]) => words.test(typed.slice(0, 100)))?.[0] ?? null;
