import { setImmediate } from 'node:timers/promises';
import { checkCatalogue } from '../../../shared/catalogue/check-catalogue.ts';
import { checkProduct, type ProductCheck } from '../../../shared/catalogue/check-product.ts';
import type { Fault } from '../../../shared/catalogue/fault.ts';
import type { Catalogue, Grid, Product } from '../../../shared/pricing/catalogue.ts';
import { findGrid, gridRules } from '../../../shared/pricing/grid.ts';
import { revisionOf } from './items.ts';

const MAX_REMEMBERED = 500;
const remembered = new Map<string, ProductCheck>();

function checkOnce(json: unknown, grids: Record<string, Grid>): ProductCheck {
  const product = json as Product;
  const key = [product, ...gridRules(product).map(({ grid }) => findGrid(grids, grid))].map(revisionOf).join();
  const check = remembered.get(key) ?? checkProduct(product, grids);
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(key, check);
  return check;
}

/** The checks of `lamel check`. Requests are served between products, and an unchanged product is not solved again. */
export async function faultsOf(catalogue: Catalogue): Promise<Fault[]> {
  for (const product of catalogue.products) {
    checkOnce(product, catalogue.grids);
    await setImmediate();
  }
  return checkCatalogue(catalogue, checkOnce).faults;
}
