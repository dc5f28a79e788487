import { array, lazy, object, optional, type Struct, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Flag } from '../fields.ts';

export interface MenuItem {
  name: string;
  link: string;
  children: MenuItem[];
}

export const MenuItem: Struct<MenuItem> = object({
  name: string(),
  link: string(),
  children: array(lazy(() => MenuItem)),
});

export const getMenu = endpoint({
  method: 'GET',
  path: '/api/menu',
  summary: 'The menu, with only what the user may open; with `in_use`, also without pages that have nothing to show',
  access: 'account',
  input: object({ in_use: optional(Flag) }),
  output: array(MenuItem),
});
