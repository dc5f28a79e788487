import { type Context, Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { DEFAULT_ERROR } from '../../../shared/api/client.ts';
import { isSecure } from '../core/http/cookies.ts';
import { HttpError, notFound } from '../core/http/errors.ts';
import { presetHeader } from '../core/http/headers.ts';
import type { Handler, Route } from '../core/http/route.ts';
import type { Services } from '../core/services.ts';
import { allowAnyOrigin, answerPreflight, EMBED_PATH } from '../shops/embed/cors.ts';
import { answering } from './answer.ts';
import { areas } from './areas.ts';
import { assetRoutes } from './assets.ts';
import { outageOf } from './system/outage.ts';

const SLOW_MS = 500;

const parameterCount = ({ endpoint }: Route): number => endpoint.path.split(':').length;

/** Fixed paths first, so that `/api/order/export` is not read as an id. */
export function allRoutes(): Route[] {
  return areas.flatMap((area) => area.routes ?? []).sort((a, b) => parameterCount(a) - parameterCount(b));
}

/** A log line names the route's pattern: a URL can hold a token or a customer's name. */
const placeOf = ({ req }: Context): { method: string; route: string } => ({
  method: req.method,
  route: req.matchedRoutes[req.routeIndex]?.path ?? '',
});

function refuse({ log }: Services, http: Context, error: Error): Response {
  if (!(error instanceof HttpError)) log.error({ err: error, ...placeOf(http) }, 'request failed');
  const { message, extra, status, headers } =
    error instanceof HttpError ? error : (outageOf(error) ?? new HttpError(500, DEFAULT_ERROR));
  return http.json({ message, ...extra }, status as ContentfulStatusCode, headers);
}

/** What holds for every request. It wraps each handler, since middleware would cost a price call a tenth of its time. */
function guarded(services: Services, handle: Handler): Handler {
  const { config, log } = services;
  return async (http) => {
    const start = performance.now();
    presetHeader(http, 'Cache-Control', 'no-store');
    presetHeader(http, 'X-Content-Type-Options', 'nosniff');
    if (isSecure(config)) presetHeader(http, 'Strict-Transport-Security', 'max-age=31536000');
    if (http.req.path.startsWith(EMBED_PATH)) allowAnyOrigin(http);
    let response: Response;
    try {
      response = await handle(http);
    } catch (error) {
      response = refuse(services, http, error as Error);
    }
    const [status, took] = [response.status, performance.now() - start];
    services.metrics?.observe({ ...placeOf(http), status }, took / 1000);
    const ms = Math.round(took);
    const level = status >= 400 || ms >= SLOW_MS ? 'info' : 'debug';
    if (log.isLevelEnabled(level)) log[level]({ ...placeOf(http), status, ms }, 'request');
    return response;
  };
}

export function createApp(services: Services): Hono {
  const app = new Hono({ strict: false });
  app.get('/metrics', guarded(services, services.metrics?.serve ?? (() => Promise.reject(notFound()))));
  for (const route of allRoutes()) {
    app.on(route.endpoint.method, route.endpoint.path, guarded(services, answering(services, route)));
  }
  app.options(`${EMBED_PATH}*`, answerPreflight);
  for (const [path, handle] of assetRoutes(services)) app.get(path, guarded(services, handle));
  app.notFound(guarded(services, () => Promise.reject(notFound())));
  return app;
}
