import { Context } from '@temporalio/activity';
import { ApplicationFailure, CancelledFailure } from '@temporalio/common';
import type { Logger } from 'pino';
import type { Model } from '../agent/model.js';
import { Fault, InputError, Outage, withoutMessage } from '../domain/errors.js';
import type { Retriever } from '../domain/passage.js';
import { hasEnded } from '../domain/review.js';
import type { Library } from '../domain/rule.js';
import type { RunRef } from '../domain/run.js';
import { isStoreOutage } from '../store/database.js';
import type { Run } from '../store/runs.js';
import type { Store } from '../store/store.js';

export interface Dependencies {
  store: Store;
  retriever: Retriever;
  model: Model | null;
  vision: Model | null;
  log: Logger;
}

/** What a step works with: its run, and the rules that the run was submitted under. */
export interface Work<R extends Run = Run> extends Dependencies {
  run: R;
  library: Library;
}

const HEARTBEAT_MS = 1000;

const superseded = () => ApplicationFailure.nonRetryable('This attempt has been ended.', 'superseded');

/** A failure goes into the history, so it carries only messages that we wrote and that hold no copy. */
function failureFor(error: unknown, log: Logger): Error {
  if (error instanceof ApplicationFailure || error instanceof CancelledFailure) return error;
  if (error instanceof Fault) return ApplicationFailure.nonRetryable(error.message, error.code);
  if (error instanceof InputError)
    return ApplicationFailure.nonRetryable('The stored input can no longer be read.', 'bad_input');
  if (isStoreOutage(error))
    return ApplicationFailure.retryable('The store is out of reach.', 'store_unavailable');
  log.error(
    { error: withoutMessage(error), workflowId: Context.current().info.workflowExecution?.workflowId },
    'A step failed',
  );
  return ApplicationFailure.nonRetryable(
    "An unexpected error. The worker's log has its stack.",
    'internal_error',
  );
}

/** Heartbeats, so that a dead worker is noticed within seconds, and sorts errors into retried and final. */
export function activity<Input, Output>({ log }: Dependencies, work: (input: Input) => Promise<Output>) {
  return async (input: Input): Promise<Output> => {
    const context = Context.current();
    const pulse = context.info.isLocal ? undefined : setInterval(() => context.heartbeat(), HEARTBEAT_MS);
    try {
      return await work(input);
    } catch (error) {
      throw failureFor(error, log);
    } finally {
      clearInterval(pulse);
    }
  };
}

/** An outage is retried until the run's deadline. A batch has none: failing item after item helps nobody. */
async function waitOut(
  { code, message, retryAfterMs }: Outage,
  { store, run }: Work,
): Promise<ApplicationFailure> {
  const since = run.waitingSince ?? new Date().toISOString();
  const { outageSeconds } = run.request;
  if (!run.dispatcher && Date.now() - Date.parse(since) >= outageSeconds * 1000) {
    const advice = `Gave up after ${outageSeconds} s (CPIR_OUTAGE_SECONDS). Replay it once the server is back.`;
    return ApplicationFailure.nonRetryable(`${message} ${advice}`, code);
  }
  if (run.waiting?.message !== message) {
    await store.runs.wait(run, { cause: { code, message }, since });
    await store.events.add(run, `waiting/${since}`, { type: 'waiting', code, message });
  }
  return ApplicationFailure.create({
    message,
    type: code,
    ...(retryAfterMs && { nextRetryDelay: retryAfterMs }),
  });
}

/** An activity on one run. It refuses to work on a run that has been cancelled, failed or replayed. */
export function step<Input extends { run: RunRef }, Output, R extends Run = Run>(
  dependencies: Dependencies,
  perform: (work: Work<R>, input: Input) => Promise<Output>,
) {
  const { store } = dependencies;
  return activity(dependencies, async (input: Input) => {
    const run = (await store.runs.find(input.run.id)) as R | undefined;
    if (run?.attempt !== input.run.attempt || hasEnded(run.status)) throw superseded();
    const work = { ...dependencies, run, library: await store.libraries.read(run.request.library) };
    try {
      const output = await perform(work, input);
      if (run.waiting) await store.runs.wait(run, null);
      return output;
    } catch (error) {
      throw error instanceof Outage ? await waitOut(error, work) : error;
    }
  });
}
