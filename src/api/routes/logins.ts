import { z } from 'zod';
import { InputError } from '../../domain/errors.js';
import { ADMIN, Link, Password, Session, type User, Username } from '../../domain/user.js';
import type { Records } from '../../store/store.js';
import { audited } from '../audit.js';
import { keyIn } from '../auth.js';
import { Word } from '../fields.js';
import { checkPassword, forgetGuesses, hashOfPassword } from '../passwords.js';
import { type Call, route } from '../route.js';
import { csrf, endSession, startSession } from '../sessions.js';

const Token = z.string().max(200).describe("What follows #token= in the link's address.");
const Guess = z.string().max(1000);

const theSession = { 200: { description: 'The user. A login also sets the session cookie.', json: Session } };

const sessionOf = ({ services, request }: Call, user: User): Session => ({
  user,
  csrfToken: request.session.userId === user.id ? (csrf.getTokenFromState(request) ?? null) : null,
  selfSigning: services.access.selfSigning,
});

async function logIn(call: Call, user: User, passwordHash: string): Promise<Session> {
  await startSession(call.request, user);
  // A change of password ends all sessions, but cannot have ended one that was only about to begin.
  if ((await call.services.store.users.passwordHashOf(user.id)) !== passwordHash) {
    await endSession(call.request, call.response);
    throw new InputError('unauthenticated', 'The password has just been changed.');
  }
  await audited({ ...call, user }, 'login.succeeded', user.username);
  return sessionOf(call, user);
}

async function linkWith(token: string, { logins, users }: Records) {
  const link = await logins.links.find(token);
  const user = link?.userId ? await users.find(link.userId) : undefined;
  if (link && (user ?? !(await users.hasAdminWhoCanLogIn()))) return { ...link, user };
  throw new InputError('not_found', 'This link has been used, replaced or has expired. Ask for a new one.');
}

async function firstAdmin(call: Call, username: string, records: Records): Promise<User> {
  const added = await records.users.add(username, 'admin');
  if (added) await audited({ ...call, user: added }, 'user.added', username, { role: 'admin' }, records);
  const user = added ?? (await records.users.named(username));
  if (user?.role !== 'admin' || user.disabled) throw new InputError('conflict', 'username: is taken.');
  return user;
}

/** Whatever the old password or a link could still open is closed, but for the session that made the change. */
async function setPassword(call: Call, user: User, passwordHash: string, records: Records): Promise<void> {
  const { users, logins } = records;
  await users.setPasswordHash(user.id, passwordHash);
  await logins.sessions.endAll(user.id, call.request.sessionID);
  await logins.links.withdraw(user.id);
  if (user.role === 'admin') await logins.links.withdraw(null);
  await audited({ ...call, user }, 'password.set', user.username, {}, records);
}

export const loginRoutes = [
  route({
    method: 'post',
    path: '/v1/session',
    name: 'logIn',
    summary: 'Log in with a password',
    access: 'public',
    body: z.strictObject({
      username: Word,
      password: Guess,
    }),
    replies: theSession,
    async handle(call) {
      const proved = await checkPassword(call, call.body.username, call.body.password);
      if (!proved) throw new InputError('unauthenticated', 'The username or the password is wrong.');
      return logIn(call, proved.user, proved.passwordHash);
    },
  }),

  route({
    method: 'get',
    path: '/v1/session',
    name: 'getSession',
    summary: 'Who is asking, by cookie or by key',
    access: 'submitter',
    replies: theSession,
    handle: (call) => sessionOf(call, call.user),
  }),

  route({
    method: 'delete',
    path: '/v1/session',
    name: 'logOut',
    summary: 'Log out',
    access: 'submitter',
    replies: { 204: { description: 'The session has ended.' } },
    async handle(call) {
      const { request, response, user } = call;
      if (keyIn(request)) throw new InputError('invalid', 'A key has no session to end. Revoke it instead.');
      await endSession(request, response);
      await audited(call, 'login.ended', user.username);
      response.status(204).end();
    },
  }),

  route({
    method: 'put',
    path: '/v1/session/password',
    name: 'changePassword',
    summary: "Change one's own password",
    access: 'submitter',
    body: z.strictObject({ currentPassword: Guess, password: Password }),
    replies: { 204: { description: 'It is changed, and her other sessions have ended.' } },
    async handle(call) {
      const { services, user, body, response } = call;
      if (!(await checkPassword(call, user.username, body.currentPassword)))
        throw new InputError('forbidden', 'currentPassword: is wrong.');
      const passwordHash = await hashOfPassword(body.password);
      await services.store.transaction((records) => setPassword(call, user, passwordHash, records));
      response.status(204).end();
    },
  }),

  route({
    method: 'get',
    path: '/v1/setup',
    name: 'getSetup',
    summary: 'Whether the first admin has yet to set a password',
    access: 'public',
    replies: { 200: { description: 'Whether so.', json: z.object({ needed: z.boolean() }) } },
    handle: async ({ services }) => ({ needed: !(await services.store.users.hasAdminWhoCanLogIn()) }),
  }),

  route({
    method: 'post',
    path: '/v1/links/lookup',
    name: 'lookUpLink',
    summary: 'What a one-time link is for, without using it up',
    access: 'public',
    body: z.strictObject({ token: Token }),
    replies: { 200: { description: 'The link.', json: Link } },
    async handle({ services, body }): Promise<Link> {
      const { purpose, user, expiresAt } = await linkWith(body.token, services.store);
      return { purpose, username: user?.username ?? null, expiresAt };
    },
  }),

  route({
    method: 'post',
    path: '/v1/links/redeem',
    name: 'redeemLink',
    summary: 'Set a password with a one-time link, and log in',
    access: 'public',
    body: z.strictObject({
      token: Token,
      password: Password,
      username: Username.default(ADMIN).describe("The first admin's name. Other links ignore it."),
    }),
    replies: theSession,
    async handle(call) {
      const { services, body } = call;
      // Looked at first, so that nobody without a link can make the server hash.
      await linkWith(body.token, services.store);
      const passwordHash = await hashOfPassword(body.password);
      const user = await services.store.transaction(async (records) => {
        await records.users.takeTurn();
        const owner =
          (await linkWith(body.token, records)).user ?? (await firstAdmin(call, body.username, records));
        await setPassword(call, owner, passwordHash, records);
        return { ...owner, hasPassword: true };
      });
      await forgetGuesses(call, user.username);
      return logIn(call, user, passwordHash);
    },
  }),
];
