import { InputError } from '../../domain/errors.js';
import type { Key, NewKey, NewLink, Role, User } from '../../domain/user.js';
import { USUAL_PORT } from '../../runtime/http.js';
import { presenceIn } from '../../runtime/presence.js';
import { readSettings } from '../../runtime/settings.js';
import { type ApiClient, withService } from '../client.js';
import { print, printable, printJson } from '../output.js';
import { withQuery } from '../query.js';

interface Flags {
  json?: boolean;
}

const show = ({ json }: Flags, value: object, words: string) =>
  json ? printJson(value) : print(printable(words));

const stateOf = ({ disabled, hasPassword }: User) =>
  disabled ? 'disabled' : hasPassword ? 'can log in' : 'no password';

const showUser = (flags: Flags, user: User) =>
  show(flags, user, `${user.role.padEnd(11)}${stateOf(user).padEnd(13)}${user.username}`);

/** Gives the work the path of the user who has this name. */
const withUser = (username: string, work: (client: ApiClient, path: string) => Promise<void>) =>
  withService(async (client) => {
    const [user] = (await client.call<{ items: User[] }>(withQuery('/v1/users', { username }))).items;
    if (!user) throw new InputError('not_found', `There is no user "${username}". See cpir user list.`);
    await work(client, `/v1/users/${user.id}`);
  });

export const add = (username: string, flags: Flags & { role: Role }) =>
  withService(async (client) => {
    const user = await client.call<User>('/v1/users', { json: { username, role: flags.role } });
    const next = `cpir user link ${user.username} lets her log in; cpir user key add ${user.username} makes a key.`;
    show(flags, user, `Added ${user.username} as ${user.role}.\n${next}`);
  });

export const list = (flags: Flags) =>
  withService(async (client) => {
    for await (const user of client.all<User>('/v1/users')) showUser(flags, user);
  });

const change = (username: string, json: Partial<User>, flags: Flags) =>
  withUser(username, async (client, path) =>
    showUser(flags, await client.call<User>(path, { method: 'PATCH', json })),
  );

export const role = (username: string, to: Role, flags: Flags) => change(username, { role: to }, flags);
export const disable = (username: string, flags: Flags) => change(username, { disabled: true }, flags);
export const enable = (username: string, flags: Flags) => change(username, { disabled: false }, flags);

export async function link(username: string, flags: Flags): Promise<void> {
  const { CPIR_URL, CPIR_PUBLIC_URL, CPIR_DATA_DIR, CPIR_PORT = USUAL_PORT } = readSettings();
  const running = CPIR_URL ?? presenceIn(CPIR_DATA_DIR);
  await withUser(username, async (client, path) => {
    const made = await client.call<NewLink>(`${path}/links`, { method: 'POST' });
    // A service started for this command alone is at a port that will be gone in a moment.
    if (!running && !CPIR_PUBLIC_URL) made.url = made.url.replace(/:\d+\//, `:${CPIR_PORT}/`);
    show(flags, made, made.url);
    console.error(`It works once, until ${made.expiresAt}.${running ? '' : ' Start cpir serve first.'}`);
  });
}

export const addKey = (username: string, flags: Flags & { name?: string }) =>
  withUser(username, async (client, path) => {
    const key = await client.call<NewKey>(`${path}/keys`, { json: { name: flags.name } });
    show(flags, key, key.key);
    console.error(`It is shown only this once. Its id is ${key.id}.`);
  });

export const listKeys = (username: string, flags: Flags) =>
  withUser(username, async (client, path) => {
    for await (const key of client.all<Key>(`${path}/keys`))
      show(
        flags,
        key,
        [key.id, key.createdAt, key.revokedAt ? 'revoked' : 'active ', key.name ?? ''].join('  '),
      );
  });

export const revokeKey = (username: string, id: string, flags: Flags) =>
  withUser(username, async (client, path) => {
    await client.send(`${path}/keys/${encodeURIComponent(id)}`, { method: 'DELETE' });
    show(flags, { id, revoked: true }, `Revoked ${id}.`);
  });
