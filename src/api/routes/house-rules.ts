import type { Route } from '../route.js';

export const houseRuleRoutes: Route[] = [];
