import type { MiddlewareHandler } from 'hono';
import type { Logger } from 'pino';

const SLOW_MS = 500;

/**
 * Logs refusals and slow answers, and at level `debug` every request. It names the route's pattern: a URL can hold a
 * token or a customer's name.
 */
export function logRequests(log: Logger): MiddlewareHandler {
  return async (http, next) => {
    const start = performance.now();
    await next();
    const ms = Math.round(performance.now() - start);
    const { status } = http.res;
    const level = status >= 400 || ms >= SLOW_MS ? 'info' : 'debug';
    if (log.isLevelEnabled(level))
      log[level]({ method: http.req.method, route: http.req.routePath, status, ms }, 'request');
  };
}
