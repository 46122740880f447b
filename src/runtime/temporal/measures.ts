import type { Context } from '@temporalio/activity';
import { ApplicationFailure } from '@temporalio/common';
import type { ActivityInboundCallsInterceptor, WorkerInterceptors } from '@temporalio/worker';
import { METRICS } from '../watch/metrics.js';

const measured = ({ info }: Context): ActivityInboundCallsInterceptor => ({
  async execute(input, next) {
    const step = info.activityType;
    if (info.attempt > 1) METRICS.retries.inc({ step });
    // The server's clock may be ahead of ours.
    const waitedMs = Math.max(0, Date.now() - info.currentAttemptScheduledTimestampMs);
    METRICS.stepWaits.observe({ step }, waitedMs / 1000);
    const stop = METRICS.steps.startTimer({ step });
    try {
      return await next(input);
    } catch (error) {
      const cause = error instanceof ApplicationFailure ? (error.type ?? 'internal_error') : 'cancelled';
      METRICS.failures.inc({ step, cause });
      throw error;
    } finally {
      stop();
    }
  },
});

export const INTERCEPTORS: WorkerInterceptors = { activity: [(context) => ({ inbound: measured(context) })] };
