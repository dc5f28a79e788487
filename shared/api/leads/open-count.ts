import { integer, object } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Nothing } from '../fields.ts';

/** Apart from the other calls, since every page's menu makes it and needs none of their shapes. */
export const countOpenLeads = endpoint({
  method: 'GET',
  path: '/api/leads/open',
  summary: "How many of the company's leads are 'Niet opgepakt'",
  access: 'leads',
  input: Nothing,
  output: object({ count: integer() }),
});
