import { integer, object } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Nothing } from '../fields.ts';

export const countOpenLeads = endpoint({
  method: 'GET',
  path: '/api/leads/open',
  summary: "How many of the company's leads are 'Niet opgepakt'",
  access: 'leads',
  input: Nothing,
  output: object({ count: integer() }),
});
