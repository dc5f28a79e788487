import { defineElements } from './define.ts';

export type * from './jsx.ts';
export type * from './types.ts';

defineElements(import.meta.url);
