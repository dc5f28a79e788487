import type { Context } from 'hono';
import type { Access, CompanyPermission, Permission } from '../../../../shared/api/access.ts';
import type { Endpoint, InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import type { Actor, Bearer, CompanyActor } from '../actor.ts';
import type { Services } from '../services.ts';

type ActorFor<A extends Access> = A extends CompanyPermission
  ? CompanyActor
  : A extends Permission
    ? Actor
    : A extends 'public'
      ? Actor | null
      : A extends 'token'
        ? Bearer
        : null;

/** A request that has passed the endpoint's access rule and input shape. */
export interface Call<E extends Endpoint = Endpoint> {
  endpoint: E;
  input: InputOf<E>;
  actor: ActorFor<E['access']>;
  services: Services;
  http: Context;
}

export type Handler = (http: Context) => Promise<Response>;

export interface Route {
  endpoint: Endpoint;
  handle(call: Call): unknown;
}

type Answer<E extends Endpoint> = OutputOf<E> | Response;

/** Joins a declaration to its handler, which returns the declared output or a raw response. */
export function route<E extends Endpoint>(
  endpoint: E,
  handle: (call: Call<E>) => Answer<E> | Promise<Answer<E>>,
): Route {
  return { endpoint, handle: handle as Route['handle'] };
}
