import type { Context, Next } from 'hono';

/**
 * Any page may ask, and may read a refusal, so that the widget can name its cause.
 * An answer with data is made only for an origin that `admitShop` let in.
 */
export async function embedCors(http: Context, next: Next): Promise<Response | undefined> {
  http.header('Access-Control-Allow-Origin', '*');
  if (http.req.method !== 'OPTIONS') {
    await next();
    return undefined;
  }
  return http.body(null, 204, {
    'Access-Control-Allow-Methods': 'GET, POST',
    'Access-Control-Allow-Headers': 'Content-Type, Idempotency-Key',
    'Access-Control-Max-Age': '7200',
  });
}
