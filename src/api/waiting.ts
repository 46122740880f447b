import { z } from 'zod';
import { hasEnded } from '../domain/review.js';
import type { Call, Replies } from './route.js';

const MAX_WAIT_SECONDS = 3600;

export const Wait = z.object({
  wait: z.coerce
    .number<number>()
    .min(0)
    .max(MAX_WAIT_SECONDS)
    .optional()
    .describe('Seconds to wait for the work to end before answering.'),
});
type Waiting = Call<z.infer<typeof Wait>>;

export const startedReplies = (json: z.ZodType): Replies => ({
  200: { description: 'The work ended within `wait`.', json },
  202: { description: 'The work is stored, and will be done.', json },
});

/** Waits as long as `?wait=` allows, and says whether the work has ended. */
export async function waitFor(
  { services, query, signal }: Waiting,
  id: string,
  ended: () => Promise<boolean>,
) {
  if (!query.wait) return false;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), query.wait * 1000);
  const changes = services.store.watch(id, AbortSignal.any([signal, patience.signal]));
  try {
    // The work is accepted, so a store that blinks now must not turn the reply into an error.
    while (!(await changes.next()).done) if (await ended().catch(() => false)) return true;
    return false;
  } finally {
    clearTimeout(timer);
    await changes.return(undefined);
  }
}

export const waitForRun = (call: Waiting, id: string) =>
  waitFor(call, id, async () => hasEnded((await call.services.store.runs.stateOf(id))?.status ?? 'queued'));

/** 202 for work that goes on, and 200 for work that ended while the caller waited. */
export function started({ response }: Waiting, location: string, ended: boolean): void {
  response.status(ended ? 200 : 202).location(location);
}
