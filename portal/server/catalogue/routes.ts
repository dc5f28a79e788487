import { getCatalogueImage } from '../../../shared/api/catalogue/admin.ts';
import type { Endpoint } from '../../../shared/api/endpoint.ts';
import * as api from '../../../shared/api/lines/products.ts';
import { describeDrawing } from '../../../shared/drawing/describe.ts';
import { RAL_COLOURS } from '../../../shared/drawing/ral.ts';
import type { PublicProduct } from '../../../shared/engine/product.ts';
import { found } from '../core/http/errors.ts';
import { type Route, route } from '../core/http/route.ts';
import { flatProduct } from './flat-product.ts';
import { imageType, readImage } from './images.ts';
import { liveCatalogue } from './live.ts';

export function productCard(product: PublicProduct): api.ProductCard {
  return {
    slug: product.slug,
    title: product.title,
    description: product.description ?? null,
    delivery_time: product.delivery_time ?? null,
    image_path: product.image_path ?? null,
    drawing: describeDrawing(product, {}),
  };
}

type AnyAccess<E extends Endpoint> = Endpoint<E['input'], E['output']>;

/** The configurator's two calls, for dealers and for the sales desk. */
export const productRoutesFor = (
  list: AnyAccess<typeof api.listProducts>,
  get: AnyAccess<typeof api.getProduct>,
): Route[] => [
  route(list, async ({ services }) =>
    [...(await liveCatalogue(services)).products.values()].map((live) => productCard(live.public)),
  ),
  route(get, async ({ services, input }) => {
    const { products, version } = await liveCatalogue(services);
    return { ...flatProduct(found(products.get(input.slug)).public), catalogue_version: version };
  }),
];

export const productRoutes: Route[] = [
  ...productRoutesFor(api.listProducts, api.getProduct),
  route(getCatalogueImage, async ({ services, input, http }) => {
    const bytes = found(await readImage(services, input.name));
    return http.body(bytes as Buffer<ArrayBuffer>, 200, {
      'Content-Type': imageType(input.name) ?? 'application/octet-stream',
      'Cache-Control': 'public, max-age=31536000, immutable',
      'Access-Control-Allow-Origin': '*',
      'Cross-Origin-Resource-Policy': 'cross-origin',
      // An SVG that is opened by itself must not run a script on the portal's origin.
      'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
    });
  }),
  route(api.listRalColours, ({ http }) => {
    http.header('Access-Control-Allow-Origin', '*');
    http.header('Cache-Control', 'public, max-age=86400');
    return http.json(RAL_COLOURS);
  }),
];
