import { type Context, Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { assert } from 'superstruct';
import { DEFAULT_ERROR } from '../../../shared/api/client.ts';
import { areas } from '../areas.ts';
import { embedCors } from '../embed/cors.ts';
import type { Services } from '../services.ts';
import { outageOf } from '../system/outage.ts';
import { serveAssets } from './assets.ts';
import { isSecure } from './cookies.ts';
import { HttpError, notFound } from './errors.ts';
import { admit } from './guard.ts';
import { readInput } from './input.ts';
import { logRequests } from './log-requests.ts';
import type { Route } from './route.ts';

const parameterCount = ({ endpoint }: Route): number => endpoint.path.split(':').length;

/** Fixed paths first, so that `/api/order/export` is not read as an id. */
export function allRoutes(): Route[] {
  return areas.flatMap((area) => area.routes ?? []).sort((a, b) => parameterCount(a) - parameterCount(b));
}

async function answer(services: Services, http: Context, { endpoint, handle }: Route): Promise<Response> {
  // A handler can still say otherwise.
  http.header('Cache-Control', 'no-store');
  const actor = await admit(services, http, endpoint);
  const input = await readInput(http, endpoint);
  const output = await handle({ endpoint, input, actor, services, http });
  if (output instanceof Response) return output;
  if (services.config.checkAnswers) assert(output, endpoint.output);
  return http.json(output);
}

export function createApp(services: Services): Hono {
  const app = new Hono({ strict: false });
  app.use('/api/embed/*', embedCors);
  app.use(logRequests(services.log), (http, next) => {
    http.header('X-Content-Type-Options', 'nosniff');
    if (isSecure(services.config)) http.header('Strict-Transport-Security', 'max-age=31536000');
    return next();
  });
  for (const route of allRoutes())
    app.on(route.endpoint.method, route.endpoint.path, (http) => answer(services, http, route));
  serveAssets(app, services.config);

  const refuse = (error: HttpError, http: Context): Response =>
    http.json({ message: error.message, ...error.extra }, error.status as ContentfulStatusCode, error.headers);
  app.notFound((http) => refuse(notFound(), http));
  app.onError((error, http) => {
    if (error instanceof HttpError) return refuse(error, http);
    // The route's pattern, not the URL, which can hold a token.
    services.log.error({ err: error, method: http.req.method, route: http.req.routePath }, 'request failed');
    return refuse(outageOf(error) ?? new HttpError(500, DEFAULT_ERROR), http);
  });
  return app;
}
