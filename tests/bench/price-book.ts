import { gzipSync } from 'node:zlib';
import { checkCatalogue } from '../../shared/catalogue/check-catalogue.ts';
import { toPublicProduct } from '../../shared/pricing/public-product.ts';
import { largeBook } from '../shared/engine/large-books.ts';
import { asWritten } from '../shared/engine/smt.ts';
import { besideZ3 } from './beside-z3.ts';
import { busy, figure, ms, type Row } from './measure.ts';

/** The look-ahead on a product with 300 cloths and a table of 2,000 rows. */
export default async function priceBook(): Promise<Row[]> {
  const catalogue = largeBook(1);
  const [product] = catalogue.products;
  let faults = [];
  const checking = busy(() => {
    faults = checkCatalogue(catalogue).faults;
  });
  if (faults.length > 0) throw new Error(faults[0].cause.en);
  const open = toPublicProduct(product, catalogue);
  return [
    ...(await besideZ3([[open, asWritten(product, catalogue, open)]], { warmUp: 5, compared: 5, timed: 200 })),
    { measure: 'All checks, cold', ours: ms(checking) },
    { measure: 'What a browser gets, gzipped', ours: `${figure(gzipSync(JSON.stringify(open)).length / 1000)} kB` },
  ];
}
