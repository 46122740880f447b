import { once } from 'node:events';
import { request } from 'node:http';
import { ROUTES } from '../../src/api/routes/index.js';
import { startModel } from '../support/model.js';
import { addUser, invite } from '../support/people.js';
import { eventually, formOf, startCpir } from '../support/service.js';

const ROLES = ['submitter', 'reviewer', 'admin'];
const NO_SUCH_ID = '00000000-0000-7000-8000-000000000000';
const SECRET = '尚未发布的方案';

const labelOf = ({ method, path }) => `${method.toUpperCase()} ${path}`;
const named = (routes) => routes.map((route) => [labelOf(route), route]);
const guarded = ROUTES.filter(({ access }) => access !== 'public');

const callAs = (caller, { method, path, body }, id = NO_SUCH_ID, headers = {}) =>
  caller.send(method.toUpperCase(), path.replace(/:\w+/g, id), body && {}, headers);

let model, service;

beforeAll(async () => {
  model = await startModel({ analyse: () => ({ chunks: [], hang: true }) });
  service = await startCpir({ ...model.settings, CPIR_LOG_LEVEL: 'debug' });
});
afterAll(() => Promise.all([service?.stop(), model?.close()]));

describe('the route table', () => {
  test('only these routes are public', () => {
    expect(
      ROUTES.filter(({ access }) => access === 'public')
        .map(labelOf)
        .sort(),
    ).toEqual([
      'GET /healthz',
      'GET /openapi.json',
      'GET /readyz',
      'GET /v1/setup',
      'POST /v1/links/lookup',
      'POST /v1/links/redeem',
      'POST /v1/session',
    ]);
  });

  test('a submitter can change only her own work, and only an admin reaches users and the log', () => {
    const ownWork = /^\/v1\/(screen|session|reviews|batches|failures|conversations|messages)\b(?!.*decision)/;
    const writes = guarded.filter(({ access, method }) => access === 'submitter' && method !== 'get');
    expect(writes.filter(({ path }) => !ownWork.test(path)).map(labelOf)).toEqual([]);
    const people = guarded.filter(({ path }) => /^\/v1\/(users|audit|records)\b/.test(path));
    expect(new Set(people.map(({ access }) => access))).toEqual(new Set(['admin']));
  });
});

describe('every route, for every role', () => {
  const people = {};
  beforeAll(async () => {
    for (const role of ROLES) {
      const byKey = await addUser(service, role);
      people[role] = [byKey, await invite(service, byKey)];
    }
  });

  const logoutLast = guarded.toSorted((a, b) => Number(a.name === 'logOut') - Number(b.name === 'logOut'));
  test.each(named(logoutLast))('%s', async (_label, route) => {
    for (const key of [null, 'cpir_unknown']) expect((await callAs(service.as(key), route)).status).toBe(401);
    if (route.method !== 'get') {
      const { body } = await callAs(people.admin[1], route, NO_SUCH_ID, { 'x-csrf-token': '' });
      expect(body).toMatchObject({ status: 403, detail: expect.stringContaining('X-CSRF-Token') });
    }
    for (const role of ROLES)
      for (const caller of people[role]) {
        const { status, body } = await callAs(caller, route);
        const allowed = ROLES.indexOf(role) >= ROLES.indexOf(route.access);
        expect([role, status === 401 || status >= 500, status === 403]).toEqual([role, false, !allowed]);
        if (status >= 400) continue;
        // What succeeds is as the OpenAPI document says.
        expect(Object.keys(route.replies)).toContain(String(status));
        if (typeof body === 'object')
          expect(route.replies[status].json.safeParse(body).error).toBeUndefined();
      }
  });
});

describe("another's work", () => {
  const ids = {};
  let owner, other, reviewer;
  beforeAll(async () => {
    [owner, other] = [await addUser(service, 'submitter'), await addUser(service, 'submitter')];
    reviewer = await addUser(service, 'reviewer');
    const text = `${SECRET}：保本保息。`;
    ids.reviews = (await owner.review(formOf({ 'a.txt': text }, { depth: 'rules' }))).id;
    ids.batches = (
      await owner.post('/v1/batches?wait=60', { depth: 'rules', items: [{ text }, { text: '' }] })
    ).body.id;
    await reviewer.post(`/v1/reviews/${ids.reviews}/decision`, { verdict: 'reject', opinion: SECRET });
  });

  const open = guarded.filter(({ access }) => access === 'submitter');
  const byId = open.filter(({ path }) => /^\/v1\/(reviews|batches)\/:id/.test(path));
  test.each(named(byId))('%s is 404, as for what does not exist', async (_label, route) => {
    const id = ids[route.path.split('/')[2]];
    const { body } = await callAs(other, route, id);
    expect(body.status).toBe(404);
    expect(body).toEqual((await callAs(other, route)).body);
    if (route.method === 'get')
      for (const caller of [owner, reviewer]) expect((await callAs(caller, route, id)).status).toBe(200);
  });

  test('no list shows it, whatever the filter', async () => {
    const lists = open.filter(({ method, path }) => method === 'get' && !path.includes(':'));
    const queries = [
      '',
      `submitter=${owner.username}`,
      `batchId=${ids.batches}`,
      `q=${SECRET}`,
      `ownerId=${owner.id}`,
    ];
    const showing = async (caller) => {
      const paths = new Set();
      for (const { path } of lists)
        for (const query of queries) {
          const shown = (await caller.get(`${path}?${query}`)).bytes.toString();
          if ([SECRET, ids.reviews, ids.batches].some((words) => shown.includes(words))) paths.add(path);
        }
      return [...paths];
    };
    expect(await showing(other)).toEqual([]);
    expect(await showing(reviewer)).toEqual(
      expect.arrayContaining(['/v1/reviews', '/v1/queue', '/v1/batches']),
    );
  });

  test('it cannot be named as what a review revises', async () => {
    const revising = (revisionOf) =>
      other.post('/v1/reviews', { text: '欢迎咨询', depth: 'rules', revisionOf });
    const { status, body } = await revising(ids.reviews);
    expect(status).toBeGreaterThanOrEqual(400);
    expect(body).toEqual((await revising(NO_SUCH_ID)).body);
  });
});

describe('losing access takes effect on what is already open', () => {
  const change = (user, to) => service.send('PATCH', `/v1/users/${user.id}`, to);
  const revoke = (user) => service.send('DELETE', `/v1/users/${user.id}/keys/${user.keyId}`);

  test.each([
    ['logging out', 401, invite, (_user, browser) => browser.send('DELETE', '/v1/session')],
    ['revoking the key', 401, null, revoke],
    ['disabling', 401, invite, (user) => change(user, { disabled: true })],
    ['demotion', 403, null, (user) => change(user, { role: 'submitter' })],
  ])('%s ends an event stream and a wait', async (_how, status, logIn, lose) => {
    const user = await addUser(service, 'reviewer');
    const caller = logIn ? await logIn(service, user) : user;
    // The model never answers, so nothing but the loss can end either.
    const waiting = caller.post('/v1/reviews?wait=3000', { text: '欢迎咨询。' });
    const { id } = await eventually(
      async () => (await service.get(`/v1/queue?submitter=${user.username}`)).body.items[0],
    );
    const stream = await fetch(`${service.url}/v1/reviews/${id}/events`, { headers: caller.credentials });
    expect(stream.status).toBe(200);

    await lose(user, caller);
    expect(await stream.text()).not.toContain('event: end');
    expect((await waiting).status).toBe(status);
    expect((await service.post(`/v1/reviews/${id}/cancel`)).body.status).toBe('cancelled');
  });

  test('a download is cut, so that it cannot pass for a whole one', async () => {
    const user = await addUser(service, 'submitter');
    // More than a connection can hold unread.
    const page = `<p>欢迎咨询。</p><!--${' '.repeat(24_000_000)}-->`;
    const path = `/v1/reviews/${(await user.review(formOf({ 'a.html': page }, { depth: 'rules' }))).id}/file`;
    const [download] = await once(
      request(service.url + path, { headers: user.credentials }).end(),
      'response',
    );
    expect(download.statusCode).toBe(200);
    await revoke(user);
    // A request is logged when its connection has closed.
    await eventually(() => service.log().includes(path));
    await expect(download.toArray()).rejects.toThrow('aborted');
  });

  test('a request whose body was still on its way does nothing', async () => {
    const admin = await addUser(service, 'admin');
    const headers = { ...admin.credentials, 'content-type': 'application/json', expect: '100-continue' };
    const slow = request(`${service.url}/v1/users`, { method: 'POST', headers });
    const answered = once(slow, 'response');
    await once(slow, 'continue');
    await admin.get('/v1/session');
    await revoke(admin);
    slow.end(JSON.stringify({ username: 'latecomer', role: 'admin' }));
    expect((await answered)[0].resume().statusCode).toBe(401);
    expect((await service.get('/v1/users?username=latecomer')).body.items).toEqual([]);
  });
});
