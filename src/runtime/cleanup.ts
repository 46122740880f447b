import type { Defer } from './roles.js';

/** `undo` runs what was deferred, in reverse and once, and then throws the first failure. */
export function createCleanup(): { defer: Defer; undo: () => Promise<void> } {
  const steps: (() => unknown)[] = [];
  async function undo(): Promise<void> {
    const failures: unknown[] = [];
    // A part that fails to stop must not leave Temporal's server or the store open.
    for (const step of steps.splice(0).reverse()) {
      try {
        await step();
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }
  return { defer: (step) => void steps.push(step), undo };
}
