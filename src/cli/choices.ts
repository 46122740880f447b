import type { z } from 'zod';
import { InputError } from '../domain/errors.js';

const flagFor = (field: PropertyKey | undefined) =>
  `--${String(field).replace(/[A-Z]/g, '-$&').toLowerCase()}`;

/** Checks flags before anything is started, and names the one at fault. */
export function checked<Shape extends z.ZodRawShape>(
  schema: z.ZodObject<Shape, z.core.$strict>,
  flags: object,
) {
  const parsed = schema.strip().safeParse(flags);
  if (parsed.success) return parsed.data;
  throw new InputError(
    'invalid',
    parsed.error.issues.map(({ path, message }) => `${flagFor(path[0])}: ${message}`).join('\n'),
  );
}
