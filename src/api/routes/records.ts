import type { Route } from '../route.js';

export const personalRecordRoutes: Route[] = [];
