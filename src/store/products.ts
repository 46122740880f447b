import { v7 as uuid } from 'uuid';
import { InputError } from '../domain/errors.js';
import type { Passage } from '../domain/passage.js';
import type { RegisteredProduct } from '../domain/product.js';
import { fold } from '../knowledge/tokens.js';
import { fromJson, type Json, now, toJson } from './columns.js';
import { type Database, inTurn } from './database.js';
import type { Paging } from './reviews.js';

declare module './tables.js' {
  interface Tables {
    /** `name` and `code` are folded, so that a product is found however they are typed. */
    products: { id: string; name: string; code: string | null; content: Json<RegisteredProduct> };
    /** Kept when a product changes, since earlier reviews were held against them. */
    productTerms: { sha256: string; passages: Json<Passage[]> };
  }
}

type Entry = Omit<RegisteredProduct, 'id' | 'version' | 'updatedAt'>;

const keyOf = (typed: string) => fold(typed).replace(/[\s\p{Cc}]/gu, '');

async function goingBy(db: Database, names: string[]): Promise<RegisteredProduct[]> {
  const keys = names.map(keyOf);
  const rows = await db
    .selectFrom('products')
    .select('content')
    .where((row) => row('id', 'in', keys).or('name', 'in', keys).or('code', 'in', keys))
    .execute();
  return rows.map(({ content }) => fromJson(content));
}

async function write(db: Database, product: RegisteredProduct): Promise<RegisteredProduct> {
  const { id, name, code } = product;
  const other = (await goingBy(db, code ? [name, code] : [name])).find((each) => each.id !== id);
  if (other) throw new InputError('conflict', `The product ${other.id} already has this name or code.`);
  const row = { name: keyOf(name), code: code && keyOf(code), content: toJson(product) };
  await db
    .insertInto('products')
    .values({ id, ...row })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  return product;
}

export function productsIn(db: Database) {
  return {
    /** By its id, its code or its name. */
    find: async (named: string): Promise<RegisteredProduct | undefined> => (await goingBy(db, [named]))[0],

    async list({ limit, cursor = '' }: Paging) {
      const page = db.selectFrom('products').select('content').where('id', '>', cursor);
      return (await page.orderBy('id').limit(limit).execute()).map(({ content }) => fromJson(content));
    },

    add: (entry: Entry) =>
      inTurn(db, 'products', (tx) => write(tx, { id: uuid(), ...entry, version: 1, updatedAt: now() })),

    /** Undefined if there is no such product. */
    change: (named: string, changes: Partial<Entry>) =>
      inTurn(db, 'products', async (tx) => {
        const [product] = await goingBy(tx, [named]);
        return (
          product && write(tx, { ...product, ...changes, version: product.version + 1, updatedAt: now() })
        );
      }),

    async remove(id: string): Promise<void> {
      await db.deleteFrom('products').where('id', '=', id).execute();
    },

    async keepTerms(sha256: string, passages: Passage[]): Promise<void> {
      await db
        .insertInto('productTerms')
        .values({ sha256, passages: toJson(passages) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    async terms(sha256: string): Promise<Passage[]> {
      const row = await db
        .selectFrom('productTerms')
        .select('passages')
        .where('sha256', '=', sha256)
        .executeTakeFirst();
      return row ? fromJson(row.passages) : [];
    },
  };
}
