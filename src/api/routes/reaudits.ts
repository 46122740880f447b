import type { Route } from '../route.js';

export const reauditRoutes: Route[] = [];
