import type { Context } from 'hono';
import { HttpError } from './errors.ts';
import { requestHeader } from './headers.ts';

export const MAX_JSON_BYTES = 4 * 1024 * 1024;
export const MAX_UPLOAD_BYTES = 64 * 1024 * 1024;
export const MAX_NESTING = 32;

export const tooLarge = (limit: number): HttpError =>
  new HttpError(413, `Het verzoek is groter dan ${limit / 1024 / 1024} MB.`);

/** Trusts Content-Length, which Node enforces, and counts only a body without one: counting all of them is slow. */
async function limited(http: Context, limit: number): Promise<Pick<Response, 'text'>> {
  const length = requestHeader(http, 'content-length');
  if (length !== undefined) {
    if (Number(length) > limit) throw tooLarge(limit);
    return http.req;
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (http.req.raw.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    chunks.push(chunk);
  }
  return new Response(Buffer.concat(chunks));
}

/** Refuses deep nesting, and drops the keys that make an object misbehave when it is copied or named in a message. */
function tame(value: unknown, levelsLeft: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (levelsLeft === 0) throw new HttpError(400, `Het verzoek is dieper genest dan ${MAX_NESTING} niveaus.`);
  if (Array.isArray(value)) {
    for (const child of value) tame(child, levelsLeft - 1);
    return;
  }
  for (const key in value) {
    if (key === 'toString' || key === '__proto__') Reflect.deleteProperty(value, key);
    else tame((value as Record<string, unknown>)[key], levelsLeft - 1);
  }
}

/** PostgreSQL refuses a NUL in text. */
export function withoutNul<T>(value: T): T {
  return (typeof value === 'string' ? value.replaceAll('\0', '') : value) as T;
}

/** The JSON body exactly as it came, for checking a signature over it. */
export function rawBody(http: Context): string {
  return http.get('rawBody') ?? '';
}

export async function readJson(http: Context): Promise<Record<string, unknown>> {
  const text = await (await limited(http, MAX_JSON_BYTES)).text();
  http.set('rawBody', text);
  if (!text.trim()) return {};
  let body: unknown;
  try {
    body = JSON.parse(
      text.replace(/^\uFEFF/, ''),
      text.includes('\\u0000') ? (_, value) => withoutNul(value) : undefined,
    );
  } catch {
    throw new HttpError(400, 'Het verzoek is geen geldige JSON.');
  }
  if (typeof body !== 'object' || body === null || Array.isArray(body))
    throw new HttpError(400, 'Het verzoek moet een JSON-object zijn.');
  tame(body, MAX_NESTING);
  return body as Record<string, unknown>;
}
