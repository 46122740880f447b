import type { Route } from '../route.js';

export const knowledgeRoutes: Route[] = [];
