import { mayEnter } from '../../../shared/api/access.ts';
import { getMeasuring } from '../../../shared/api/closing/measuring.ts';
import type { OutputOf } from '../../../shared/api/endpoint.ts';
import { getLead } from '../../../shared/api/leads/leads.ts';
import { getProduct, listProducts, listRalColours } from '../../../shared/api/lines/products.ts';
import { getQuoteDefaults } from '../../../shared/api/offline/device.ts';
import { listQuestions } from '../../../shared/api/quotes/questions.ts';
import { getQuote, listAssemblyPartners } from '../../../shared/api/quotes/quotes.ts';
import { RAL_COLOURS } from '../../../shared/drawing/ral.ts';
import { AWAITING_MEASURES } from '../../../shared/orders/status.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import type { CompanyActor } from '../core/actor.ts';
import type { Services } from '../core/services.ts';
import { readQuoteSettings } from '../quotes/settings.ts';
import { MAX_OF_A_KIND, photosAt, picturesIn, type Wanted, wanted } from './wanted.ts';

export async function quoteDefaults(
  services: Services,
  { company }: CompanyActor,
): Promise<OutputOf<typeof getQuoteDefaults>> {
  const { deposit_percent } = await readQuoteSettings(services, company.id);
  return { consumer_vat_percent: company.terms.consumer_vat_percent, deposit_percent };
}

/** A lead is the company's, so these are those that nobody has made a quote of, and those of the adviser's concepts. */
async function leadsFor({ db }: Services, adviser: CompanyActor, linked: number[]): Promise<Wanted[]> {
  if (!mayEnter(adviser, 'leads')) return [];
  const open = await db
    .selectFrom('leads')
    .select('id')
    .where('company_id', '=', adviser.company.id)
    .where('status', 'in', ['Niet opgepakt', 'In behandeling'])
    .orderBy('id', 'desc')
    .limit(MAX_OF_A_KIND)
    .execute();
  return [...new Set([...open.map(({ id }) => id), ...linked])].map((id) =>
    wanted(getLead, { id }, ({ impression }) => photosAt(impression ? [impression.path] : [])),
  );
}

/** The orders that wait for the adviser's final sizes, each with the quote that says what was signed. */
async function toMeasure({ db }: Services, adviser: CompanyActor): Promise<Wanted[]> {
  const sales = await db
    .selectFrom('orders')
    .innerJoin('closings', 'closings.order_id', 'orders.id')
    .innerJoin('quotes', 'quotes.id', 'closings.quote_id')
    .select(['orders.id', 'closings.quote_id'])
    .where('orders.company_id', '=', adviser.company.id)
    .where('orders.status', '=', AWAITING_MEASURES)
    .where('quotes.user_id', '=', adviser.id)
    .orderBy('orders.id', 'desc')
    .limit(MAX_OF_A_KIND)
    .execute();
  return sales.flatMap(({ id, quote_id }) => [wanted(getMeasuring, { id }), wanted(getQuote, { id: quote_id })]);
}

export async function advisersWork(services: Services, adviser: CompanyActor): Promise<Wanted[]> {
  const concepts = await services.db
    .selectFrom('quotes')
    .select(['id', 'lead_id'])
    .where('company_id', '=', adviser.company.id)
    .where('user_id', '=', adviser.id)
    .where('status', '=', 'Concept')
    .orderBy('id', 'desc')
    .limit(MAX_OF_A_KIND)
    .execute();
  const { products } = await liveCatalogue(services);
  return [
    wanted(getQuoteDefaults, {}),
    wanted(listQuestions, {}),
    wanted(listAssemblyPartners, {}),
    wanted(listProducts, {}, picturesIn),
    { ...wanted(listRalColours, {}), value: RAL_COLOURS },
    ...[...products.keys()].map((slug) => wanted(getProduct, { slug }, picturesIn)),
    ...concepts.map(({ id }) =>
      wanted(getQuote, { id }, ({ assembly, impressions }) =>
        photosAt([...assembly.images, ...impressions.map(({ path }) => path)]),
      ),
    ),
    ...(await toMeasure(services, adviser)),
    ...(await leadsFor(
      services,
      adviser,
      concepts.flatMap(({ lead_id }) => lead_id ?? []),
    )),
  ];
}
