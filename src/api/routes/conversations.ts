import type { Route } from '../route.js';

export const conversationRoutes: Route[] = [];
