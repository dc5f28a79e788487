import { sql } from 'kysely';
import type * as api from '../../../../shared/api/accounts/dealers.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import type { Page } from '../../../../shared/api/fields.ts';
import { PART } from '../../../../shared/api/line.ts';
import { fullName } from '../../../../shared/text/names.ts';
import { liveCatalogue } from '../../catalogue/live.ts';
import { type ListSpec, listPage } from '../../core/db/list.ts';
import { bit, fromJson } from '../../core/db/values.ts';
import type { Services } from '../../core/services.ts';
import { readSettings } from '../../core/settings.ts';
import { contactOf, readCompany } from '../companies.ts';
import { texts } from '../texts.ts';
import { holdsRole } from './read-users.ts';

const DEALER_LIST: ListSpec = {
  id: 'companies.id',
  search: ['companies.search', 'companies.contact_search'],
  direction: 'asc',
  sorts: {
    name: 'companies.search',
    customer_number: 'customer_number',
    place: 'place',
    discount: 'discount_basis_points',
    last_order_at: 'last_order_at',
    created_at: 'created_at',
  },
};

export function listDealers(services: Services, input: InputOf<typeof api.listDealers>): Promise<Page<api.DealerRow>> {
  const all = services.db
    .selectFrom('companies')
    .select(['id', 'name', 'customer_number', 'place', 'discount_basis_points', 'active'])
    .select([
      sql<number>`(select count(*) from users where company_id = companies.id and users.active = 1)`.as('users'),
      sql<string>`coalesce((select created_at from orders where company_id = companies.id
        and id not in (select order_id from unfinished_orders) order by created_at desc limit 1), '')`.as(
        'last_order_at',
      ),
    ]);
  const query = input.status ? all.where('active', '=', bit(input.status === 'active')) : all;
  return listPage(query, input, DEALER_LIST, (row) => ({
    ...row,
    last_order_at: row.last_order_at || null,
    active: row.active === 1,
  }));
}

export async function discountableProducts(services: Services): Promise<api.Dealer['products']> {
  const { products } = await liveCatalogue(services);
  const live = [...products.values()].map(({ product: { slug, title } }) => ({ slug, title }));
  return [...live, { slug: PART, title: texts.parts }];
}

export async function partnersFor(services: Services, companyId: number): Promise<api.Dealer['partners']> {
  const fitters = await services.db
    .selectFrom('users')
    .leftJoin('assembly_partners as link', (join) =>
      join.onRef('link.user_id', '=', 'users.id').on('link.company_id', '=', companyId),
    )
    .select(['users.id', 'first_name', 'last_name', 'email', 'link.user_id as linked'])
    .where(holdsRole('Montagepartner'))
    .where((eb) => eb.or([eb('active', '=', 1), eb('link.user_id', 'is not', null)]))
    .orderBy('search')
    .execute();
  return fitters.map((user) => ({
    id: user.id,
    name: fullName(user),
    email: user.email,
    chosen: user.linked !== null,
  }));
}

export async function describeDealer(services: Services, id: number): Promise<api.Dealer> {
  const company = await readCompany(services, id);
  return {
    ...contactOf(company),
    id,
    customer_number: company.customer_number,
    discount_basis_points: company.discount_basis_points,
    product_discounts: fromJson(company.product_discounts),
    vat_number: company.vat_number,
    reverse_charge: company.reverse_charge === 1,
    consumer_vat_percent: company.consumer_vat_percent,
    seller_vat_number: (await readSettings(services)).company_vat_number,
    leads_enabled: company.leads_enabled === 1,
    quotes_enabled: company.quotes_enabled === 1,
    active: company.active === 1,
    created_at: company.created_at,
    products: await discountableProducts(services),
    partners: await partnersFor(services, id),
  };
}
