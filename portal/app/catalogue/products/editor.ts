import { createContext, useContext, useState } from 'react';
import type { Fault, Path } from '../../../../shared/catalogue/fault.ts';
import type { BookProduct } from '../../../../shared/pricing/book.ts';
import type { Grid, Product, SizeUnit } from '../../../../shared/pricing/catalogue.ts';

/** What every form of the product editor reads and changes. Values are addressed by their path in the product. */
export interface Editor {
  product: Product;
  /** The same with the catalogue's tables and the lists that it names: to read from, never to save. */
  written: BookProduct;
  grids: Record<string, Grid>;
  /** By grid: the unit of its file, on which all rules that use it must agree. */
  units: Map<string, SizeUnit>;
  faults: Fault[];
  /** The tab and the items that are folded out. */
  opened: Path;
  open(path: Path): void;
  /** Undefined removes the key. */
  set(path: Path, value: unknown): void;
  replace(product: Product): void;
  addGrid(name: string, grid: Grid): void;
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('A product form stands outside the editor');
  return editor;
}

export const startsWith = (path: Path, start: Path): boolean => start.every((key, index) => path[index] === key);

export function faultsUnder(faults: Fault[], path: Path): Fault[] {
  return faults.filter((fault) => startsWith(fault.path, path));
}

/**
 * A form's own reading of a text. It is kept for as long as it writes that text, so that a half-filled row, which
 * cannot be read back, stays on screen.
 */
export function useReading<T>(source: string, read: () => T, write: (value: T) => string): [T, (value: T) => string] {
  const [own, setOwn] = useState<{ value: T } | null>(null);
  const keep = (value: T): string => {
    setOwn({ value });
    return write(value);
  };
  return [own && write(own.value) === source ? own.value : read(), keep];
}
