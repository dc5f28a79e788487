import { loadCatalogue } from '../../../portal/server/catalogue/load.ts';
import { createEngine } from '../../../shared/engine/engine.ts';
import { withBook } from '../../../shared/pricing/book.ts';
import { toPublicProduct } from '../../../shared/pricing/public-product.ts';
import { asWritten } from '../engine/smt.ts';

export const { catalogue, warnings } = await loadCatalogue('examples/catalogue');

/** With the lists that they name. */
export const products = catalogue.products.map((product) => withBook(product, catalogue));

export const engines = Object.fromEntries(
  catalogue.products.map((product) => [product.slug, createEngine(toPublicProduct(product, catalogue))]),
);

/** By slug, for z3. */
export const written = Object.fromEntries(
  catalogue.products.map((product) => [product.slug, asWritten(product, catalogue, engines[product.slug].product)]),
);
