import { setTimeout as sleep } from 'node:timers/promises';
import express, { type Express, type RequestHandler } from 'express';
import { v7 as uuid } from 'uuid';
import { InputError } from '../domain/errors.js';
import type { User } from '../domain/user.js';
import { assertStillAllowed, authenticate, lapseOf } from './auth.js';
import { inputReader, onceFor } from './input.js';
import { pages } from './pages.js';
import { notFound, problems, valid } from './problem.js';
import type { Call, Route, Services } from './route.js';
import { ROUTES } from './routes/index.js';
import { sessions } from './sessions.js';

/** How often a request that stays open is checked again. */
const RECHECK_MS = 500;

/**
 * Aborts when the client leaves, the server closes, or the caller loses her access.
 * So no wait, stream or download outlives a logout, whichever route it is on.
 */
function lifeOf(call: Pick<Call, 'services' | 'request' | 'response'>, user: User | null): AbortSignal {
  const { services, response } = call;
  const over = new AbortController();
  const abort = () => over.abort();
  services.closing.addEventListener('abort', abort, { signal: over.signal });
  response.once('close', abort);
  if (services.closing.aborted || response.destroyed) abort();

  async function watch(caller: User): Promise<void> {
    do await sleep(RECHECK_MS, null, { signal: over.signal });
    while (!(await lapseOf({ ...call, user: caller })));
    abort();
    // An event stream ends by itself. Half a download must not look whole.
    if (response.headersSent && !response.get('content-type')?.startsWith('text/event-stream'))
      response.destroy();
  }
  if (user) watch(user).catch(() => undefined);
  return over.signal;
}

function handlerFor(services: Services, route: Route): RequestHandler<{ id?: string }> {
  const readInput = inputReader(route);
  return async (request, response) => {
    const { access } = route;
    const caller = access === 'public' ? null : await authenticate(services, request, access);
    if (caller) {
      await services.throttle(caller, request, response);
      await services.rulebook.refresh();
    }
    // No stored id holds a NUL, and PostgreSQL refuses to compare with one.
    if (request.url.includes('%00')) throw new InputError('invalid', 'The address holds a NUL character.');
    const query = route.query && valid(route.query, request.query, 'query');
    const signal = lifeOf({ services, request, response }, caller);
    const input = await readInput(request, response);
    // A body takes as long to arrive as its sender likes.
    if (caller && (route.body ?? route.form)) await assertStillAllowed({ services, request, user: caller });

    const user = caller as User;
    const once = () => onceFor(request, user.id, input);
    const call = { services, user, id: request.params.id ?? '', query, once, signal, request, response };
    const reply = await route.handle({ ...call, ...input });
    if (reply === undefined) return;
    // The work may have ended between two checks.
    if (caller && request.query.wait !== undefined) await assertStillAllowed(call);
    response.json(reply);
  };
}

const logged =
  ({ log }: Services): RequestHandler =>
  (request, response, next) => {
    const [requestId, began] = [uuid(), performance.now()];
    response.set({
      'x-request-id': requestId,
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
    // The path alone: a query may hold words of the copy.
    const { method, path } = request;
    response.once('close', () => {
      const [status, ms, location] = [
        response.statusCode,
        Math.round(performance.now() - began),
        response.get('location'),
      ];
      log[method === 'GET' && status < 400 ? 'debug' : 'info'](
        { requestId, method, path, status, ms, location },
        'Request',
      );
    });
    next();
  };

export function createApp(services: Services): Express {
  const app = express().disable('x-powered-by').disable('etag').use(logged(services));
  const { proxies, publicUrl } = services.access;
  app.set('trust proxy', proxies);
  // Browsers come over HTTPS, whatever the proxy says or leaves unsaid, so the cookie is always Secure.
  if (publicUrl?.startsWith('https:')) Object.defineProperty(app.request, 'secure', { value: true });
  app.use(['/v1', '/metrics'], sessions(services));
  for (const route of ROUTES) app[route.method](route.path, handlerFor(services, route));
  app.use('/v1', async (request, _response, next) => {
    await authenticate(services, request, 'submitter');
    next();
  });
  app.use(pages());
  app.use(() => {
    throw notFound('route. /openapi.json lists them');
  });
  return app.use(problems(services.log));
}
