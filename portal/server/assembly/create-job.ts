import type { Insertable } from 'kysely';
import type * as api from '../../../shared/api/assembly/assembly.ts';
import { type CustomerFields, customerName, NO_CUSTOMER } from '../../../shared/api/customers/customers.ts';
import type { InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import { REQUIRED } from '../../../shared/api/fields.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { holdOf } from '../../../shared/assembly/status.ts';
import { AWAITING_PRICE } from '../../../shared/orders/status.ts';
import { type CountryCode, POSTCODE_ERROR, readPostcode } from '../../../shared/text/address.ts';
import type { CompanyActor } from '../core/actor.ts';
import { lock } from '../core/db/transaction.ts';
import { toJson } from '../core/db/values.ts';
import { claimPhotos, copyPhotos, type PhotoOwner } from '../core/files/photos.ts';
import { conflict, invalid, invalidFields } from '../core/http/errors.ts';
import type { Author } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { createCustomer, customerFields, readCustomer } from '../customers/customers.ts';
import { jobIdOfOrder } from '../orders/assembly-of.ts';
import { findOrder } from '../orders/read-orders.ts';
import { ownerOf } from './files.ts';
import { isPartner } from './people.ts';
import { changeJob, findJob, type Job } from './stored-job.ts';
import type { AssemblyOrderTable } from './tables.ts';
import { tellAdviser, tellPartner } from './tell.ts';
import { news, texts } from './texts.ts';

async function insertJob(
  tx: Services,
  author: Author,
  values: Omit<Insertable<AssemblyOrderTable>, 'created_at'>,
  takeImages: (owner: PhotoOwner) => Promise<string[]>,
): Promise<Job> {
  const { id } = await tx.db
    .insertInto('assembly_orders')
    .values({ ...values, created_at: timestamp(tx) })
    .returning('id')
    .executeTakeFirstOrThrow();
  const job = await findJob(tx, null, id);
  const images = toJson(await takeImages(ownerOf(job, 'images')));
  return changeJob(tx, author, job, { action: 'created', images, details: { user_id: job.user_id } });
}

/** Part of Akkoord. A partner who has left since the quote was sent does not stop it: the adviser picks another. */
export async function assembleQuote(
  tx: Services,
  author: Author,
  quote: Quote,
  { order_id, quiet }: { order_id: number; quiet?: boolean },
): Promise<void> {
  if (quote.self_assembly) return;
  const { company_id, assembly } = quote;
  const values = {
    company_id,
    order_id,
    quote_id: quote.id,
    // A copy: a new phone number must not change what was signed.
    customer_id: (await createCustomer(tx, company_id, quote.customer)).id,
    adviser_id: quote.user_id,
    user_id: (await isPartner(tx, company_id, assembly.user_id)) ? assembly.user_id : null,
    title: assembly.title,
    price_cents: assembly.price_cents,
    content: assembly.content,
    intake: toJson(quote.question_answers),
    desired_installation_date: assembly.desired_installation_date,
    desired_installation_comment: assembly.desired_installation_comment,
  };
  const job = await insertJob(tx, author, values, (owner) => copyPhotos(tx, assembly.images, owner));
  if (quiet) return;
  if (job.user_id) await tellPartner(tx, author, job, news.assigned);
  else await tellAdviser(tx, null, job, news.noPartner);
}

/** A fitter must be able to find the customer, and to make an appointment. */
export function requireReachable(customer: CustomerFields): void {
  const errors: Record<string, string[]> = {};
  if (!customerName(customer)) errors['customer.last_name'] = [texts.nameNeeded];
  if (!readPostcode(customer.postcode, customer.country as CountryCode)) errors['customer.postcode'] = [POSTCODE_ERROR];
  for (const name of ['phone_number', 'street_name', 'house_number', 'postcode', 'place'] as const)
    if (!customer[name]) errors[`customer.${name}`] = [REQUIRED];
  if (Object.keys(errors).length > 0) throw invalidFields(errors);
}

/** For an order from the cart, or one whose customer meant to fit it alone. Call it in a transaction. */
export async function assembleOrder(
  tx: Services,
  actor: CompanyActor,
  { id: order_id, assembly: { images = [], ...briefing }, customer }: InputOf<typeof api.createAssemblyOrder>,
  { quiet = false } = {},
): Promise<{ id: number }> {
  const company_id = actor.company.id;
  await lock(tx, `order ${order_id}`);
  const order = await findOrder(tx, company_id, order_id);
  if (holdOf(order.status) === 'cancelled') throw conflict(texts.holds.cancelled);
  if (order.status === AWAITING_PRICE) throw conflict(texts.awaitsPrice);
  if (await jobIdOfOrder(tx, order_id)) throw conflict(texts.exists);
  if (!(await isPartner(tx, company_id, briefing.user_id))) throw invalid('assembly.user_id', texts.choosePartner);
  const created = await createCustomer(tx, company_id, customer);
  requireReachable(created);
  const values = { ...briefing, company_id, order_id, customer_id: created.id, adviser_id: actor.id };
  const job = await insertJob(tx, actor, values, (owner) => claimPhotos(tx, actor, owner, images));
  if (!quiet) await tellPartner(tx, actor, job, news.assigned);
  return { id: job.id };
}

/** The customer comes from the order's quote or lead, so that nobody types it twice. */
export async function assemblyOfOrder(
  services: Services,
  companyId: number,
  id: number,
): Promise<OutputOf<typeof api.getOrderAssembly>> {
  const { db } = services;
  const { number, lead_id, customer_name } = await findOrder(services, companyId, id);
  const source =
    (await db
      .selectFrom('closings')
      .innerJoin('quotes', 'quotes.id', 'closings.quote_id')
      .select('customer_id')
      .where('closings.order_id', '=', id)
      .executeTakeFirst()) ??
    (await db.selectFrom('leads').select('customer_id').where('id', '=', lead_id).executeTakeFirst());
  const customer = source
    ? customerFields(await readCustomer(services, companyId, source.customer_id))
    : { ...NO_CUSTOMER, last_name: customer_name.slice(0, 100) };
  return { assembly_id: await jobIdOfOrder(services, id), number, customer };
}
