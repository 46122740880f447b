import { z } from 'zod';
import { openApiFor } from '../openapi.js';
import { type Route, route } from '../route.js';
import { auditRoutes } from './audit.js';
import { batchRoutes } from './batches.js';
import { conversationRoutes } from './conversations.js';
import { decisionRoutes } from './decisions.js';
import { documentRoutes } from './documents.js';
import { failureRoutes } from './failures.js';
import { houseRuleRoutes } from './house-rules.js';
import { knowledgeRoutes } from './knowledge.js';
import { learningRoutes } from './learning.js';
import { loginRoutes } from './logins.js';
import { precedentRoutes } from './precedents.js';
import { productRoutes } from './products.js';
import { queueRoute } from './queue.js';
import { reauditRoutes } from './reaudits.js';
import { personalRecordRoutes } from './records.js';
import { reviewRecordRoutes } from './review-record.js';
import { reviewRoutes } from './reviews.js';
import { ruleRoutes } from './rules.js';
import { serviceRoutes } from './service.js';
import { userRoutes } from './users.js';

let document: object | undefined;

/** Every route there is. Nothing is served under /v1 that is not in this table. */
export const ROUTES: Route[] = [
  ...serviceRoutes,
  ...ruleRoutes,
  ...reviewRoutes,
  ...reviewRecordRoutes,
  ...batchRoutes,
  ...failureRoutes,
  ...userRoutes,
  ...auditRoutes,
  ...loginRoutes,
  queueRoute,
  ...decisionRoutes,
  ...learningRoutes,
  ...conversationRoutes,
  ...documentRoutes,
  ...knowledgeRoutes,
  ...precedentRoutes,
  ...personalRecordRoutes,
  ...productRoutes,
  ...houseRuleRoutes,
  ...reauditRoutes,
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
