import { hash, verify } from '@node-rs/argon2';
import { InputError } from '../domain/errors.js';
import type { User } from '../domain/user.js';
import { foldName } from '../store/users.js';
import { audited } from './audit.js';
import type { Call } from './route.js';

/** Argon2id at RFC 9106's cost for a server that has other work to do: 64 MiB, three passes. */
const COST = { memoryCost: 65_536, timeCost: 3 };

const WINDOW_MS = 15 * 60_000;

/** A Chinese input method may type the same password in full-width characters. */
const typed = (password: string) => password.normalize('NFKC');

export const hashOfPassword = (password: string) => hash(typed(password), COST);

/**
 * Wrong guesses allowed in a window. The tight limit is on one name from one address, so that a stranger at
 * another desk cannot lock a user out.
 */
function allowancesOf({ request }: Call, username: string) {
  const [address, name] = [request.ip ?? '', foldName(username)];
  return {
    address: { source: `address ${address}`, most: 100 },
    pair: { source: `pair ${address} ${name}`, most: 5 },
    name: { source: `name ${name}`, most: 25 },
  };
}

export async function forgetGuesses(call: Call, username: string): Promise<void> {
  const { pair, name } = allowancesOf(call, username);
  for (const { source } of [pair, name]) await call.services.store.logins.attempts.forget(source);
}

/**
 * The user and her hash, if the password is hers. An unknown name is counted, timed and answered just as a
 * known one. The attempt is counted before it is checked, so that sending many at once gains nothing.
 */
export async function checkPassword(
  call: Call,
  username: string,
  password: string,
): Promise<{ user: User; passwordHash: string } | null> {
  const { users, logins } = call.services.store;
  const user = await users.named(username);
  // An unknown name is left out of the log: it may be a password typed in the wrong box.
  const log = (action: string) => audited(call, action, user?.username ?? null);
  const allowances = allowancesOf(call, username);
  for (const { source, most } of Object.values(allowances)) {
    const { count, expiresAt } = await logins.attempts.count(source, WINDOW_MS);
    if (count <= most) continue;
    if (count === most + 1) await log('login.throttled');
    const seconds = Math.max(1, Math.ceil((Date.parse(expiresAt) - Date.now()) / 1000));
    call.response.set('retry-after', String(seconds));
    throw new InputError('rate_limited', `Too many wrong passwords. Try again in ${seconds} seconds.`);
  }

  const passwordHash = user && !user.disabled ? await users.passwordHashOf(user.id) : null;
  if (!passwordHash) await hashOfPassword(password);
  if (!user || !passwordHash || !(await verify(passwordHash, typed(password)))) {
    await log('login.failed');
    return null;
  }
  await logins.attempts.uncount(allowances.address.source);
  await forgetGuesses(call, username);
  return { user, passwordHash };
}
