import { z } from 'zod';
import { assertBatchSize, type BatchItem, type BatchOrder } from '../dispatch/batches.js';
import { itemsIn } from '../documents/items.js';
import { ReviewChoices } from '../domain/choices.js';
import { FORM_FIELDS, Ref } from './fields.js';
import { InvalidFields } from './problem.js';
import type { Call } from './route.js';

const Options = ReviewChoices.extend({ name: z.string().max(500).nullish() });
const Item = ReviewChoices.omit({ depth: true }).extend({ ref: Ref, text: z.string() });
const Column = z.string().max(200).optional();

export const BatchBody = Options.extend({
  items: z
    .array(z.unknown().meta({ anyOf: [{ ...z.toJSONSchema(Item, { io: 'input' }), $schema: undefined }] }))
    .min(1)
    .describe("An item's own choices outrank the batch's. One that is not valid fails alone."),
});

export const BatchForm = Options.extend({
  ...FORM_FIELDS,
  ...{ textColumn: Column, refColumn: Column, productColumn: Column, channelColumn: Column, sheet: Column },
});

function itemOf(sent: unknown): BatchItem {
  const { data, error } = Item.safeParse(sent);
  if (data) return data;
  const { ref, text } = Object(sent) as { ref?: unknown; text?: unknown };
  return {
    ref: Ref.safeParse(ref).data,
    text: typeof text === 'string' ? text : '',
    error: { code: 'bad_item', message: new InvalidFields(error, 'item').message },
  };
}

/** The batch that a request asks for, whether it sent items or files. */
export async function orderOf({
  body,
  upload,
}: Call<unknown, z.infer<typeof BatchBody>, z.infer<typeof BatchForm>>): Promise<BatchOrder> {
  if (!upload) assertBatchSize(body.items.length);
  const { name, depth, asOf, productId, instruction, product, channel, excerpt } = upload?.fields ?? body;
  const { columns, items }: Pick<BatchOrder, 'columns' | 'items'> = upload
    ? await itemsIn(upload.files, upload.fields, assertBatchSize)
    : { columns: [], items: body.items.map(itemOf) };
  return {
    ...{ name: name ?? upload?.files[0]?.name, depth, asOf, productId, columns },
    items: items.map((item) => ({
      ...item,
      instruction: item.instruction ?? instruction,
      product: item.product ?? product,
      channel: item.channel ?? channel,
      excerpt: item.excerpt ?? excerpt,
    })),
  };
}
