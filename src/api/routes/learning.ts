import type { Route } from '../route.js';

export const learningRoutes: Route[] = [];
