import type { Route } from '../route.js';

export const loginRoutes: Route[] = [];
