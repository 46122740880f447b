import { setTimeout as sleep } from 'node:timers/promises';

export interface Repeating {
  /** Resolves once the pass in hand has ended. */
  stop(): Promise<void>;
}

/** Runs a pass now, and again `pauseMs` after each. One that fails is reported, and the next still runs. */
export function repeat(
  pauseMs: number,
  pass: (stopping: AbortSignal) => Promise<void>,
  failed: (error: unknown) => void,
): Repeating {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async () => {
    while (!signal.aborted) {
      await pass(signal).catch(failed);
      await sleep(pauseMs, null, { signal }).catch(() => undefined);
    }
  })();
  return {
    stop() {
      stopping.abort();
      return running;
    },
  };
}
