import { explainPrice as explain } from '../../../shared/api/lines/explain.ts';
import * as api from '../../../shared/api/lines/products.ts';
import { toEuros } from '../../../shared/pricing/money.ts';
import type { ServerArea } from '../core/area.ts';
import { HttpError, invalid } from '../core/http/errors.ts';
import { route } from '../core/http/route.ts';
import { discountOn } from '../core/terms.ts';
import { chargesOf } from './charges.ts';
import { answersFrom } from './entries.ts';
import { explainPrice } from './explain/explain-price.ts';
import { atChosenRate, priceAnswers, priceLine } from './price-line.ts';
import { pricingFor } from './pricing.ts';
import { texts } from './texts.ts';

export const lines: ServerArea = {
  routes: [
    route(api.getPrice, async ({ services, actor, input }) => {
      const { catalogue, terms } = atChosenRate(await pricingFor(services, actor), input);
      const live = [...catalogue.products.values()].find(({ product }) => product.isp_code === input.product_isp_code);
      if (!live) throw invalid('product_isp_code', texts.unknownProduct);
      const entries = (input.data ?? []).map((entry) => ({
        code: entry.feature_code,
        value: entry.num_value,
        option: entry.option_code,
      }));
      const priced = priceAnswers(live, terms, input.answers ?? answersFrom(live.product, entries));
      if (!priced.ok) throw invalid(priced.step ?? 'data', priced.reason);
      const { answers } = priced;
      const advice = live.advice(answers);
      // A program that reads these prices must never be given a figure for one that there is not.
      if (priced.purchase_cents === null)
        throw new HttpError(422, texts.onRequest, { errors: { data: [texts.onRequest] }, on_request: true, advice });
      const { purchase_cents, consumer_cents, list } = priced;
      const charges = catalogue.charges(
        [{ product: live.product.slug, answers, quantity: 1, purchase_cents }],
        terms,
        true,
      );
      return {
        prices: {
          sales_unit_price_incl_discount: toEuros(purchase_cents),
          sales_unit_price_incl_vat_incl_discount: toEuros(consumer_cents),
          purchase_cents,
          consumer_cents,
          consumer_vat_percent: terms.consumer_vat_percent,
        },
        breakdown: {
          ...list,
          lines: list.lines.map(({ label, cents, net }) => ({ label, cents, net })),
          discount_basis_points: discountOn(terms, live.product.slug),
        },
        advice,
        charge_labels: charges.flatMap(({ label, dealer_only }) => (dealer_only ? [] : label)),
        catalogue_version: catalogue.version,
        user_roles: actor.roles,
      };
    }),
    route(explain, async ({ services, actor, input }) => {
      const { catalogue, terms } = atChosenRate(await pricingFor(services, actor), input);
      const pricing = { catalogue, terms: { ...terms, markup: input.markup_basis_points ?? terms.markup } };
      return explainPrice(pricing, input.consumer ? 'consumer_cents' : 'purchase_cents', input);
    }),
    route(api.priceLines, async ({ services, actor, input }) => {
      const pricing = await pricingFor(services, actor);
      const lines = input.lines.map((draft) => priceLine(pricing, draft));
      return { lines, charges: chargesOf(pricing, lines) };
    }),
  ],
};
