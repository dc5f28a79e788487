import { boolean, coerce, type Infer, nullable, object, optional, string } from 'superstruct';
import { editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Id, Nothing, text } from '../fields.ts';

/** The key itself never leaves the server. */
export const Terminal = object({
  terminal_id: nullable(string()),
  key_ends_in: nullable(string()),
  simulated: boolean(),
  /** False when MultiSafepay cannot call the portal's public address. */
  webhooks: boolean(),
});
export type Terminal = Infer<typeof Terminal>;

/** Pasted from a dashboard, it can bring spaces and invisible marks along. */
const code = (pattern: RegExp, message: string): ReturnType<typeof text> =>
  coerce(
    text(200, (value) => value === '' || pattern.test(value) || message),
    string(),
    (value) => value.replace(/[\s\p{Cf}]/gu, ''),
  );

export const ApiKey = code(/^[\w-]{12,100}$/, 'Een API-sleutel bestaat uit 12 tot 100 letters en cijfers.');

/** An empty terminal id removes the terminal; an empty key keeps the stored one. */
const terminalFields = {
  terminal_id: code(/^[\w-]{1,50}$/, 'Een terminal-ID bestaat uit ten hoogste 50 letters en cijfers.'),
  api_key: optional(ApiKey),
  ...editing,
};

export const getTerminal = endpoint({
  method: 'GET',
  path: '/api/terminal',
  summary: "The company's card terminal",
  access: 'quotes',
  input: Nothing,
  output: Terminal,
});

export const saveTerminal = endpoint({
  method: 'POST',
  path: '/api/terminal',
  summary: "Sets or removes the company's card terminal. It needs a recent login",
  access: 'quotes',
  input: object(terminalFields),
  output: Terminal,
});

export const getDealerTerminal = endpoint({
  method: 'GET',
  path: '/api/admin/dealers/:id/terminal',
  summary: "A dealer's card terminal",
  access: 'admin',
  input: ById,
  output: Terminal,
});

export const saveDealerTerminal = endpoint({
  method: 'POST',
  path: '/api/admin/dealers/:id/terminal',
  summary: "Sets or removes a dealer's card terminal. It needs a recent login",
  access: 'admin',
  input: object({ id: Id, ...terminalFields }),
  output: Terminal,
});
