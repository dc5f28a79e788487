import { type SelectQueryBuilder, sql } from 'kysely';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import type { Page } from '../../../shared/api/fields.ts';
import type { DeskRequest, DeskRequestRow, listPriceRequests } from '../../../shared/api/requests/requests.ts';
import { discountOver } from '../../../shared/pricing/selling.ts';
import { type ListSpec, listPage } from '../core/db/list.ts';
import type { Tables } from '../core/db/schema.ts';
import { fromJson } from '../core/db/values.ts';
import { found } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { termsOf } from '../core/terms.ts';
import type { StoredRequest } from './tables.ts';

const LIST: ListSpec = {
  id: 'id',
  sorts: { created_at: 'id', number: 'number', status: 'status' },
  search: ['search', { id: 'company_id', of: 'companies' }],
};

function selectRows({ db }: Services): SelectQueryBuilder<Tables, 'price_requests', DeskRequestRow> {
  const name = sql<string>`(select name from companies where companies.id = price_requests.company_id)`;
  return db
    .selectFrom('price_requests')
    .select(['id', 'status', 'order_id', 'number', 'summary', 'created_at', name.as('dealer_name')]);
}

export function listRequests(
  services: Services,
  input: InputOf<typeof listPriceRequests>,
): Promise<Page<DeskRequestRow>> {
  const all = selectRows(services);
  return listPage(input.status ? all.where('status', '=', input.status) : all, input, LIST, (row) => row);
}

export async function findRequest({ db }: Services, id: number): Promise<StoredRequest> {
  return found(await db.selectFrom('price_requests').selectAll().where('id', '=', id).executeTakeFirst());
}

export async function readRequest(services: Services, id: number): Promise<DeskRequest> {
  const { version, lead_days, note, answered_at, company_id, ...stored } = await findRequest(services, id);
  const row = found(await selectRows(services).where('id', '=', id).executeTakeFirst());
  const terms = await termsOf(services, company_id);
  const lines = fromJson(stored.lines);
  const products = new Map(lines.map(({ id, product }) => [id, product]));
  const items = fromJson(stored.items).map((item) => ({
    ...item,
    discount_basis_points: discountOver(
      terms,
      item.line_ids.map((line) => ({ product: products.get(line) ?? '' })),
    ),
  }));
  return { ...row, version, lead_days, note, answered_at, items, lines };
}
