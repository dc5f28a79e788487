import type { Infer, Struct } from 'superstruct';
import type { Access } from './access.ts';
import type { Scope } from './scopes.ts';

// biome-ignore lint/suspicious/noExplicitAny: a Struct is invariant in its type, so only `any` stands for all of them
export type Shape = Struct<any, any>;

/** One call, declared once. Client, server, the access test and the OpenAPI document all read it. */
export interface Endpoint<I extends Shape = Shape, O extends Shape = Shape, A extends Access = Access> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** A `:name` segment is filled from `input`; the rest of `input` is the query of a GET, or else the body. */
  path: string;
  summary: string;
  access: A;
  input: I;
  output: O;
  /** For `token` access. */
  scope?: Scope;
  /** Takes an `Idempotency-Key`. */
  idempotent?: boolean;
  /** The body is multipart and may hold files. */
  upload?: boolean;
  /** May take a minute, like an upload: it makes a PDF, say. Both take turns between companies. */
  slow?: boolean;
  /** Stays open to a browser that runs the kiosk, so it must not answer with anything private. */
  inKiosk?: boolean;
}

export type InputOf<E extends Endpoint> = Infer<E['input']>;
export type OutputOf<E extends Endpoint> = Infer<E['output']>;

export function endpoint<I extends Shape, O extends Shape, A extends Access>(
  declaration: Endpoint<I, O, A>,
): Endpoint<I, O, A> {
  return declaration;
}
