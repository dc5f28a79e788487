import { array, type Infer, object, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Nothing, text } from '../fields.ts';
import { MenuItem } from './menu.ts';

/** The cart links to it, so it can be neither removed nor hidden. */
export const TERMS_SLUG = 'algemene-voorwaarden';

export const ContentPage = object({
  title: string(),
  subtitle: string(),
  /** Safe HTML. */
  content: string(),
  meta: object({ title: string(), description: string() }),
  /** The part of the menu that the page stands in. */
  menu: array(MenuItem),
});
export type ContentPage = Infer<typeof ContentPage>;

export const getPage = endpoint({
  method: 'GET',
  path: '/api/page/:slug',
  summary: 'A content page',
  access: 'content',
  input: object({ slug: text(2000) }),
  output: ContentPage,
});

export const getHomePage = endpoint({
  method: 'GET',
  path: '/api/page',
  summary: "Home's title, with the whole menu",
  access: 'content',
  input: Nothing,
  output: ContentPage,
});
