import type { Route } from '../route.js';

export const decisionRoutes: Route[] = [];
