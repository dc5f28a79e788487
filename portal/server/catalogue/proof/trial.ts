import type { priceTrialOrder, TrialOrder } from '../../../../shared/api/catalogue/proof.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { outcomeOf } from '../../../../shared/catalogue/cases/run.ts';
import { checkCharges } from '../../../../shared/catalogue/check-charges.ts';
import { isError } from '../../../../shared/catalogue/fault.ts';
import { readCharges } from '../../../../shared/catalogue/read-product.ts';
import { type ChargedLine, createCharger } from '../../../../shared/pricing/charges.ts';
import { consumerCents, LIST_TERMS, purchaseCents } from '../../../../shared/pricing/selling.ts';
import type { Items } from '../items.ts';
import { describeAnswers } from './describe.ts';
import { editionOf } from './edition.ts';
import { texts } from './texts.ts';

function total(amounts: (number | null)[]): number | null {
  return amounts.reduce((sum, cents) => (sum === null || cents === null ? null : sum + cents), 0);
}

/** An order by a draft, for a dealer with one discount and no markup; or why its charges cannot be worked out. */
export function priceTrial(items: Items, order: InputOf<typeof priceTrialOrder>): TrialOrder | { refusal: string } {
  const { discount_basis_points: discount, delivered } = order;
  const edition = editionOf(items);
  const makeable: ChargedLine[] = [];
  const lines = order.lines.map(({ product: slug, answers, quantity }): TrialOrder['lines'][number] => {
    const [product, compiled] = [edition.product(slug), edition.compiled(slug)];
    const outcome = compiled && outcomeOf(compiled, answers);
    const listed = outcome?.built && !outcome.built.on_request ? outcome.built : null;
    const purchase_cents = listed && purchaseCents(listed, discount);
    if (outcome?.built) makeable.push({ product: slug, answers: outcome.answers, quantity, purchase_cents });
    return {
      title: String(product?.title || slug),
      sizes: describeAnswers(compiled, answers).sizes,
      status: listed ? 'priced' : outcome?.built ? 'on_request' : 'unavailable',
      reason: outcome ? (outcome.reason ?? '') : product ? texts.faultyProduct : texts.noSuchProduct,
      list_cents: listed?.list_cents ?? null,
      vat_included: product?.prices_include_vat === true,
      purchase_cents,
      consumer_cents: listed && consumerCents(listed, 0, LIST_TERMS.consumer_vat_percent),
    };
  });

  const ordered = new Set(makeable.map(({ product }) => product));
  const written = edition.catalogue.charges?.filter(
    ({ products }) => !products || products.some((slug) => ordered.has(slug)),
  );
  const [read, shapeFaults] = readCharges(written ?? []);
  const named = new Set([...ordered, ...(read ?? []).flatMap(({ products = [] }) => products)]);
  const products = [...named].flatMap((slug) => (edition.compiled(slug) && edition.check(slug).product) || []);
  const catalogue = { ...edition.catalogue, products, charges: read ?? [] };
  const fault = [...shapeFaults, ...checkCharges(catalogue, [...named])].find(isError);
  if (fault) return { refusal: texts.faultyCharges(fault.cause.nl) };

  const charges = createCharger(catalogue)(makeable, { ...LIST_TERMS, discount }, delivered).map(
    ({ key: _, lines: __, purchase_vat_percent: ___, consumer_vat_percent: ____, ...charge }) => charge,
  );
  const ofLines = (key: 'purchase_cents' | 'consumer_cents'): (number | null)[] =>
    lines.map((line, at) => (line[key] === null ? null : line[key] * (order.lines[at]?.quantity ?? 0)));
  return {
    lines,
    charges,
    purchase_cents: total([...ofLines('purchase_cents'), ...charges.map((charge) => charge.purchase_cents)]),
    consumer_cents: total([
      ...ofLines('consumer_cents'),
      ...charges.filter(({ dealer_only }) => !dealer_only).map((charge) => charge.consumer_cents),
    ]),
  };
}
