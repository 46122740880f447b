import type { NewLink, User } from '../domain/user.js';
import type { Records } from '../store/store.js';

/**
 * A link for this user or, given null, for the first admin. The token goes in the fragment, which a browser
 * sends to no server and so to no proxy's log.
 */
export async function newLink({ logins }: Records, base: string, user: User | null): Promise<NewLink> {
  const purpose = user ? (user.hasPassword ? 'reset' : 'invitation') : 'setup';
  // Each API process prints a set-up link of its own, and any of them must work.
  if (user) await logins.links.withdraw(user.id);
  const { token, expiresAt } = await logins.links.add(purpose, user?.id ?? null);
  return { url: `${base}/set-password#token=${token}`, purpose, username: user?.username ?? null, expiresAt };
}
