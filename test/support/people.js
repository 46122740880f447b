import { apiAt } from './service.js';

// Users of a running service, by key and by cookie. For tests and benchmarks.

export const PASSWORD = '一句只有我记得住的很长的口令';

export const tokenOf = (link) => new URL(link).hash.replace('#token=', '');

let made = 0;

/** Adds a user with a key. The result calls the API as her. */
export async function addUser(admin, role, username = `${role}${++made}`) {
  const { body: user } = await admin.post('/v1/users', { username, role });
  const { body: key } = await admin.post(`/v1/users/${user.id}/keys`);
  const credentials = { authorization: `Bearer ${key.key}` };
  return { ...user, ...admin.as(key.key), key: key.key, keyId: key.id, credentials };
}

/** Calls the API as a browser does after the given reply to a login. */
export function browserAt(url, { headers, body }) {
  const credentials = { cookie: headers.get('set-cookie').split(';')[0] };
  const send = (method, path, sent, others) =>
    apiAt(url, null).send(method, path, sent, { ...credentials, 'x-csrf-token': body.csrfToken, ...others });
  return {
    ...body.user,
    credentials,
    send,
    get: (path) => send('GET', path),
    post: (path, sent, others) => send('POST', path, sent, others),
  };
}

/** Gives a user PASSWORD by a one-time link, and resolves to the browser that this logs in. */
export async function invite(service, user) {
  const { body: link } = await service.post(`/v1/users/${user.id}/links`);
  const redeemed = { token: tokenOf(link.url), password: PASSWORD };
  return browserAt(service.url, await service.as(null).post('/v1/links/redeem', redeemed));
}
