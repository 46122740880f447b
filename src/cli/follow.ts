import { setTimeout as sleep } from 'node:timers/promises';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import colours from 'picocolors';
import type { RunEvent } from '../domain/event.js';
import { stepLine } from '../reports/markdown.js';
import { type ApiClient, Unreachable } from './client.js';
import { printable } from './output.js';

/** Seconds for which a service that has gone away is waited for. */
const PATIENCE = 60;

/** Tries again while the service is restarting. */
export async function patiently<T>(call: () => Promise<T>): Promise<T> {
  for (let waited = 0; ; waited++) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof Unreachable) || waited === PATIENCE) throw error;
    }
    await sleep(1000);
  }
}

/** Shows a run's steps and thinking on standard error as they happen, and returns when it has ended. */
export async function follow(
  client: ApiClient,
  path: string,
  { attempt = 1, quiet = false } = {},
): Promise<void> {
  let [seen, thinking] = ['0', false];

  function show(event: RunEvent | { type: 'end' }): void {
    const write = (words: string) => process.stderr.write(colours.dim(printable(words)));
    if (thinking !== (event.type === 'thinking')) write(thinking ? '\n' : '  思考（未经核实）：');
    thinking = event.type === 'thinking';
    if (event.type === 'thinking') write(event.text.replace(/\s*\n\s*/g, ' '));
    if (event.type === 'step') write(`· ${stepLine(event)}\n`);
    if (event.type === 'waiting') console.error(colours.yellow(`· ${event.message} Waiting to try again.`));
  }

  for (;;) {
    const { body } = await patiently(() =>
      client.send(`${path}/events`, { headers: { 'last-event-id': seen } }),
    );
    if (!body) return;
    try {
      for await (const { id, data } of body
        .pipeThrough(new TextDecoderStream())
        .pipeThrough(new EventSourceParserStream())) {
        const event = JSON.parse(data) as RunEvent | { type: 'end'; attempt: number };
        seen = id ?? seen;
        if (!quiet && event.attempt >= attempt) show(event);
        if (event.type === 'end') return;
      }
    } catch (error) {
      // A stream that is cut is taken up again from the last event seen.
      if (!(error instanceof TypeError)) throw error;
    }
    await sleep(500);
  }
}
