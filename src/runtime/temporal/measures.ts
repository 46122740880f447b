import type { WorkerInterceptors } from '@temporalio/worker';

export const INTERCEPTORS: WorkerInterceptors = {};
