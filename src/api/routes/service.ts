import { z } from 'zod';
import { type Desk, termsFor } from '../../dispatch/desk.js';
import { Fault } from '../../domain/errors.js';
import { ServiceStatus } from '../../domain/service.js';
import { VERSION } from '../../version.js';
import { route } from '../route.js';

export async function assertReady({ store, launcher }: Desk): Promise<void> {
  await store.ping();
  await launcher.ping().catch(() => {
    throw new Fault('temporal_unavailable', 'Temporal is out of reach.');
  });
}

const ok = { 200: { description: 'It is.', json: z.object({ status: z.literal('ok') }) } };

export const serviceRoutes = [
  route({
    method: 'get',
    path: '/healthz',
    name: 'getHealth',
    summary: 'Whether the process is alive',
    access: 'public',
    replies: ok,
    handle: () => ({ status: 'ok' }),
  }),

  route({
    method: 'get',
    path: '/readyz',
    name: 'getReadiness',
    summary: 'Whether the store and Temporal can be reached',
    access: 'public',
    replies: ok,
    handle: ({ services }) => assertReady(services).then(() => ({ status: 'ok' })),
  }),

  route({
    method: 'get',
    path: '/metrics',
    name: 'getMetrics',
    summary: "This process's metrics",
    access: 'admin',
    replies: { 200: { description: "Prometheus's text format.", types: ['text/plain'] } },
    async handle({ services, response }) {
      response.type('text/plain; version=0.0.4').send(await services.metrics());
    },
  }),

  route({
    method: 'get',
    path: '/v1/status',
    name: 'getStatus',
    summary: 'The configured parts',
    access: 'submitter',
    replies: { 200: { description: 'The parts.', json: ServiceStatus } },
    handle: ({ services }): ServiceStatus => ({
      version: VERSION,
      ...services.parts,
      defaultDepth: termsFor(services, {}).depth,
      rules: { version: services.rulebook.library.version, count: services.rulebook.library.rules.length },
    }),
  }),
];
