import type { RequestListener } from 'node:http';
import type { Request } from 'express';
import type { Logger } from 'pino';
import type { Model } from '../../agent/model.js';
import type { Store } from '../../store/store.js';
import { METRICS } from './metrics.js';

// The parts are measured from outside, so that none of them needs to know of Prometheus.

/** Counts what is written to the store, which is what happened however often a step was tried. */
export const observedStore = (store: Store, log: Logger): Store => ({
  ...store,
  runs: {
    ...store.runs,
    async end(run, ending) {
      if (!(await store.runs.end(run, ending))) return false;
      const { status, verdict, error } = ending;
      METRICS.endings.inc({ status });
      if (verdict) METRICS.verdicts.inc({ verdict });
      const facts = { reviewId: run.id, attempt: run.attempt, status, verdict, cause: error?.code };
      log[status === 'failed' ? 'warn' : 'info'](facts, 'A run ended');
      return true;
    },
  },
  events: {
    ...store.events,
    async add(run, key, happening) {
      await store.events.add(run, key, happening);
      if (happening.type !== 'step') return;
      const { fault, dropped = [] } = happening;
      if (fault) METRICS.badReplies.inc({ fault });
      for (const { reason } of dropped) if (reason !== 'already_reported') METRICS.ungrounded.inc({ reason });
    },
  },
});

export const observedModel = (observed: Model): Model => ({
  ...observed,
  async complete(completion) {
    const reply = await observed.complete(completion);
    const { model } = completion;
    METRICS.modelCalls.inc({ model });
    METRICS.tokens.inc({ model, kind: 'prompt' }, Math.max(0, reply.promptTokens));
    METRICS.tokens.inc({ model, kind: 'completion' }, Math.max(0, reply.completionTokens));
    return reply;
  },
});

export const observedApp =
  (app: RequestListener): RequestListener =>
  (request, response) => {
    const stop = METRICS.requests.startTimer();
    response.once('close', () => {
      const { path = 'other' } = ((request as Request).route ?? {}) as { path?: string };
      stop({ method: request.method, route: path, status: response.statusCode });
    });
    app(request, response);
  };
