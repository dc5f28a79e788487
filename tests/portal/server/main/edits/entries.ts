import type { Endpoint } from '../../../../../shared/api/endpoint.ts';
import type { Client } from '../../../../support/client.ts';
import type { TestServer } from '../../../../support/server.ts';

/** A server with the demo accounts and `smallCatalogue()`, and the first company's Verkoopadviseur. */
export interface Scene {
  server: TestServer;
  owner: Client;
  admin: Client;
}

export interface Subject {
  /** What names the record in the input, such as its id. */
  keys?: object;
  /** The record as a form would send it. */
  read(): Promise<object>;
  /** Where the input is more than `{...keys, ...values, base}`. */
  input?(values: object, base: object): object;
  /** The part of the input that is edited, where that is not all of it. */
  shape?: Endpoint['input'];
  /** The input's fields that hold no value of the record, or that another entry covers. */
  others?: string[];
  /** Puts back what other entries rely on. */
  after?(): Promise<unknown>;
  /** Who calls, where that is not the owner, or for a Beheerder's route the Beheerder. */
  client?: Client;
}

/**
 * `fields` gives, for each field that a form can change (`a.b` for one in an object), two values that differ from each
 * other and from what `make` stores. A switch has only one. With `set(a, b)` they are two items for a list that merges.
 */
export function edits(endpoint: Endpoint, fields: Record<string, unknown[]>, make: (scene: Scene) => Promise<Subject>) {
  return { endpoint, fields, make };
}

export const set = (...items: unknown[]) => Object.assign(items, { isSet: true });

/** For calls that take fields and yet overwrite nothing that a user has typed. */
export function noEdit(why: string, ...endpoints: Endpoint[]) {
  return endpoints.map((endpoint) => ({ endpoint, why }));
}

export const pick = (from: object, fields: object) =>
  Object.fromEntries(Object.keys(fields).map((name) => [name.split('.')[0], from[name.split('.')[0]]]));

const ID = /^(.*_)?ids?$|[a-z]Ids?$/;

/** Whether it may change a record. A POST that has only ids, or that creates under a key and has no id, cannot. */
export function mayUpdate({ method, access, input, idempotent }: Endpoint) {
  const names = Object.keys(input.schema ?? {});
  if (method === 'PUT' || method === 'PATCH' || names.includes('base')) return true;
  if (method !== 'POST' || ['public', 'open'].includes(access)) return false;
  return names.some((name) => !ID.test(name)) && (!idempotent || names.includes('id'));
}
