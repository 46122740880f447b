import { z } from 'zod';
import { InputError } from '../../domain/errors.js';
import { ADMIN, Key, NewKey, NewLink, Role, User, Username } from '../../domain/user.js';
import type { Records } from '../../store/store.js';
import { audited } from '../audit.js';
import { listOf, Page, paged, pageOf, Word } from '../fields.js';
import { newLink } from '../links.js';
import { notFound } from '../problem.js';
import { type Call, route } from '../route.js';

const Change = z.strictObject({ role: Role.optional(), disabled: z.boolean().optional() });

async function userWith(id: string, { users }: Records): Promise<User> {
  const user = await users.find(id);
  if (!user) throw notFound('user');
  return user;
}

/** Runs a change to the user in the path, in one transaction with its entry in the audit log. */
const changing = <T>({ services, id }: Call, work: (user: User, records: Records) => Promise<T>) =>
  services.store.transaction(async (records) => {
    await records.users.takeTurn();
    return work(await userWith(id, records), records);
  });

async function change(call: Call<unknown, z.infer<typeof Change>>, user: User, records: Records) {
  const { users, logins } = records;
  const { role = user.role, disabled = user.disabled } = call.body;
  if (user.username === ADMIN && (disabled || role !== 'admin'))
    throw new InputError(
      'conflict',
      `"${ADMIN}" is the last admin to fall back on, and the command line acts as it. It cannot be disabled or demoted.`,
    );
  const hadAdmin = await users.hasAdminWhoCanLogIn();
  if (role !== user.role) {
    await users.setRole(user.id, role);
    await audited(call, 'user.role_changed', user.username, { from: user.role, to: role }, records);
  }
  if (disabled !== user.disabled) {
    await users.setDisabled(user.id, disabled);
    // Enabling her again must not bring an old session or link back to life.
    await logins.sessions.endAll(user.id);
    await logins.links.withdraw(user.id);
    await audited(call, disabled ? 'user.disabled' : 'user.enabled', user.username, {}, records);
  }
  if (hadAdmin && !(await users.hasAdminWhoCanLogIn()))
    throw new InputError('conflict', 'This is the last admin who can log in. Appoint another first.');
  return { ...user, role, disabled };
}

const theUser = { description: 'The user.', json: User };

export const userRoutes = [
  route({
    method: 'post',
    path: '/v1/users',
    name: 'addUser',
    summary: 'Add a user, who has no password or key yet',
    access: 'admin',
    body: z.strictObject({ username: Username, role: Role.default('submitter') }),
    replies: { 201: theUser },
    async handle(call) {
      const { username, role } = call.body;
      const user = await call.services.store.transaction(async (records) => {
        const added = await records.users.add(username, role);
        if (!added) throw new InputError('conflict', 'username: is taken.');
        await audited(call, 'user.added', username, { role }, records);
        return added;
      });
      call.response.status(201).location(`/v1/users/${user.id}`);
      return user;
    },
  }),

  route({
    method: 'get',
    path: '/v1/users',
    name: 'listUsers',
    summary: 'Users, oldest first',
    access: 'admin',
    query: Page.extend({ username: Word.optional() }),
    replies: { 200: { description: 'A page of users.', json: listOf(User) } },
    handle: ({ services, query }) =>
      paged(
        query,
        (paging) => services.store.users.list(query.username, paging),
        (user) => user,
      ),
  }),

  route({
    method: 'get',
    path: '/v1/users/:id',
    name: 'getUser',
    summary: 'A user',
    access: 'admin',
    replies: { 200: theUser },
    handle: ({ services, id }) => userWith(id, services.store),
  }),

  route({
    method: 'patch',
    path: '/v1/users/:id',
    name: 'changeUser',
    summary: "Change a user's role, or disable or enable her",
    access: 'admin',
    body: Change,
    replies: { 200: theUser },
    handle: (call) => changing(call, (user, records) => change(call, user, records)),
  }),

  route({
    method: 'post',
    path: '/v1/users/:id/links',
    name: 'addLink',
    summary: 'Make a one-time link with which a user sets her password',
    access: 'admin',
    replies: { 201: { description: 'The link. Her earlier links no longer work.', json: NewLink } },
    handle: (call) =>
      changing(call, async (user, records) => {
        if (user.disabled) throw new InputError('conflict', 'The user is disabled. Enable her first.');
        const { services, request, response } = call;
        const base = services.access.publicUrl ?? `${request.protocol}://${request.host}`;
        const link = await newLink(records, base, user);
        await audited(call, 'link.issued', user.username, { purpose: link.purpose }, records);
        response.status(201);
        return link;
      }),
  }),

  route({
    method: 'post',
    path: '/v1/users/:id/keys',
    name: 'addKey',
    summary: 'Make a key that acts as this user',
    access: 'admin',
    body: z.strictObject({ name: z.string().max(100).nullish().describe('What the key is for.') }),
    replies: { 201: { description: 'The key.', json: NewKey } },
    handle: (call) =>
      changing(call, async (user, records) => {
        const key = await records.users.addKey(user.id, call.body.name);
        await audited(call, 'key.issued', user.username, { keyId: key.id }, records);
        call.response.status(201);
        return key;
      }),
  }),

  route({
    method: 'get',
    path: '/v1/users/:id/keys',
    name: 'listKeys',
    summary: "A user's keys, without their secrets",
    access: 'admin',
    query: Page,
    replies: { 200: { description: 'A page of keys, oldest first.', json: listOf(Key) } },
    handle: async ({ services: { store }, id, query }) =>
      pageOf(query, await store.users.keysOf((await userWith(id, store)).id)),
  }),

  route({
    method: 'delete',
    path: '/v1/users/:id/keys/:keyId',
    name: 'revokeKey',
    summary: 'Revoke a key',
    access: 'admin',
    replies: { 204: { description: 'The key no longer works.' } },
    async handle(call) {
      await changing(call, async (user, records) => {
        const key = (await records.users.keysOf(user.id)).find(({ id }) => id === call.request.params.keyId);
        if (!key) throw notFound('key');
        if (key.revokedAt) return;
        await records.users.revokeKey(key.id);
        await audited(call, 'key.revoked', user.username, { keyId: key.id }, records);
      });
      call.response.status(204).end();
    },
  }),
];
