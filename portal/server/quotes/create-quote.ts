import { newId } from '../../../shared/api/client.ts';
import type { CustomerChanges } from '../../../shared/api/customers/customers.ts';
import type { Line } from '../../../shared/api/line.ts';
import { NO_TERMS } from '../../../shared/quotes/payment-terms.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import type { Actor, CompanyActor } from '../core/actor.ts';
import { nextNumber } from '../core/db/counters.ts';
import { fromJson, toJson } from '../core/db/values.ts';
import { forbidden, found } from '../core/http/errors.ts';
import { record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { termsOf } from '../core/terms.ts';
import { createCustomer, readCustomer } from '../customers/customers.ts';
import { leadLines } from '../leads/lead-lines.ts';
import { linkingLead } from '../leads/set-status.ts';
import { withOwnPhotos } from './quote-photos.ts';
import { readQuote } from './read-quote.ts';
import { readQuoteSettings } from './settings.ts';
import { listColumns, loadQuote, saveLines, storeTotal } from './stored-quote.ts';
import type { QuoteContent } from './tables.ts';

const BLANK: QuoteContent = {
  added_prices: [],
  discount: null,
  self_assembly: false,
  assembly: {
    title: '',
    price_cents: 0,
    vat_included: false,
    content: '',
    images: [],
    user_id: null,
    desired_installation_date: null,
    desired_installation_comment: '',
  },
  measuring_pending: false,
  ...NO_TERMS,
  question_answers: [],
  comment: '',
};

async function blankContent(tx: Services, companyId: number): Promise<QuoteContent> {
  return { ...BLANK, deposit_percent: (await readQuoteSettings(tx, companyId)).deposit_percent };
}

export interface NewQuote {
  /** Priced; each gets a new id. */
  lines?: Line[];
  customer?: CustomerChanges;
  content?: QuoteContent;
  /** In place of those in `content`. Their photos are copied. */
  impressions?: QuoteContent['impressions'];
  lead_id?: number | null;
  source?: 'lead' | 'copy' | 'cart';
}

/** The one way a quote comes to be. Call it in a transaction. */
export async function createQuote(
  tx: Services,
  adviser: Pick<Actor, 'id' | 'impersonatorId'> & { company: { id: number } },
  { lines: given = [], lead_id = null, source, ...rest }: NewQuote = {},
): Promise<{ id: number }> {
  const company_id = adviser.company.id;
  const content = rest.content ?? (await blankContent(tx, company_id));
  const year = dayOf(tx.now()).slice(0, 4);
  const number = `${year}-${String(await nextNumber(tx, `quote ${company_id} ${year}`)).padStart(4, '0')}`;
  const customer = await createCustomer(tx, company_id, rest.customer ?? {});
  const lines = given.map((line) => ({ ...line, id: newId() }));
  const ids = new Map(lines.map(({ id }, at) => [given[at]?.id, id]));
  const { consumer_vat_percent } = await termsOf(tx, company_id);
  const { id } = await tx.db
    .insertInto('quotes')
    .values({
      ...listColumns(number, { content, customer, lines, charges: [], consumer_vat_percent }),
      company_id,
      user_id: adviser.id,
      customer_id: customer.id,
      lead_id,
      number,
      status: 'Concept',
      created_at: timestamp(tx),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const { impressions = content.impressions } = rest;
  const own = await withOwnPhotos(tx, { ...content, impressions }, { owner_id: id, company_id }, ids);
  await tx.db
    .insertInto('quote_contents')
    .values({ quote_id: id, consumer_vat_percent, content: toJson(own) })
    .execute();
  await saveLines(tx, { id, company_id }, lines);
  await storeTotal(tx, await readQuote(tx, { companyId: company_id, id }));
  await record(tx, adviser, { action: 'quote.created', subject_id: id, company_id, details: { number, source } });
  return { id };
}

/** Its lines keep the prices that the customer saw, so the concept says where today's differ. */
export async function quoteFromLead(tx: Services, actor: CompanyActor, leadId: number): Promise<{ id: number }> {
  const companyId = actor.company.id;
  if (!actor.company.leads_enabled) throw forbidden();
  await linkingLead(tx, actor, { companyId, id: leadId }, 'quote', true);
  const lead = found(
    await tx.db.selectFrom('leads').select(['customer_id', 'impression']).where('id', '=', leadId).executeTakeFirst(),
  );
  const customer = await readCustomer(tx, companyId, lead.customer_id);
  const impressions = lead.impression ? [fromJson(lead.impression)] : [];
  return createQuote(tx, actor, {
    lines: await leadLines(tx, leadId),
    customer,
    impressions,
    lead_id: leadId,
    source: 'lead',
  });
}

export async function copyQuote(tx: Services, actor: CompanyActor, id: number): Promise<{ id: number }> {
  const { row, lines, customer, content } = await loadQuote(tx, { companyId: actor.company.id, id });
  const { assembly } = content;
  if (assembly.desired_installation_date && assembly.desired_installation_date < dayOf(tx.now()))
    Object.assign(assembly, { desired_installation_date: null, desired_installation_comment: '' });
  return createQuote(tx, actor, { lines, customer, content, lead_id: row.lead_id, source: 'copy' });
}
