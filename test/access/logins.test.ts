import { dirname } from 'node:path';
import { openDatabase } from '../../src/store/database.js';
import { addUser, browserAt, invite, PASSWORD, tokenOf } from '../support/people.js';
import { startCpir } from '../support/service.js';
import { onBothDatabases } from '../support/stores.js';

const OTHER = 'another long pass phrase';
const PAST = '2020-01-01T00:00:00.000Z';

onBothDatabases((emptyDatabase) => {
  let one, two, db, chief;
  let desks = 0;

  /** Each test sits at its own address, which the one trusted proxy passes on. */
  const newDesk = () => ({ 'x-forwarded-for': `192.0.2.${++desks}` });
  const logIn = (username, password = PASSWORD, at = one, desk = newDesk()) =>
    at.as(null).post('/v1/session', { username, password }, desk);
  const redeem = (link, more = {}, at = one) =>
    at.as(null).post('/v1/links/redeem', { token: tokenOf(link), password: PASSWORD, ...more });
  const change = (user, to, at = one) => at.send('PATCH', `/v1/users/${user.id}`, to);
  const statusOf = async (browser) => (await browser.get('/v1/session')).status;
  const logged = async (query) => (await one.get(`/v1/audit?${query}`)).body.items;

  beforeAll(async () => {
    const database = await emptyDatabase();
    // On PostgreSQL the two processes share no disk.
    const store = {
      DATABASE_URL: database.url ?? '',
      ...(database.file && { CPIR_DATA_DIR: dirname(database.file) }),
    };
    one = await startCpir({ ...store, CPIR_PROXIES: '1' }, 'api');
    two = await startCpir({ ...store, CPIR_PROXIES: '1', CPIR_PUBLIC_URL: 'https://cpir.example' }, 'api');
    db = await openDatabase(database);
  });
  afterAll(() => Promise.all([one?.stop(), two?.stop(), db?.destroy()]));

  test('every start prints a link until one of them has created the admin', async () => {
    expect(one.setupUrl).toMatch(new RegExp(`^${one.url}/set-password#token=[\\w-]{43}$`));
    expect(two.setupUrl).toMatch(/^https:\/\/cpir\.example\/set-password#token=/);
    expect((await one.as(null).get('/v1/setup')).body).toEqual({ needed: true });
    for (const password of ['', 'admin']) expect((await logIn('admin', password)).status).toBe(401);
    const weak = await redeem(one.setupUrl, { password: 'short' });
    expect([weak.status, weak.body.errors[0].field]).toEqual([400, 'password']);

    const both = await Promise.all([
      redeem(one.setupUrl, { username: '王主任' }, one),
      redeem(two.setupUrl, { username: '王主任' }, two),
    ]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 404]);
    chief = browserAt(
      one.url,
      both.find(({ status }) => status === 200),
    );
    expect(chief).toMatchObject({ username: '王主任', role: 'admin', hasPassword: true });
    expect((await chief.get('/v1/users')).status).toBe(200);
    expect((await two.as(null).get('/v1/setup')).body).toEqual({ needed: false });
    expect((await redeem(one.setupUrl, { username: 'late' })).status).toBe(404);

    const later = await startCpir(one.settings, 'api');
    await later.kill();
    expect(later.setupUrl).toBeNull();
  });

  test('the last admin stays, even when two demote each other at once', async () => {
    const [builtIn] = (await one.get('/v1/users?username=admin')).body.items;
    for (const user of [builtIn, chief])
      for (const to of [{ disabled: true }, { role: 'reviewer' }])
        expect((await change(user, to)).status).toBe(409);
    expect(await statusOf(chief)).toBe(200);
    expect(await logged('action=user.disabled')).toEqual([]);

    const deputy = await invite(one, await addUser(one, 'admin'));
    const both = await Promise.all([
      change(chief, { role: 'reviewer' }, one),
      change(deputy, { disabled: true }, two),
    ]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('a session begun at one process holds at the other, until logout at either', async () => {
    await invite(one, await addUser(one, 'reviewer', '李四'));
    const login = await logIn(' 李四 ');
    expect(login.headers.get('set-cookie')).toMatch(/; HttpOnly; SameSite=Lax$/);
    expect((await logIn('李四', PASSWORD, two)).headers.get('set-cookie')).toContain('; Secure');
    const [here, there] = [browserAt(one.url, login), browserAt(two.url, login)];
    expect((await there.get('/v1/session')).body).toEqual(login.body);
    expect((await there.send('DELETE', '/v1/session')).status).toBe(204);
    expect(await statusOf(here)).toBe(401);
    const actions = (await logged('actor=李四')).map(({ action }) => action).reverse();
    expect(actions).toEqual(['password.set', ...Array(3).fill('login.succeeded'), 'login.ended']);
  });

  test('logging in replaces the cookie that the browser came with', async () => {
    const user = await addUser(one, 'submitter');
    const before = await invite(one, user);
    const after = browserAt(one.url, await logIn(user.username, PASSWORD, one, before.credentials));
    expect([await statusOf(before), await statusOf(after)]).toEqual([401, 200]);
  });

  test("a change by cookie needs that session's own CSRF token", async () => {
    const browser = await invite(one, await addUser(one, 'submitter'));
    const screen = async (headers) => (await browser.post('/v1/screen', { text: '保本' }, headers)).status;
    const { csrfToken } = (await logIn(browser.username)).body;
    expect(await screen({})).toBe(200);
    for (const token of ['', csrfToken]) expect(await screen({ 'x-csrf-token': token })).toBe(403);
    // A form on another site can send only these types without asking first.
    const asForm = JSON.stringify({ username: browser.username, password: PASSWORD });
    expect((await one.as(null).post('/v1/session', asForm, { 'content-type': 'text/plain' })).status).toBe(
      415,
    );
  });

  test('wrong passwords are throttled across processes, whether or not the name exists', async () => {
    const { username } = await invite(one, await addUser(one, 'submitter'));
    for (const name of [username, 'nobody']) {
      const desk = newDesk();
      const guesses = [0, 1, 2, 3, 4, 5, 6].map((n) =>
        logIn(n % 3 ? name : name.toUpperCase(), 'wrong', n % 2 ? one : two, desk),
      );
      const statuses = (await Promise.all(guesses)).map(({ status }) => status);
      expect(statuses.sort()).toEqual([401, 401, 401, 401, 401, 429, 429]);
      const right = await logIn(name, PASSWORD, one, desk);
      expect(right.status).toBe(429);
      expect(Number(right.headers.get('retry-after'))).toBeGreaterThan(0);
    }
    expect(await logged(`action=login.throttled&subject=${username}`)).toHaveLength(1);
    expect(JSON.stringify(await logged('action=login.failed'))).not.toMatch(/nobody/i);

    const throttled = { 'x-forwarded-for': `192.0.2.${desks - 1}` };
    expect((await logIn(username)).status).toBe(200);
    expect((await logIn(username, PASSWORD, one, throttled)).status).toBe(429);
    await db.updateTable('loginAttempts').set({ expiresAt: PAST }).execute();
    expect((await logIn(username, PASSWORD, one, throttled)).status).toBe(200);
  });

  test('so are guesses at one name from many addresses, and at many names from one', async () => {
    const [user, desk] = [await addUser(one, 'submitter'), newDesk()];
    await logIn(user.username, 'wrong', one, desk);
    await db.updateTable('loginAttempts').set({ count: 100 }).execute();
    expect((await logIn(user.username)).status).toBe(429);
    expect((await logIn('someone', 'wrong', one, desk)).status).toBe(429);
    expect((await logIn('someone', 'wrong')).status).toBe(401);
    await invite(one, user);
    expect((await logIn(user.username)).status).toBe(200);
    await db.deleteFrom('loginAttempts').execute();
  });

  test('a new password, by her own hand or by a link, ends her other sessions', async () => {
    const user = await addUser(one, 'submitter');
    const [first, second] = [await invite(one, user), browserAt(two.url, await logIn(user.username))];
    const set = (currentPassword) =>
      first.send('PUT', '/v1/session/password', { currentPassword, password: OTHER });
    expect((await set('wrong')).status).toBe(403);
    expect((await set(PASSWORD)).status).toBe(204);
    expect([await statusOf(first), await statusOf(second)]).toEqual([200, 401]);
    expect((await logIn(user.username)).status).toBe(401);
    expect((await logIn(user.username, OTHER)).status).toBe(200);

    const newLink = async () => (await one.post(`/v1/users/${user.id}/links`)).body.url;
    const [replaced, link] = [await newLink(), await newLink()];
    const lookup = await two.as(null).post('/v1/links/lookup', { token: tokenOf(link) });
    expect(lookup.body).toMatchObject({ purpose: 'reset', username: user.username });
    expect((await redeem(replaced)).status).toBe(404);
    expect((await redeem(link, { username: 'admin' })).body.user.id).toBe(user.id);
    expect((await redeem(link)).status).toBe(404);
    expect(await statusOf(first)).toBe(401);
  });

  test('disabling shuts every door, and enabling opens only her password and keys', async () => {
    const user = await addUser(one, 'reviewer');
    const browser = await invite(one, user);
    const { url } = (await one.post(`/v1/users/${user.id}/links`)).body;
    const doors = async () => [
      await statusOf(user),
      (await logIn(user.username)).status,
      await statusOf(browser),
      (await redeem(url)).status,
    ];
    await change(user, { disabled: true }, two);
    expect(await doors()).toEqual([401, 401, 401, 404]);
    await change(user, { disabled: false }, two);
    expect(await doors()).toEqual([200, 200, 401, 404]);
  });

  test('the store holds no password, key, token or session id, and those that expire stop working', async () => {
    const user = await addUser(one, 'submitter');
    const browser = await invite(one, user);
    const { url } = (await one.post(`/v1/users/${user.id}/links`)).body;
    const tables = ['users', 'apiKeys', 'sessions', 'links', 'auditLog'];
    const kept = JSON.stringify(
      await Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute())),
    );
    const [, sessionId] = /=s:(.+)\./.exec(decodeURIComponent(browser.credentials.cookie));
    expect(kept).toContain('$argon2id$v=19$m=65536,t=3');
    for (const secret of [PASSWORD, user.key, tokenOf(url), sessionId])
      expect(kept + one.log()).not.toContain(secret);

    for (const table of ['sessions', 'links']) await db.updateTable(table).set({ expiresAt: PAST }).execute();
    expect([await statusOf(browser), (await redeem(url)).status]).toEqual([401, 404]);
  });

  test('a name is one name in any case or width, and holds nothing invisible', async () => {
    const add = async (username) => (await one.post('/v1/users', { username, role: 'submitter' })).status;
    for (const name of ['Zhang.San', '买买提·艾力', 'li@bank.cn']) expect(await add(name)).toBe(201);
    for (const name of ['zhang.san', 'ＺＨＡＮＧ.san', 'ADMIN']) expect(await add(name)).toBe(409);
    for (const name of ['', '李\u200b四', '李四\ufe00', '李\u3164', 'a\0', '=1+1', 'a'.repeat(65)])
      expect(await add(name)).toBe(400);
  });
});
