import { type ConsumerLine, forConsumer, type Line } from '../../../../shared/api/line.ts';
import type { ShopLine } from '../../../../shared/api/shops/embed.ts';
import { priceLine } from '../../lines/price-line.ts';
import { refreshLine } from '../../lines/refresh-line.ts';
import type { Shop } from './admit-shop.ts';

/** A line that a browser kept under an older catalogue: it loses the answers that are no longer asked, and says so. */
function refreshed({ pricing }: Shop, line: Line, { answers, catalogue_version = 0 }: ShopLine): Line {
  const steps = pricing.catalogue.products.get(line.product)?.product.features;
  const summary = Object.keys(answers).map((code) => ({
    code,
    title: steps?.find((step) => step.code === code)?.title ?? code.replaceAll('_', ' '),
    value: `${answers[code]}`,
  }));
  return refreshLine(pricing, { ...line, answers, summary, catalogue_version }, 'consumer_cents');
}

/** The only way that a line leaves through the embed API, so that no purchase price can. */
export function priceShopLine(shop: Shop, given: ShopLine, index: number): ConsumerLine {
  const { id = `${index + 1}`, quantity = 1, catalogue_version: version } = given;
  const { product, answers, reference } = given;
  const line = priceLine(shop.pricing, { id, product, answers, quantity, reference });
  const older = version !== undefined && version !== shop.pricing.catalogue.version;
  const result = forConsumer(older ? refreshed(shop, line, given) : line);
  return shop.showPrices ? result : { ...result, consumer_cents: null };
}
