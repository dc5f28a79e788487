import { type Charge, type ConsumerCharge, consumerCharges } from '../../../shared/api/charge.ts';
import type { CustomerChanges } from '../../../shared/api/customers/customers.ts';
import type { LeadReceipt } from '../../../shared/api/leads/checkout.ts';
import type { LeadSource } from '../../../shared/api/leads/leads.ts';
import type { Line } from '../../../shared/api/line.ts';
import { billTotals } from '../../../shared/pricing/bill.ts';
import { nextNumber } from '../core/db/counters.ts';
import { searchText } from '../core/db/list.ts';
import { type Bit, bit, type Json, toJson } from '../core/db/values.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { createCustomer } from '../customers/customers.ts';
import { addLeadLines } from './lead-lines.ts';
import type { LeadTable } from './tables.ts';

export interface NewLead {
  company_id: number;
  source: LeadSource;
  customer: CustomerChanges;
  /** Accepted and priced; they are frozen as they are. */
  lines?: Line[];
  charges?: Charge[];
  comment?: string;
  origin?: string;
  consented?: boolean;
  pricesShown?: boolean;
  ticket?: string;
  fingerprint?: string;
}

function productNames(lines: Line[]): string {
  const counts = new Map<string, number>();
  for (const { title, quantity } of lines) counts.set(title, (counts.get(title) ?? 0) + quantity);
  return [...counts].map(([title, count]) => (count > 1 ? `${count} × ${title}` : title)).join(', ');
}

type BillColumns = Pick<LeadTable, 'total_cents' | 'products' | 'search'> & {
  on_request: Bit;
  charges: Json<ConsumerCharge[]>;
};

/** What follows from a lead's lines and charges. */
export function billColumns(number: number, lines: Line[], all: Charge[]): BillColumns {
  const products = productNames(lines);
  const charges = consumerCharges(all);
  const { total_cents, on_request } = billTotals({ lines, charges }, 'consumer_cents');
  return {
    total_cents,
    on_request: bit(!!on_request),
    charges: toJson(charges),
    products,
    search: searchText(`#${number}`, products),
  };
}

/** The one way a lead comes to be. */
export async function createLead(tx: Services, author: Author, lead: NewLead): Promise<LeadReceipt> {
  const { customer, lines = [], charges = [], comment = '', consented, pricesShown = true, ...columns } = lead;
  const { company_id, source } = lead;
  const number = await nextNumber(tx, `lead ${company_id}`);
  const bill = billColumns(number, lines, charges);
  const { id } = await tx.db
    .insertInto('leads')
    .values({
      ...columns,
      ...bill,
      customer_id: (await createCustomer(tx, company_id, customer)).id,
      user_id: author?.id,
      number,
      status: 'Niet opgepakt',
      comment,
      consent_at: consented ? timestamp(tx) : null,
      prices_shown: bit(pricesShown),
      created_at: timestamp(tx),
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  await addLeadLines(tx, id, lines);
  await record(tx, author, {
    action: 'lead.created',
    subject_id: id,
    company_id,
    details: { number, source, total_cents: bill.total_cents, on_request: bill.on_request ? true : undefined },
  });
  return { id, number };
}
