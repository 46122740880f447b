import { z } from 'zod';
import type { Paging } from '../store/reviews.js';

export const Id = z.uuid();

export const Word = z
  .string()
  .max(200)
  .regex(/^[^\0]*$/);

/** A caller's own name for an item. A number is taken as it is written. */
export const Ref = z.union([z.string().max(500), z.number().transform(String)]).nullish();

/** A form sends every field as text. */
export const FORM_FIELDS = { excerpt: z.stringbool().optional() };

export const Replay = z.strictObject({
  from: z
    .enum(['failure', 'start'])
    .default('failure')
    .describe("start runs afresh, on today's rules and model."),
});

export const Page = z.object({
  limit: z.coerce.number<number>().int().min(1).max(1000).default(100),
  cursor: z.string().max(200).optional().describe("The last page's nextCursor."),
});

export const listOf = (item: z.ZodType) =>
  z.object({ items: z.array(item), nextCursor: z.string().nullable() });

/** Asks for one row more than the page holds, to learn whether there is another page. */
export async function paged<Row extends { id: string }, Item>(
  { limit, cursor }: z.infer<typeof Page>,
  fetch: (paging: Paging) => Row[] | Promise<Row[]>,
  present: (row: Row) => Item | Promise<Item>,
) {
  const rows = await fetch({ limit: limit + 1, cursor });
  const items = await Promise.all(rows.slice(0, limit).map(async (row) => present(row)));
  return { items, nextCursor: rows.length > limit ? (rows[limit - 1]?.id ?? null) : null };
}

/** Pages a list that is held whole, in the order that it has. */
export const pagesOf =
  <Row extends { id: string }>(rows: Row[]) =>
  ({ cursor, limit }: Paging) =>
    rows.slice(rows.findIndex(({ id }) => id === cursor) + 1).slice(0, limit);

export const pageOf = <Row extends { id: string }>(page: z.infer<typeof Page>, rows: Row[]) =>
  paged(page, pagesOf(rows), (row) => row);

/** For a whole list in the order of its ids, whose rows may be removed between one page and the next. */
export const pageById = <Row extends { id: string }>(page: z.infer<typeof Page>, rows: Row[]) =>
  paged(
    page,
    ({ cursor = '' }) => rows.filter(({ id }) => id > cursor),
    (row) => row,
  );
