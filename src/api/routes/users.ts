import type { Route } from '../route.js';

export const userRoutes: Route[] = [];
