import { z } from 'zod';
import { openApiFor } from '../openapi.js';
import { type Route, route } from '../route.js';
import { batchRoutes } from './batches.js';
import { recordRoutes } from './review-record.js';
import { reviewRoutes } from './reviews.js';
import { ruleRoutes } from './rules.js';
import { serviceRoutes } from './service.js';

let document: object | undefined;

/** Every route there is. Nothing is served under /v1 that is not in this table. */
export const ROUTES: Route[] = [
  ...serviceRoutes,
  ...ruleRoutes,
  ...reviewRoutes,
  ...recordRoutes,
  ...batchRoutes,
  route({
    method: 'get',
    path: '/openapi.json',
    name: 'getOpenApi',
    summary: 'This document',
    access: 'public',
    replies: { 200: { description: 'OpenAPI 3.1.', json: z.looseObject({ openapi: z.string() }) } },
    handle: () => (document ??= openApiFor(ROUTES)),
  }),
];
