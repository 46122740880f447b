import {
  ActivityFailure,
  ApplicationFailure,
  CancellationScope,
  defineQuery,
  isCancellation,
  setHandler,
} from '@temporalio/workflow';
import { type Grounding, type Retrieved, withRetrieved } from '../domain/grounding.js';
import type { Cause } from '../domain/review.js';
import type { RunRef } from '../domain/run.js';
import { label } from './labels.js';
import { local } from './steps.js';

export const groundingQuery = defineQuery<Grounding>('grounding');

/** The run's grounding flags. Only activity results set them, never a model's say-so. */
export interface Flags {
  grounding: Grounding;
  note(retrieved: Retrieved): void;
}

function causeOf(error: unknown): Cause | null {
  const failure = error instanceof ActivityFailure ? error.cause : error;
  return failure instanceof ApplicationFailure
    ? { code: failure.type ?? 'internal_error', message: failure.message }
    : null;
}

/** Runs a workflow's body, and sees that a failure or a cancellation reaches the store as well as the history. */
export async function carryOut<Result>(
  run: RunRef,
  body: (flags: Flags) => Promise<Result>,
): Promise<Result | null> {
  const flags: Flags = {
    grounding: {},
    note: (retrieved) => (flags.grounding = withRetrieved(flags.grounding, retrieved)),
  };
  setHandler(groundingQuery, () => flags.grounding, {
    description: 'Per source: called, found, and the ids',
  });
  try {
    return await body(flags);
  } catch (error) {
    const { grounding } = flags;
    if (isCancellation(error)) {
      await CancellationScope.nonCancellable(() =>
        local('cancel').stop({ run, status: 'cancelled', grounding }),
      );
      throw error;
    }
    const cause = causeOf(error);
    // Anything else is a bug in workflow code. Temporal holds the run until a fixed worker takes it up.
    if (!cause) throw error;
    if (cause.code === 'superseded') return null;
    label({ failure: cause.code });
    await local(`fail: ${cause.code}`).stop({ run, status: 'failed', error: cause, grounding });
    throw ApplicationFailure.nonRetryable(cause.message, cause.code);
  }
}
