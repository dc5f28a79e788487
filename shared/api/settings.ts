import { array, object, string } from 'superstruct';
import { endpoint } from './endpoint.ts';
import { Nothing } from './fields.ts';

export const getSettings = endpoint({
  method: 'GET',
  path: '/api/settings',
  summary: "The site's public settings: name, logos and contact details",
  access: 'public',
  input: Nothing,
  output: array(object({ key: string(), name: string(), value: string() })),
});
