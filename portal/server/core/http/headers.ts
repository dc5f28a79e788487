import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';

/** Sets a header on Node's own response, which costs a fraction of `http.header`; that one still overrules it. */
export function presetHeader(http: Context, name: string, value: string): void {
  (http.env as HttpBindings).outgoing.setHeader(name, value);
}

/** A request header as Node has already parsed it. */
export function requestHeader(http: Context, name: string): string | undefined {
  return (http.env as HttpBindings).incoming.headers[name] as string | undefined;
}
