import { consumerCharges, withoutAmount } from '../../../../shared/api/charge.ts';
import { forConsumer, type Line } from '../../../../shared/api/line.ts';
import type { ShopLine, ShopPrices } from '../../../../shared/api/shops/embed.ts';
import { chargesOf, isCharged } from '../../lines/charges.ts';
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

function lineOf(shop: Shop, given: ShopLine, index: number): Line {
  const { id = `${index + 1}`, quantity = 1, catalogue_version: version } = given;
  const { product, answers, assumed, reference } = given;
  const line = priceLine(shop.pricing, { id, product, answers, assumed, quantity, reference });
  return version !== undefined && version !== shop.pricing.catalogue.version ? refreshed(shop, line, given) : line;
}

/** The only way that lines and charges leave through the embed API, so that no purchase price can. */
export function priceShopLines(shop: Shop, given: ShopLine[]): ShopPrices {
  const { pricing, showPrices } = shop;
  const priced = given.map((line, index) => lineOf(shop, line, index));
  const lines = priced.map((line) => ({
    ...forConsumer(line),
    ...(isCharged(pricing, line.product) && { charged: true }),
    ...(!showPrices && { consumer_cents: null }),
  }));
  const charges = consumerCharges(chargesOf(pricing, priced));
  return { lines, charges: showPrices ? charges : charges.map(withoutAmount) };
}
