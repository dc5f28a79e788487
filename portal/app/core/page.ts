import type { ComponentType } from 'react';
import type { Permission } from '../../../shared/api/access.ts';

export interface PageProps {
  /** The path's `:name` segments. */
  params: Record<string, string>;
}

export interface Page {
  /** Such as `/offerte/:id`. */
  path: string;
  access: Permission | 'public';
  /** The browser tab's title, until a `PageHeader` gives a better one. */
  title: string;
  /** `portal` unless given. A `bare` page brings its own `<main>`. */
  layout?: 'bare' | 'portal' | 'admin';
  /** The link of the menu item to mark, when the path does not start with it. */
  menu?: string;
  load(): Promise<{ default: ComponentType<PageProps> }>;
}
