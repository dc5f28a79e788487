import { createContext, useContext } from 'react';
import type { BookProduct } from '../../../../shared/pricing/book.ts';
import type { Book, Product, SizeUnit } from '../../../../shared/pricing/catalogue.ts';
import type { Editing } from '../forms/editing.ts';
import type { Tried } from './useTried.ts';

/** What the forms of a product have beyond those of any item. */
export interface Editor extends Editing {
  product: Product;
  written: BookProduct;
  book: Book;
  /** By grid: the unit of its file, on which all rules that use it must agree. */
  units: Map<string, SizeUnit>;
  /** The labels of the charges that count this product, by their place among all. */
  charges: { index: number; label: string }[];
  /** What the product on the test bench is made of, once it is complete. */
  tried: Tried | null;
  replace(product: Product): void;
  undo(): void;
  /** Saves what is pending. */
  settle(): Promise<string>;
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('A product form stands outside the editor');
  return editor;
}
