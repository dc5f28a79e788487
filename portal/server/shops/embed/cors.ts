import type { Context } from 'hono';
import { presetHeader } from '../../core/http/headers.ts';

export const EMBED_PATH = '/api/embed/';

/**
 * Any page may ask, and may read a refusal, so that the widget can name its cause.
 * An answer with data is made only for an origin that `admitShop` let in.
 */
export function allowAnyOrigin(http: Context): void {
  presetHeader(http, 'Access-Control-Allow-Origin', '*');
}

export function answerPreflight(http: Context): Response {
  allowAnyOrigin(http);
  return http.body(null, 204, {
    'Access-Control-Allow-Methods': 'GET, POST',
    'Access-Control-Allow-Headers': 'Content-Type, Idempotency-Key',
    'Access-Control-Max-Age': '7200',
  });
}
