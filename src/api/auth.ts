import type { Request } from 'express';
import { InputError } from '../domain/errors.js';
import { ADMIN, hasRole, type Role, type User } from '../domain/user.js';
import { hashOfKey } from '../store/users.js';
import type { Call, Services } from './route.js';
import { csrf } from './sessions.js';

export const keyIn = (request: Request) => /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1];

async function holderOf({ store, adminKeys }: Services, key: string): Promise<User> {
  // Hashes are compared, so the time taken says nothing about a key.
  const isAdmin = adminKeys.map(hashOfKey).includes(hashOfKey(key));
  const user = await (isAdmin ? store.users.named(ADMIN) : store.users.withKey(key));
  if (user && !user.disabled) return user;
  throw new InputError('unauthenticated', 'The key is unknown or has been revoked.');
}

async function loggedIn({ store }: Services, request: Request): Promise<User> {
  // The request's own copy of the session is as old as the request, which may have been open for an hour.
  const session = request.sessionID ? await store.logins.sessions.find(request.sessionID) : undefined;
  const user = session && (await store.users.find(session.userId));
  if (!user || user.disabled)
    throw new InputError('unauthenticated', 'Log in, or send a key: "Authorization: Bearer KEY".');
  if (!['GET', 'HEAD'].includes(request.method) && !csrf.isRequestValid(request))
    throw new InputError('forbidden', 'X-CSRF-Token: send the csrfToken that GET /v1/session gives.');
  return user;
}

/** Who is asking comes from the key or the session alone, and is looked up on every request. */
export async function authenticate(services: Services, request: Request, least: Role): Promise<User> {
  const key = keyIn(request);
  const user = await (key ? holderOf(services, key) : loggedIn(services, request));
  if (!hasRole(user, least)) throw new InputError('forbidden', `This needs the role "${least}".`);
  return user;
}

type Admitted = Pick<Call, 'services' | 'request' | 'user'>;

/**
 * Why the caller may no longer have what she was let in for: she has logged out, lost her key, or been
 * disabled or demoted. A store that blinks is no such reason.
 */
export const lapseOf = ({ services, request, user }: Admitted) =>
  authenticate(services, request, user.role).then(
    () => null,
    (error: unknown) => (error instanceof InputError ? error : null),
  );

export async function assertStillAllowed(call: Admitted): Promise<void> {
  const lapse = await lapseOf(call);
  if (lapse) throw lapse;
}
