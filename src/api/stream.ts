import { hasEnded } from '../domain/review.js';
import { lapseOf } from './auth.js';
import type { Call } from './route.js';

const KEEP_ALIVE_MS = 15_000;

/** A run's events as server-sent events, from after `Last-Event-ID` until the run ends. */
export async function streamEvents(call: Call, id: string): Promise<void> {
  const { services, request, response, signal } = call;
  const { store } = services;
  let seen = Number(/^\d{1,9}$/.exec(request.get('last-event-id') ?? '')?.[0] ?? 0);
  let wroteAt = Date.now();
  const write = (text: string) => {
    if (!response.headersSent) response.type('text/event-stream').set('x-accel-buffering', 'no');
    response.write(text);
    wroteAt = Date.now();
  };
  const send = (event: { seq: number; type: string }) => {
    write(`id: ${(seen = event.seq)}\nevent: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  };

  const changes = store.watch(id, signal);
  try {
    while (!(await changes.next()).done) {
      // The state is read first, so that no event of an ended run can be missed.
      const run = await store.runs.stateOf(id);
      const events = await store.events.after(id, seen);
      // Asked after the read, so that nothing which happened since she lost her access is sent.
      if (await lapseOf(call)) break;
      for (const event of events) send(event);
      if (run && hasEnded(run.status)) {
        const { attempt, status, verdict } = run;
        const end = { seq: await store.events.endSeq(run), attempt, type: 'end', status, verdict };
        // 204 tells a browser's EventSource to stop coming back.
        if (end.seq <= seen && !response.headersSent) response.status(204);
        else send(end);
        break;
      }
      if (!response.headersSent || Date.now() - wroteAt > KEEP_ALIVE_MS) write(': waiting\n\n');
    }
  } finally {
    await changes.return(undefined);
  }
  response.end();
}
