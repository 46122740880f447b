import { z } from 'zod';
import { Depth } from './review.js';

const Parts = z.object({
  temporal: z.object({
    address: z.string(),
    namespace: z.string(),
    taskQueue: z.string(),
    ui: z.string().nullable(),
  }),
  store: z.enum(['sqlite', 'postgresql']),
  retrieval: z.enum(['in-process', 'qdrant']),
  model: z.string().nullable(),
  embeddingModel: z.string().nullable(),
  visionModel: z.string().nullable(),
});
export type Parts = z.infer<typeof Parts>;

export const ServiceStatus = Parts.extend({
  version: z.string(),
  defaultDepth: Depth,
  rules: z.object({ version: z.string(), count: z.int() }),
}).meta({ id: 'ServiceStatus' });
export type ServiceStatus = z.infer<typeof ServiceStatus>;
