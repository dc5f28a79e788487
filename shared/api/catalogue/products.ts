import { array, integer, object, string } from 'superstruct';
import type { Book, Grid, Product, SizeUnit } from '../../pricing/catalogue.ts';
import { endpoint } from '../endpoint.ts';
import { Download, opaque, Upload } from '../fields.ts';
import { admin, Name, Revision, ROOT, Saved, upload } from './common.ts';

export const getDraftProduct = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/products/:slug`,
  summary: 'A product with its price rules, and the grids that they can use',
  input: object({ slug: Name }),
  output: object({
    product: opaque<Product>(),
    revision: string(),
    grids: opaque<Record<string, Grid>>(),
    /** The catalogue's lists and tables, and the parts that this product names. */
    book: opaque<Omit<Book, 'grids'>>(),
    /** Those that count this product, by their place among all. */
    charges: array(object({ index: integer(), label: string() })),
    /** By grid, the unit in which the price rules read its file. */
    units: opaque<Record<string, SizeUnit>>(),
  }),
});

export const saveDraftProduct = endpoint({
  ...admin,
  method: 'PUT',
  path: `${ROOT}/products/:slug`,
  summary: 'Adds or changes a product in the draft, where it may still have errors',
  input: object({ slug: Name, revision: Revision, product: opaque<Product>() }),
  output: Saved,
});

export const uploadCatalogueImage = endpoint({
  ...upload,
  path: `${ROOT}/images`,
  summary: 'Stores a picture for a product or an option',
  input: object({ file: Upload }),
  output: object({ address: string() }),
});

export const getCatalogueImage = endpoint({
  method: 'GET',
  path: '/catalogue-images/:name',
  summary: "A product's or an option's picture",
  access: 'open',
  input: object({ name: Name }),
  output: Download,
});
