import { loadCatalogue } from '../../../portal/server/catalogue/load.ts';
import { createEngine } from '../../../shared/engine/engine.ts';
import { toPublicProduct } from '../../../shared/pricing/public-product.ts';

export const { catalogue, warnings } = await loadCatalogue('examples/catalogue');

export const engines = Object.fromEntries(
  catalogue.products.map((product) => [product.slug, createEngine(toPublicProduct(product, catalogue))]),
);
