import { collectDefaultMetrics, Counter, Gauge, Histogram, register } from 'prom-client';
import { Status, hasEnded } from '../../domain/review.js';
import { Verdict } from '../../domain/verdict.js';
import type { Store } from '../../store/store.js';

// Labels hold only names from the code and the settings, so there are few of them and none is copy.

const counter = <Label extends string>(name: string, help: string, ...labelNames: Label[]) =>
  new Counter({ name: `cpir_${name}_total`, help, labelNames });

const gauge = <Label extends string>(name: string, help: string, ...labelNames: Label[]) =>
  new Gauge({ name: `cpir_${name}`, help, labelNames });

const timer = <Label extends string>(name: string, help: string, ...labelNames: Label[]) =>
  new Histogram({
    name: `cpir_${name}_seconds`,
    help,
    labelNames,
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 5, 10, 30, 60, 120, 600],
  });

export const METRICS = {
  requests: timer('http_request_duration', 'Time to answer a request.', 'method', 'route', 'status'),
  steps: timer('step_duration', 'Time that one try at a step took.', 'step'),
  stepWaits: timer('step_wait', 'Time that a step waited for a free slot.', 'step'),
  retries: counter('step_retries', 'Tries at a step after its first.', 'step'),
  failures: counter('step_failures', 'Tries at a step that failed.', 'step', 'cause'),
  modelCalls: counter('model_calls', 'Replies received from a model.', 'model'),
  tokens: counter('model_tokens', 'Tokens that the model server counted.', 'model', 'kind'),
  badReplies: counter('model_bad_replies', 'Replies that were no valid tool call.', 'fault'),
  ungrounded: counter('ungrounded_findings', 'Findings that a model proposed and code refused.', 'reason'),
  endings: counter('runs_ended', 'Reviews and answers that ended in this process.', 'status'),
  verdicts: counter('verdicts', 'Verdicts reached in this process.', 'verdict'),
};

const STORE = {
  up: gauge('store_up', 'Whether the store answered this scrape.'),
  open: gauge('runs_open', 'Accepted reviews and answers that have not ended, in all.', 'status'),
  waiting: gauge('runs_waiting', 'Runs that are waiting out an outage, in all.'),
  oldest: gauge('oldest_open_run_age_seconds', 'The longest that any open run has gone without moving.'),
};

/** Returns the function that gives the process's metrics in Prometheus's text format. Once a process. */
export function startMetrics(store: Store): () => Promise<string> {
  collectDefaultMetrics({ eventLoopMonitoringPrecision: 100 });
  // A rate cannot be taken of a series that appears with its first event.
  for (const verdict of Verdict.options) METRICS.verdicts.inc({ verdict }, 0);
  for (const status of Status.options.filter(hasEnded)) METRICS.endings.inc({ status }, 0);

  return async () => {
    const queue = await store.upkeep.queue().catch(() => null);
    STORE.up.set(queue ? 1 : 0);
    if (queue) {
      for (const status of ['queued', 'running'] as const) STORE.open.set({ status }, queue[status]);
      STORE.waiting.set(queue.waiting);
      STORE.oldest.set(queue.stillSince ? (Date.now() - Date.parse(queue.stillSince)) / 1000 : 0);
    }
    return register.metrics();
  };
}
