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

const named = <Id extends string>(names: Record<Id, string>, typed: string): Id | undefined =>
  (Object.keys(names) as Id[]).find((id) => id === typed.trim().toLowerCase() || names[id] === typed.trim());

/** The product that a person means by an id or an everyday name, if it is one that we know. */
export const productNamed = (typed: string) => named(PRODUCT_NAMES, typed);
export const channelNamed = (typed: string) => named(CHANNEL_NAMES, typed);

/** What a review took the product and channel to be, whether given or detected. */
export const Assumed = z.object({ product: Product.nullable(), channel: Channel.nullable() });
export type Assumed = z.infer<typeof Assumed>;

/** Everything that decides which rules and citations apply. `asOf` is a YYYY-MM-DD date. */
export interface Scope extends Assumed {
  asOf: string;
}
