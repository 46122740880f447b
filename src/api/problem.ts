import { STATUS_CODES } from 'node:http';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { Fault, InputError, type InputProblem, Outage, withoutMessage } from '../domain/errors.js';
import { isStoreOutage } from '../store/database.js';

export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    code: z.string(),
    errors: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document.' });
export type Problem = z.infer<typeof Problem>;

const STATUSES: Record<InputProblem, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  unsupported: 415,
  key_reused: 422,
  rate_limited: 429,
};

export class InvalidFields extends InputError {
  readonly errors: NonNullable<Problem['errors']>;

  constructor(error: z.ZodError, whole: string) {
    const errors = error.issues
      .slice(0, 20)
      .map(({ path, message }) => ({ field: path.join('.') || whole, message }));
    super('invalid', errors.map(({ field, message }) => `${field}: ${message}`).join('; '));
    this.errors = errors;
  }
}

export function valid<T>(schema: z.ZodType<T>, value: unknown, whole: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new InvalidFields(parsed.error, whole);
}

/** Someone else's record is answered just as one that does not exist. */
export const notFound = (what: string) => new InputError('not_found', `There is no such ${what}.`);

function describe(error: unknown): Omit<Problem, 'type' | 'title'> | null {
  if (error instanceof InputError) {
    const fields = error instanceof InvalidFields && { errors: error.errors };
    return { status: STATUSES[error.problem], code: error.problem, detail: error.message, ...fields };
  }
  if (error instanceof Outage || error instanceof Fault)
    return { status: 503, code: error.code, detail: error.message };
  if (isStoreOutage(error))
    return { status: 503, code: 'store_unavailable', detail: 'The store is out of reach.' };

  // PostgreSQL can neither hold nor compare with one, and people's copy is stored as JSON.
  if ((Object(error) as { code?: unknown }).code === '22021')
    return { status: 400, code: 'invalid', detail: 'A name in the request holds a NUL character.' };

  // Express and its body parser mark the client's faults with a status.
  const { status, type, limit } = Object(error) as { status?: number; type?: string; limit?: number };
  if (status === 413)
    return { status, code: 'too_large', detail: `body: is over the limit of ${limit ?? ''} bytes.` };
  if (type === 'entity.parse.failed')
    return { status: 400, code: 'invalid', detail: 'body: is not valid JSON.' };
  return status && status < 500 ? { status, code: 'invalid', detail: (error as Error).message } : null;
}

export const problems =
  (log: Logger): ErrorRequestHandler =>
  // Express knows an error handler by its four parameters.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  (error: unknown, _request, response, _next) => {
    const known = describe(error);
    const requestId = response.get('x-request-id');
    if (!known && !response.destroyed)
      log.error({ error: withoutMessage(error), requestId }, 'A request failed');
    // Cutting the connection is the only way left to say that a download is incomplete.
    if (response.headersSent) return void response.destroy();
    const problem = known ?? {
      status: 500,
      code: 'internal_error',
      detail: `See request ${requestId ?? ''} in the log.`,
    };
    if (problem.status === 401) response.set('www-authenticate', 'Bearer');
    if (problem.status === 503) response.set('retry-after', '5');
    response.removeHeader('content-disposition');
    response
      .status(problem.status)
      .type('application/problem+json')
      .json({ type: 'about:blank', title: STATUS_CODES[problem.status], ...problem });
  };
