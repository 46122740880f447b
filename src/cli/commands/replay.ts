import type { Batch } from '../../domain/batch.js';
import { Fault, InputError } from '../../domain/errors.js';
import type { Review } from '../../domain/review.js';
import { type ApiClient, withService } from '../client.js';
import { print, printJson } from '../output.js';
import { showBatch } from './batch.js';
import { showReview } from './review.js';

interface Flags {
  from?: string;
  cause?: string;
  json?: boolean;
}

async function isBatch(client: ApiClient, id: string): Promise<boolean> {
  return client.call(`/v1/batches/${id}`).then(Boolean, (error: unknown) => {
    if (error instanceof Fault && error.code === 'not_found') return false;
    throw error;
  });
}

async function replayCause(client: ApiClient, { from, cause, json }: Flags): Promise<void> {
  const result = await client.call<{ replayed: number }>('/v1/reviews/replay', { json: { from, cause } });
  if (json) printJson(result);
  else
    print(`Queued ${result.replayed} failed reviews again. They run while \`cpir serve\` or a worker does.`);
}

export async function replay(given: string | undefined, flags: Flags): Promise<void> {
  const { from, cause } = flags;
  if (!given && !cause) throw new InputError('invalid', 'Give the id of a review or a batch, or --cause.');
  await withService(async (client) => {
    if (!given) return replayCause(client, flags);
    const id = encodeURIComponent(given);
    if (await isBatch(client, id))
      return showBatch(
        client,
        await client.call<Batch>(`/v1/batches/${id}/replay`, { json: { from, cause } }),
        flags,
      );
    return showReview(
      client,
      await client.call<Review>(`/v1/reviews/${id}/replay`, { json: { from } }),
      flags,
    );
  });
}
