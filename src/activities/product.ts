import type { Passage } from '../domain/passage.js';
import { factLines } from '../domain/product.js';
import { type Product, PRODUCT_NAMES } from '../domain/scope.js';
import { searchTerms } from '../knowledge/product-terms.js';
import type { Work } from './context.js';

/** What the model is told about the product. */
export function productBrief({ run }: Work, kind: Product | null): string | null {
  const { registeredProduct: product, tools } = run.request;
  if (!product) return kind && PRODUCT_NAMES[kind];
  const facts = factLines(product.facts);
  return [
    `${product.name}（${PRODUCT_NAMES[product.kind]}）`,
    facts.length > 0 && `条款要点（系统已逐项核对，与之一致的说法不违规）：${facts.join('；')}`,
    product.terms &&
      tools.includes('search_documents') &&
      '可用 search_documents 查本产品的条款。其他与条款不符的说法写入 findings，ruleId 留空。',
  ]
    .filter(Boolean)
    .join('\n');
}

/** The passages of the named product's terms that fit a query. */
export async function termsFound({ store, run }: Work, query: string): Promise<Passage[]> {
  const terms = run.request.registeredProduct?.terms;
  return terms ? searchTerms(await store.products.terms(terms.sha256), query) : [];
}
