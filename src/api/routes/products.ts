import { z } from 'zod';
import { readDocument } from '../../documents/read.js';
import { ProductKind } from '../../domain/choices.js';
import { Facts, Name, RegisteredProduct } from '../../domain/product.js';
import { isA } from '../../domain/scope.js';
import { splitDocument } from '../../knowledge/split.js';
import { audited } from '../audit.js';
import { listOf, Page, paged } from '../fields.js';
import { notFound } from '../problem.js';
import { type Call, route } from '../route.js';

const MAX_TERMS_LENGTH = 500_000;

const Entry = z
  .strictObject({
    name: Name,
    code: Name.nullable().default(null).describe("The firm's own code for it."),
    kind: ProductKind,
    facts: Facts.default({}),
  })
  .refine(({ kind, facts }) => !facts.guaranteedRate || kind === 'deposit' || isA(kind, 'insurance'), {
    path: ['facts', 'guaranteedRate'],
    error: 'Only insurance and deposits can guarantee a rate',
  });

const theProduct = { 200: { description: 'The product.', json: RegisteredProduct } };

async function named({ services, id }: Call): Promise<RegisteredProduct> {
  const product = await services.store.products.find(id);
  if (!product) throw notFound('product');
  return product;
}

const changed = (call: Call, changes: Partial<RegisteredProduct>) =>
  call.services.store.transaction(async (records) => {
    const product = await records.products.change(call.id, changes);
    if (!product) throw notFound('product');
    const { id, name, version, facts, terms } = product;
    await audited(call, 'product.changed', id, { name, version, facts, terms }, records);
    return product;
  });

/** In these paths a product's code or name serves as its id. */
export const productRoutes = [
  route({
    method: 'post',
    path: '/v1/products',
    name: 'addProduct',
    summary: 'Register a product with the key facts of its terms',
    access: 'reviewer',
    body: Entry,
    replies: { 201: theProduct[200] },
    async handle(call) {
      const product = await call.services.store.transaction(async (records) => {
        const added = await records.products.add({ ...call.body, terms: null });
        await audited(call, 'product.added', added.id, { name: added.name, facts: added.facts }, records);
        return added;
      });
      call.response.status(201).location(`/v1/products/${product.id}`);
      return product;
    },
  }),

  route({
    method: 'get',
    path: '/v1/products',
    name: 'listProducts',
    summary: 'The registered products, oldest first',
    access: 'submitter',
    query: Page,
    replies: { 200: { description: 'A page of products.', json: listOf(RegisteredProduct) } },
    handle: ({ services, query }) =>
      paged(
        query,
        (paging) => services.store.products.list(paging),
        (product) => product,
      ),
  }),

  route({
    method: 'get',
    path: '/v1/products/:id',
    name: 'getProduct',
    summary: 'A product, by its id, code or name',
    access: 'submitter',
    replies: theProduct,
    handle: named,
  }),

  route({
    method: 'put',
    path: '/v1/products/:id',
    name: 'changeProduct',
    summary: "Replace a product's name, code, kind and facts. Earlier reviews keep the old ones",
    access: 'reviewer',
    body: Entry,
    replies: theProduct,
    handle: (call) => changed(call, call.body),
  }),

  route({
    method: 'delete',
    path: '/v1/products/:id',
    name: 'removeProduct',
    summary: 'Remove a product. Earlier reviews keep its facts',
    access: 'reviewer',
    replies: { 204: { description: 'Removed.' } },
    async handle(call) {
      const { id, name } = await named(call);
      await call.services.store.transaction(async (records) => {
        await records.products.remove(id);
        await audited(call, 'product.removed', id, { name }, records);
      });
      call.response.status(204).end();
    },
  }),

  route({
    method: 'post',
    path: '/v1/products/:id/terms',
    name: 'attachTerms',
    summary: "Attach or replace a product's terms document, which the model may then search",
    access: 'reviewer',
    form: z.strictObject({}),
    replies: theProduct,
    async handle(call) {
      await named(call);
      const [upload] = call.upload?.files ?? [];
      if (!upload) throw notFound('file');
      const { file, text, layout } = await readDocument(upload, { maxLength: MAX_TERMS_LENGTH });
      const { passages } = splitDocument({ name: file.name, text, headings: layout.headings }, []);
      await call.services.store.products.keepTerms(file.sha256, passages);
      return changed(call, { terms: { name: file.name, sha256: file.sha256, passages: passages.length } });
    },
  }),

  route({
    method: 'delete',
    path: '/v1/products/:id/terms',
    name: 'detachTerms',
    summary: "Take away a product's terms document",
    access: 'reviewer',
    replies: theProduct,
    handle: (call) => changed(call, { terms: null }),
  }),
];
