import type { Route } from '../route.js';

export const productRoutes: Route[] = [];
