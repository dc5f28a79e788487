import type { FirstStep } from '../../../../shared/api/content/first-steps.ts';
import { liveCatalogue } from '../../catalogue/live.ts';
import type { Actor } from '../../core/actor.ts';
import { hasRows } from '../../core/db/has-rows.ts';
import { fromJson } from '../../core/db/values.ts';
import type { Services } from '../../core/services.ts';
import { step } from './step.ts';
import { dealerTexts as texts } from './texts.ts';

async function address({ db }: Services, companyId: number): Promise<FirstStep> {
  const company = await db
    .selectFrom('companies')
    .select(['street_name', 'house_number', 'postcode', 'place'])
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow();
  return step(texts.address, '/mijn-gegevens#bedrijf', Object.values(company).every(Boolean));
}

async function order(services: Services, companyId: number, userId: number): Promise<FirstStep> {
  const { db } = services;
  const done = await hasRows(db.selectFrom('orders').where('company_id', '=', companyId).where('imported', '=', 0));
  if (await hasRows(db.selectFrom('cart_lines').where('user_id', '=', userId)))
    return step({ ...texts.order, ...texts.inCart }, '/winkelwagen', done);
  const { data } = await liveCatalogue(services);
  const [first] = data.products;
  if (first) return step({ ...texts.order, label: texts.startWith(first.title) }, `/product/${first.slug}`, done);
  if (data.parts.length > 0) return step({ ...texts.order, label: texts.toParts }, '/onderdelen', done);
  return step({ ...texts.order, note: texts.nothingOnSale }, '', done);
}

async function website({ db }: Services, companyId: number): Promise<FirstStep[]> {
  const shop = await db
    .selectFrom('shops')
    .select(['origins', 'count_visits'])
    .where('company_id', '=', companyId)
    .executeTakeFirst();
  const allowed = !!shop && fromJson(shop.origins).length > 0;
  // A shop that counts no visits gives no sign of life before its first request, so it is taken at its word.
  const used =
    shop?.count_visits === 0 ||
    (await hasRows(db.selectFrom('shop_counts').where('company_id', '=', companyId))) ||
    (await hasRows(db.selectFrom('leads').where('company_id', '=', companyId).where('source', '=', 'website')));
  return [step(texts.website, '/mijn-website', allowed), step(texts.snippet, '/mijn-website#code', allowed && used)];
}

export async function dealerSteps(services: Services, { id, company }: Actor): Promise<FirstStep[]> {
  if (!company) return [];
  return [
    await address(services, company.id),
    await order(services, company.id, id),
    ...(await website(services, company.id)),
  ];
}
