import { callbackify, promisify } from 'node:util';
import { csrfSync } from 'csrf-sync';
import type { Request, RequestHandler, Response } from 'express';
import session, { type SessionData, Store } from 'express-session';
import type { User } from '../domain/user.js';
import type { Records } from '../store/store.js';
import type { Services } from './route.js';

declare module 'express-session' {
  interface SessionData {
    userId: string;
  }
}

export const COOKIE = 'cpir_session';

/** The token is made at login and kept in the session. Browsers send it back as X-CSRF-Token. */
export const csrf = csrfSync({ size: 32 });

class StoredSessions extends Store {
  constructor(private readonly kept: Records['logins']['sessions']) {
    super();
  }

  get(id: string, done: (error: unknown, data?: SessionData) => void): void {
    callbackify(async () => (await this.kept.find(id))?.content as SessionData | undefined)(done);
  }

  set(id: string, data: SessionData, done: (error?: unknown) => void = () => undefined): void {
    const expiresAt = new Date(Date.now() + (data.cookie.maxAge ?? 0)).toISOString();
    callbackify(() => this.kept.add(id, data.userId, expiresAt, data))(done);
  }

  destroy(id: string, done: (error?: unknown) => void = () => undefined): void {
    callbackify(() => this.kept.end(id))(done);
  }
}

/** Gives a request its `session`. Nothing is stored, and no cookie set, until someone logs in. */
export function sessions({ store: { logins }, access }: Services): RequestHandler {
  const create = async () =>
    session({
      name: COOKIE,
      secret: await logins.secret('session'),
      store: new StoredSessions(logins.sessions),
      resave: false,
      saveUninitialized: false,
      cookie: { httpOnly: true, sameSite: 'lax', secure: 'auto', maxAge: access.sessionHours * 3_600_000 },
    });
  let middleware: RequestHandler | undefined;
  return async (request, response, next) => (middleware ??= await create())(request, response, next);
}

/** Logs in a user who has proved who she is. A password does that today; single sign-on would end here too. */
export async function startSession(request: Request, user: User): Promise<void> {
  // A new id, so that a cookie planted before the login is worth nothing after it.
  await promisify(request.session.regenerate.bind(request.session))();
  request.session.userId = user.id;
  csrf.generateToken(request, true);
  await promisify(request.session.save.bind(request.session))();
}

export async function endSession(request: Request, response: Response): Promise<void> {
  await promisify(request.session.destroy.bind(request.session))();
  response.clearCookie(COOKIE);
}
