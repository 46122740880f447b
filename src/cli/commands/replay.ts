import { randomUUID } from 'node:crypto';
import type { Batch, Failures, Replayed } from '../../domain/batch.js';
import { Fault, InputError } from '../../domain/errors.js';
import type { Review } from '../../domain/review.js';
import { type ApiClient, withService } from '../client.js';
import { exitFor, print, printable, printJson } from '../output.js';
import { withProgress } from '../progress.js';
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
  // Asked again under the same key, the service replays nothing more, and says how the first replay stands.
  const sending = { json: { from, cause }, headers: { 'idempotency-key': randomUUID() } };
  const ask = (wait: number) => client.call<Replayed>(`/v1/failures/replay?wait=${wait}`, sending);
  const result = await withProgress(await ask(0), () => ask(2));
  const { total, completed } = result.counts;
  if (json) printJson(result);
  else if (total === 0) print(`No review that can be replayed has failed with ${cause ?? ''}.`);
  else
    print(
      `Replayed: ${total}. Completed: ${completed}.${completed < total ? ' For the rest, see `cpir failures`.' : ''}`,
    );
  if (completed < total) exitFor(null);
}

export async function failures({ json }: Flags): Promise<void> {
  const { items } = await withService((client) => client.call<{ items: Failures[] }>('/v1/failures'));
  if (json) items.forEach(printJson);
  else printFailures(items);
}

function printFailures(items: Failures[]): void {
  const width = Math.max(...items.map(({ cause }) => cause.length));
  for (const { count, cause, message } of items)
    print(`${String(count).padStart(7)}  ${cause.padEnd(width)}  ${printable(message)}`);
  if (items.length === 0) print('No review stands failed.');
  const worst = items.find(({ replayable }) => replayable > 0);
  if (worst) print(`Once a cause is cured, resume its reviews with: cpir replay --cause ${worst.cause}`);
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
    if (cause) throw new InputError('invalid', '--cause: goes with the id of a batch, or with no id.');
    return showReview(
      client,
      await client.call<Review>(`/v1/reviews/${id}/replay`, { json: { from } }),
      flags,
    );
  });
}
