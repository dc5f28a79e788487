import { array, lazy, object, type Struct, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Nothing } from '../fields.ts';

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
  summary: 'The menu, with only what the user may open',
  access: 'account',
  input: Nothing,
  output: array(MenuItem),
});

export const getMenuInUse = endpoint({
  ...getMenu,
  path: '/api/menu/in-use',
  summary: 'The same, without the pages that have nothing to show',
});
