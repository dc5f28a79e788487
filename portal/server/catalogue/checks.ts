import { setImmediate } from 'node:timers/promises';
import { checkCatalogue } from '../../../shared/catalogue/check-catalogue.ts';
import { checkProduct, type ProductCheck } from '../../../shared/catalogue/check-product.ts';
import type { Fault } from '../../../shared/catalogue/fault.ts';
import { partsOf } from '../../../shared/pricing/book.ts';
import type { Book, Catalogue, Product } from '../../../shared/pricing/catalogue.ts';
import { findGrid, gridRules } from '../../../shared/pricing/grid.ts';
import { revisionOf } from './items.ts';

const MAX_REMEMBERED = 500;
const remembered = new Map<string, ProductCheck>();

function checkOnce(json: unknown, book: Book): ProductCheck {
  const product = json as Product;
  const grids = gridRules(product).map(({ grid }) => findGrid(book.grids, grid));
  const sheets = [book.lists, book.tables].map((named = {}) =>
    Object.entries(named).map(([name, sheet]) => name + revisionOf(sheet)),
  );
  const key = JSON.stringify([[product, ...grids, ...partsOf(product, book)].map(revisionOf), sheets]);
  const check = remembered.get(key) ?? checkProduct(product, book);
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(key, check);
  return check;
}

/** The checks of `lamel check`. Requests are served between products, and an unchanged product is not solved again. */
export async function faultsOf(catalogue: Catalogue): Promise<Fault[]> {
  for (const product of catalogue.products) {
    checkOnce(product, catalogue);
    await setImmediate();
  }
  return checkCatalogue(catalogue, checkOnce).faults;
}
