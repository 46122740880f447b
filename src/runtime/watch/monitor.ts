import express, { type Express } from 'express';
import { register } from 'prom-client';

/** What CPIR_METRICS_PORT serves, with no key. It is all that a worker listens on. */
export const createMonitor = (metrics: () => Promise<string>, ready: () => Promise<unknown>): Express =>
  express()
    .disable('x-powered-by')
    .get('/metrics', async (_, response) => response.type(register.contentType).send(await metrics()))
    .get('/healthz', (_, response) => response.json({ status: 'ok' }))
    .get('/readyz', (_, response) =>
      ready().then(
        () => response.json({ status: 'ok' }),
        () => response.status(503).json({ status: 'unavailable' }),
      ),
    );
