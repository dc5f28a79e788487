import type { Layout } from '../grid-layout.ts';
import { refuseFile, type SheetFault } from '../sheet.ts';
import { BOOK } from './texts.ts';

const MAX_FOUND = 500;

/** Refuses a file as soon as it has more grids, lists and tables than a book may. */
export function limitFound(count: number): void {
  if (count > MAX_FOUND) refuseFile(BOOK.tooMany(MAX_FOUND));
}

/** One of the grids that a region holds, before its cells are read. */
export interface Piece {
  layout: Layout;
  /** What tells it from the others. */
  variant: string[];
  /** The page gives no name for that, so it is a number. */
  numbered?: boolean;
  /** Its place among the prices of each cell, which a remark may give names to. */
  share?: { at: number; of: number };
  /** Nothing says that its numbers are prices. */
  unsure?: boolean;
  faults?: SheetFault[];
}
