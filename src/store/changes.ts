import { EventEmitter } from 'node:events';

/** How soon a write by another process is noticed. */
const POLL_MS = 250;

/** Wakes whoever is watching a run or a batch: at once for this process's writes, else by polling. */
export function createChanges() {
  const emitter = new EventEmitter().setMaxListeners(0);

  /** Yields now, and again whenever `id` may have changed, until the signal aborts. */
  async function* watch(id: string, signal: AbortSignal): AsyncGenerator<void> {
    let wake: () => void = () => undefined;
    const stir = () => wake();
    const timer = setInterval(stir, POLL_MS);
    emitter.on(id, stir);
    signal.addEventListener('abort', stir);
    try {
      do {
        const stirred = new Promise<void>((resolve) => (wake = resolve));
        yield;
        if (!signal.aborted) await stirred;
      } while (!signal.aborted);
    } finally {
      clearInterval(timer);
      emitter.off(id, stir);
      signal.removeEventListener('abort', stir);
    }
  }

  return { watch, announce: (id: string) => void emitter.emit(id) };
}

export type Changes = ReturnType<typeof createChanges>;
