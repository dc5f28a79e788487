import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** A refusal that the user reads: it rolls the transaction back and answers `{message, …extra}`. */
export class HttpError extends Error {
  constructor(
    readonly status: ContentfulStatusCode | 419,
    message: string,
    readonly extra: Record<string, unknown> = {},
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function unauthenticated(): HttpError {
  return new HttpError(401, 'Je bent niet ingelogd.');
}

export function forbidden(message = 'Je hebt geen toegang tot dit onderdeel.'): HttpError {
  return new HttpError(403, message);
}

/** Also for a record of another company, whose existence is none of the caller's business. */
export function notFound(message = 'Pagina bestaat niet.'): HttpError {
  return new HttpError(404, message);
}

export function found<T>(record: T | null | undefined, message?: string): T {
  if (record == null) throw notFound(message);
  return record;
}

export function conflict(message: string, extra?: Record<string, unknown>): HttpError {
  return new HttpError(409, message, extra);
}

export function invalidFields(errors: Record<string, string[]>): HttpError {
  return new HttpError(422, Object.values(errors)[0]?.[0] ?? 'De invoer is ongeldig.', { errors });
}

export function invalid(field: string, message: string): HttpError {
  return invalidFields({ [field]: [message] });
}

export function tooMany(waitMs: number): HttpError {
  const seconds = Math.max(1, Math.ceil(waitMs / 1000));
  const wait = seconds < 120 ? `${seconds} seconden` : `${Math.ceil(seconds / 60)} minuten`;
  return new HttpError(
    429,
    `Te veel pogingen. Probeer het over ${wait} opnieuw.`,
    {},
    { 'Retry-After': String(seconds) },
  );
}
