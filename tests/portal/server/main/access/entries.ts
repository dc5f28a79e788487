import type { Endpoint } from '../../../../../shared/api/endpoint.ts';
import type { Client } from '../../../../support/client.ts';
import type { TestServer } from '../../../../support/server.ts';

/** A server with the demo accounts and `smallCatalogue()`. */
export interface Scene {
  server: TestServer;
  /** The Verkoopadviseur of the first company, to whom all of a dealer's areas are open. */
  owner: Client;
  /** The same of the second company. */
  stranger: Client;
}

export interface Entry {
  endpoint: Endpoint;
  input?(scene: Scene): unknown;
  example?(scene: Scene): unknown;
  /** What the stranger gets, where that is not 404. */
  status?: number;
  /** For a `status` of 200: holds the stranger's answer to be empty. */
  check?(answer: unknown): void;
  /** Who makes the call that must succeed, where that is not the owner: a demo account. */
  by?: string;
}

/**
 * `input` makes a record of the first company, and returns the endpoint's input for it. Another company must get a 404
 * and change nothing; the owner must then succeed with the same input, which proves that the id was the cause.
 * Give an endpoint an entry for each kind of record that it names.
 */
export function owned(endpoint: Endpoint, input: Entry['input'], options: Omit<Entry, 'endpoint' | 'input'> = {}) {
  return { endpoint, input, ...options };
}

/** For an id that names no company's record, such as a manual's. `example` gives an input that works. */
export function common(endpoint: Endpoint, why: string, example?: Entry['input']) {
  return { endpoint, why, example };
}

const ID = /^(.*_)?ids?$|[a-z]Ids?$/;

function keysOf(shape): string[] {
  if (shape?.type === 'array') return keysOf(shape.schema);
  if (!['object', 'type'].includes(shape?.type) || !shape.schema) return [];
  return Object.entries(shape.schema).flatMap(([key, child]) => [key, ...keysOf(child)]);
}

/** Whether a caller can point it at a record. The sales desk sees every company's, and an open call brings its own proof. */
export function namesRecord({ access, path, input }: Endpoint) {
  if (['admin', 'workshop', 'public', 'open'].includes(access)) return false;
  return /:(?!slug\b)/.test(path) || keysOf(input).some((key) => ID.test(key));
}
