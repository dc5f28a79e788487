// The back office's calls. The draft is the live catalogue with changed items laid over it. An item is a product
// (`product:SLUG`), a grid (`grid:NAME`) or the list of parts (`parts`). Every write names the revision that it saw.

export * from './book.ts';
export type { ItemState, Seen } from './common.ts';
export * from './draft.ts';
export * from './grids.ts';
export * from './parts.ts';
export * from './products.ts';
export * from './sheets.ts';
export * from './versions.ts';
