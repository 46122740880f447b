import { type Channel, isA, type Product } from '../domain/scope.js';
import { overlap } from '../domain/spans.js';
import type { Compiled } from './compile.js';
import type { ReadCopy, Sighting } from './reader.js';
import type { Sentence } from './sentence.js';

type Sightings = ReadCopy['sightings'];

/**
 * The products that the copy names, likeliest first. A mention of 保险 counts towards 分红险 where both are
 * named, and only the narrower is returned.
 */
export function productsNamed({ products, cues }: Compiled, sightings: Sightings): Product[] {
  const offers = ({ sentence, matches }: Sighting) =>
    matches.some((name) => !sentence.find(cues['product-aside']).some((aside) => overlap(aside, name)));
  const named = products
    .map(([id, pattern]) => ({ id, count: sightings.get(pattern)?.filter(offers).length ?? 0 }))
    .filter(({ count }) => count > 0);
  const support = (product: Product) =>
    named.reduce((sum, { id, count }) => sum + (isA(product, id) ? count : 0), 0);
  return named
    .map(({ id }) => id)
    .filter((kind) => !named.some(({ id }) => id !== kind && isA(id, kind)))
    .sort((a, b) => support(b) - support(a));
}

/** A text message opens with its sender in 【】 and is one short paragraph. */
const SIGNED_MESSAGE =
  /^\s*【[^】\n]{0,12}(银行|人寿|保险|财险|产险|健康|养老|基金|理财|证券|金融|消金|信用卡|农信|农商|贷)】[^\n]{1,350}\s*$/;

export function channelShown(text: string, { channels }: Compiled, sightings: Sightings): Channel | null {
  if (text.length < 400 && SIGNED_MESSAGE.test(text)) return 'sms';
  const shown = channels.filter(([, pattern]) => sightings.has(pattern)).map(([id]) => id);
  if (shown.includes('sms')) return 'sms';
  return shown.length === 1 ? (shown[0] ?? null) : null;
}

/** Long copy may name one product and slip in a claim about another, with a word too loose to count as naming it. */
export function productsMentioned({ mentions }: Compiled, sentence: Sentence): Product[] {
  return mentions.filter(([, pattern]) => sentence.holds(pattern)).map(([id]) => id);
}
