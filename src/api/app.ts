import express, { type Express, type RequestHandler } from 'express';
import { v7 as uuid } from 'uuid';
import { InputError } from '../domain/errors.js';
import type { User } from '../domain/user.js';
import { authenticate } from './auth.js';
import { inputReader, onceFor } from './input.js';
import { pages } from './pages.js';
import { notFound, problems, valid } from './problem.js';
import type { Route, Services } from './route.js';
import { ROUTES } from './routes/index.js';

function handlerFor(services: Services, route: Route): RequestHandler<{ id?: string }> {
  const readInput = inputReader(route);
  return async (request, response) => {
    const { access } = route;
    const user = (access === 'public' ? null : await authenticate(services, request, access)) as User;
    if (access !== 'public') {
      await services.throttle(user, request, response);
      await services.rulebook.refresh();
    }
    // No stored id holds a NUL, and PostgreSQL refuses to compare with one.
    if (request.url.includes('%00')) throw new InputError('invalid', 'The address holds a NUL character.');
    const query = route.query && valid(route.query, request.query, 'query');
    const input = await readInput(request, response);

    const over = new AbortController();
    const abort = () => over.abort();
    services.closing.addEventListener('abort', abort, { signal: over.signal });
    response.once('close', abort);
    if (services.closing.aborted || response.destroyed) abort();

    const once = () => onceFor(request, user.id, input);
    const call = {
      services,
      user,
      id: request.params.id ?? '',
      query,
      once,
      signal: over.signal,
      request,
      response,
    };
    const reply = await route.handle({ ...call, ...input });
    if (reply !== undefined) response.json(reply);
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
