// The back office's calls. The draft is the live catalogue with changed items laid over it. An item is a product
// (`product:SLUG`), a grid (`grid:NAME`) or the list of parts (`parts`). Every write names the revision that it saw.

export type { ItemState, Seen } from './catalogue/common.ts';
export * from './catalogue/draft.ts';
export * from './catalogue/grids.ts';
export * from './catalogue/parts.ts';
export * from './catalogue/products.ts';
export * from './catalogue/versions.ts';
