import type { Line } from '../../../shared/api/line.ts';
import type { PriceLine } from '../../../shared/api/orders/price-line.ts';
import type { RequestItem } from '../../../shared/api/requests/requests.ts';
import type { CompiledProduct } from '../../../shared/catalogue/compile-product.ts';
import type { Price } from '../../../shared/pricing/catalogue.ts';
import { BASIS, scaleCents } from '../../../shared/pricing/money.ts';
import { partPrice } from '../../../shared/pricing/parts.ts';
import { PriceError } from '../../../shared/pricing/price.ts';
import { asListed, discountOn, purchaseCents } from '../../../shared/pricing/selling.ts';
import { fromJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import { lineDigest } from '../lines/digests.ts';
import { companyPricing } from '../lines/pricing.ts';
import { productsOfThen, type Then } from '../lines/products-of-then.ts';
import { priceTexts as texts } from './texts.ts';

/** A list price, and what the dealer would pay of it at today's discount. */
interface Listing {
  lines: PriceLine[];
  vat_included: boolean;
  purchase_cents: number;
}

const sum = (rows: { cents: number }[]): number => rows.reduce((total, { cents }) => total + cents, 0);

const single = (label: string, cents: number, net: boolean, purchase_cents: number): Listing => ({
  lines: [{ kind: 'base', label, cents, net }],
  vat_included: false,
  purchase_cents,
});

/** A line that an earlier Lamel priced must not keep its order from being placed. */
function listOf(product: CompiledProduct, answers: Line['answers']): Price | null {
  try {
    return product.price(answers);
  } catch (error) {
    if (error instanceof PriceError) return null;
    throw error;
  }
}

/** Null for a price on request. */
function fromBook({ catalogue, product }: Then, { part, answers }: Line, discount: number): Listing | null {
  if (part) {
    const listed = catalogue.parts.find(({ code }) => code === part.code);
    if (!listed || listed.on_request) return null;
    const at = (share: number): number => partPrice(listed, part.length_mm, share, 0).purchase_cents;
    return single(texts.list, at(0), !!listed.net, at(discount));
  }
  const list = product && listOf(product, answers);
  if (!product || !list || list.on_request) return null;
  const rules = product.product.price;
  const marked = rules.filter(({ base }) => base);
  const bases = (marked.length > 0 ? marked : rules.slice(0, 1)).map(({ label }) => label);
  const lines = list.lines.map(
    ({ label, cents, net }): PriceLine => ({ kind: bases.includes(label) ? 'base' : 'surcharge', label, cents, net }),
  );
  lines.sort((a, b) => Number(b.kind === 'base') - Number(a.kind === 'base'));
  return { lines, vat_included: list.vat_included, purchase_cents: purchaseCents(list, discount) };
}

/** A request holds the digest of its line, whether it was made for this order or for its quote. */
async function askedEarlier({ db }: Services, companyId: number, key: string): Promise<RequestItem[]> {
  const request = await db
    .selectFrom('price_requests')
    .select('items')
    .where('company_id', '=', companyId)
    .where('status', '=', 'accepted')
    .where((eb) => eb(eb.cast<string>('items', 'text'), 'like', `%${key}%`))
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return request ? fromJson(request.items) : [];
}

/** A price is rounded once, so the last deduction is what remains: the rows always add up. */
function toPriceLines({ lines, vat_included, purchase_cents }: Listing, share: number, paid: number): PriceLine[] {
  const deducted = sum(lines) - purchase_cents;
  const discount = vat_included ? scaleCents(sum(lines.filter(({ net }) => !net)), share, BASIS) : deducted;
  const rest: PriceLine[] = [
    { kind: 'discount', label: texts.discount(share), cents: -discount },
    { kind: 'vat', label: texts.vatOut, cents: discount - deducted },
    { kind: 'agreed', label: texts.agreed, cents: paid - purchase_cents },
  ];
  return [...lines, ...rest.filter(({ cents }) => cents !== 0)];
}

/** Gives how a line's price comes about, from the version that priced it. `given` are prices that the desk names now. */
export async function priceLinesFor(
  tx: Services,
  companyId: number,
  given: RequestItem[],
): Promise<(line: Line) => Promise<PriceLine[] | null>> {
  const { catalogue, terms } = await companyPricing(tx, companyId);
  const then = productsOfThen(tx, catalogue);
  async function fromDesk(line: Line, share: number): Promise<Listing | null> {
    const digest = lineDigest(line);
    const isIt = ({ key }: RequestItem): boolean => key === digest;
    const { list_cents, net = false } =
      given.find(isIt) ?? (await askedEarlier(tx, companyId, digest)).find(isIt) ?? {};
    return list_cents ? single(texts.byDesk, list_cents, net, purchaseCents(asListed(list_cents, net), share)) : null;
  }
  return async (line) => {
    if (line.purchase_cents === null) return null;
    const share = discountOn(terms, line.product);
    const listing = fromBook(await then(line), line, share) ?? (await fromDesk(line, share));
    return listing && toPriceLines(listing, share, line.purchase_cents);
  };
}

/** By the place of their line. Null where none were frozen, as in an order of the first release. */
export async function orderPriceLines({ db }: Services, orderId: number): Promise<(PriceLine[] | null)[]> {
  const lines = db.selectFrom('order_lines').select('price_lines').where('order_id', '=', orderId);
  return (await lines.orderBy('position').execute()).map(({ price_lines }) => price_lines && fromJson(price_lines));
}
