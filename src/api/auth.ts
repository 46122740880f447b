import type { Request } from 'express';
import { InputError } from '../domain/errors.js';
import { ADMIN, hasRole, type Role, type User } from '../domain/user.js';
import { hashOfKey } from '../store/users.js';
import type { Services } from './route.js';

/** Who is asking comes from the key alone, and is looked up on every request. */
export async function authenticate(
  { store, adminKeys }: Services,
  request: Request,
  least: Role,
): Promise<User> {
  const key = /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
  if (!key) throw new InputError('unauthenticated', 'Send a key: "Authorization: Bearer KEY".');
  // Hashes are compared, so the time taken says nothing about a key.
  const isAdmin = adminKeys.map(hashOfKey).includes(hashOfKey(key));
  const user = await (isAdmin ? store.users.named(ADMIN) : store.users.withKey(key));
  if (!user || user.disabled)
    throw new InputError('unauthenticated', 'The key is unknown or has been revoked.');
  if (!hasRole(user, least)) throw new InputError('forbidden', `This needs the role "${least}".`);
  return user;
}
