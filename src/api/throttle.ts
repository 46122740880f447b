import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { InputError } from '../domain/errors.js';
import { hashOfKey } from '../store/users.js';
import { keyIn } from './auth.js';
import type { Services } from './route.js';

/**
 * Counts each key's requests, and each person's from a browser, by the minute. The count is this process's
 * own: sharing it would turn every read into a write. The local command line's key is not counted.
 */
export function throttleAt(perMinute: number, localKey: string): Services['throttle'] {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return async (user, request, response) => {
    const key = keyIn(request);
    if (perMinute === 0 || key === localKey) return;
    await limiter.consume(key ? hashOfKey(key) : user.id).catch((spent: unknown) => {
      if (!(spent instanceof RateLimiterRes)) throw spent;
      const seconds = Math.max(1, Math.ceil(spent.msBeforeNext / 1000));
      response.set('retry-after', `${seconds}`);
      throw new InputError(
        'rate_limited',
        `The limit is ${perMinute} requests a minute (CPIR_REQUESTS_PER_MINUTE). Try again in ${seconds} s.`,
      );
    });
  };
}
