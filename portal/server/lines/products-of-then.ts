import { type CompiledProduct, compileProduct } from '../../../shared/catalogue/compile-product.ts';
import type { Catalogue } from '../../../shared/pricing/catalogue.ts';
import { type LiveCatalogue, readVersion } from '../catalogue/live.ts';
import type { Services } from '../core/services.ts';

export interface Then {
  catalogue: Catalogue;
  /** Missing for a part. */
  product: CompiledProduct | undefined;
}

/** Finds what lines were priced from. Of an older version it compiles only the products that are asked for, once. */
export function productsOfThen(
  services: Services,
  live: LiveCatalogue,
): (line: { catalogue_version: number; product: string }) => Promise<Then> {
  const versions = new Map([[live.version, { data: live.data, products: new Map(live.products) }]]);
  return async ({ catalogue_version: number, product: slug }) => {
    const version = versions.get(number) ?? { data: await readVersion(services, number), products: new Map() };
    versions.set(number, version);
    const { data, products } = version;
    const written = !products.has(slug) && data.products.find((product) => product.slug === slug);
    if (written) products.set(slug, compileProduct(written, data));
    return { catalogue: data, product: products.get(slug) };
  };
}
