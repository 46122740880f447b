/** Something that we depend on is down for now. The work is retried. The message holds no copy. */
export class Outage extends Error {
  override readonly name = 'Outage';

  constructor(
    readonly code: 'model_unavailable' | 'retrieval_unavailable',
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

/** Retrying will not help until an operator changes something. The message holds no copy. */
export class Fault extends Error {
  override readonly name = 'Fault';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export type InputProblem =
  | 'invalid'
  | 'too_large'
  | 'unsupported'
  | 'not_found'
  | 'conflict'
  | 'forbidden'
  | 'unauthenticated'
  | 'key_reused'
  | 'rate_limited';

/** The person's input is at fault, and the message tells them which part and what to do. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly problem: InputProblem,
    message: string,
  ) {
    super(message);
  }
}

/** What may be logged of an error that is not ours, whose message could quote the copy. */
export function withoutMessage(error: unknown): { name: string; code?: unknown; stack: string[] } {
  const { name = 'Error', code, stack = '' } = Object(error) as Partial<Error> & { code?: unknown };
  return { name, code, stack: stack.split('\n').filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line)) };
}
