import { z } from 'zod';

/** The file that a review's copy was read from. */
export const SourceFile = z.object({
  name: z.string(),
  format: z.string(),
  bytes: z.int(),
  sha256: z.string(),
});
export type SourceFile = z.infer<typeof SourceFile>;
