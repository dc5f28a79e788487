import { consumerCharges } from '../../../../shared/api/charge.ts';
import type { Customer } from '../../../../shared/api/customers/customers.ts';
import type { Line } from '../../../../shared/api/line.ts';
import { RECORD_KINDS } from '../../../../shared/api/office/privacy.ts';
import type { IntakeAnswer } from '../../../../shared/api/quotes/quote.ts';
import { ASSEMBLY_STATUS_NAMES } from '../../../../shared/assembly/status.ts';
import { deliveryText } from '../../../../shared/orders/texts.ts';
import { METHODS } from '../../../../shared/payments/status.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { priceText } from '../../../../shared/pricing/on-request.ts';
import { addressLines } from '../../../../shared/text/address.ts';
import { formatDate, formatDateTime } from '../../../../shared/text/dates.ts';
import { fullName } from '../../../../shared/text/names.ts';
import type { FileTable } from '../../core/db/schema.ts';
import { fromJson } from '../../core/db/values.ts';
import type { Fact } from '../../core/pdf/blocks.ts';
import type { Services } from '../../core/services.ts';
import { toOrderRow } from '../../orders/read-orders.ts';
import type { Dossier, JobPart, LeadPart, OrderPart, QuotePart } from './dossier.ts';
import { labels } from './texts.ts';

/** One record as the consumer gets it. Purchase prices are the dealer's business, and never in it. */
export interface Chapter {
  title: string;
  created_at: string;
  facts: Fact[];
  files: FileTable[];
}

const joined = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join(' · ');

function person(customer: Customer): Fact[] {
  return [
    [labels.name, fullName(customer)],
    [labels.company, customer.company],
    [labels.email, customer.email],
    [labels.phone, customer.phone_number],
    [labels.address, addressLines(customer).join(', ')],
  ];
}

function product({ quantity, title, reference, remark, summary }: Line): Fact {
  const choices = summary.map((choice) => `${choice.title}: ${choice.value}`);
  return [labels.product, joined(`${quantity} × ${title}`, reference, remark, ...choices)];
}

type Briefing = Pick<JobPart, 'title' | 'content' | 'desired_installation_date' | 'desired_installation_comment'>;

function briefing({ desired_installation_date: day, ...assembly }: Briefing, intake: IntakeAnswer[]): Fact[] {
  return [
    [labels.assembly, assembly.title],
    [labels.instruction, assembly.content],
    [labels.wish, joined(day && formatDate(day), assembly.desired_installation_comment)],
    ...intake.map(({ question, answer }): Fact => [question, answer]),
  ];
}

function leadChapter(lead: LeadPart): Chapter {
  const facts: Fact[] = [
    [labels.status, lead.status],
    ...person(lead.customer),
    [labels.origin, lead.origin],
    [labels.consent, lead.consent_at && formatDateTime(lead.consent_at)],
    [labels.comment, lead.comment],
    [labels.note, lead.note],
    ...lead.lines.map(product),
    ...fromJson(lead.charges).map(({ label }): Fact => [labels.charge, label]),
  ];
  return { title: `${RECORD_KINDS.lead} ${lead.number}`, created_at: lead.created_at, facts, files: lead.files };
}

function quoteChapter({
  row,
  content,
  customer,
  lines,
  charges,
  closing,
  payments,
  reductions,
  files,
}: QuotePart): Chapter {
  const evidence = closing && fromJson(closing.evidence);
  const facts: Fact[] = [
    [labels.status, row.status],
    ...person(customer),
    [labels.comment, content.comment],
    [labels.note, row.follow_up_note],
    [labels.rejection, row.rejection_reason],
    ...briefing(content.assembly, content.question_answers),
    ...lines.map(product),
    ...[...consumerCharges(charges), ...content.added_prices].map(({ label }): Fact => [labels.charge, label]),
    [labels.total, priceText(row.on_request ? null : (closing?.total_cents ?? row.total_cents))],
    [labels.signed, evidence && joined(formatDateTime(evidence.signed_at), evidence.customer_name)],
    [labels.device, evidence && joined(evidence.device, evidence.ip_address)],
    ...reductions.map(
      ({ created_at, amount_cents, reason, withdrawn_at }): Fact => [
        withdrawn_at ? labels.withdrawnReduction : labels.reduction,
        joined(formatDate(created_at), formatEuro(amount_cents), reason),
      ],
    ),
    ...payments.map(
      ({ created_at, method, paid_cents, note }): Fact => [
        labels.payment,
        joined(formatDate(created_at), METHODS[method], formatEuro(paid_cents), note),
      ],
    ),
  ];
  return { title: `${RECORD_KINDS.quote} ${row.number}`, created_at: row.created_at, facts, files };
}

function orderChapter(order: OrderPart): Chapter {
  const facts: Fact[] = [
    [labels.status, order.status],
    [labels.name, order.customer_name],
    [labels.delivery, deliveryText(toOrderRow(order))],
    [labels.comment, order.comment],
    ...order.lines.map(product),
  ];
  return { title: `${RECORD_KINDS.order} ${order.number}`, created_at: order.created_at, facts, files: [] };
}

async function jobChapter({ db }: Services, job: JobPart): Promise<Chapter> {
  const comments = await db.selectFrom('assembly_comments').selectAll().where('assembly_id', '=', job.id).execute();
  const handovers = await db.selectFrom('assembly_handovers').selectAll().where('assembly_id', '=', job.id).execute();
  const facts: Fact[] = [
    [labels.status, ASSEMBLY_STATUS_NAMES[job.status]],
    ...person(job.customer),
    ...briefing(job, fromJson(job.intake)),
    [labels.planned, job.planned_date && formatDate(job.planned_date)],
    ...comments.map(({ created_at, text }): Fact => [labels.comment, joined(formatDate(created_at), text)]),
    ...handovers.map((done): Fact => [labels.handover, joined(formatDate(done.created_at), done.name, done.remark)]),
  ];
  return { title: `${labels.assembly} ${job.order.number}`, created_at: job.created_at, facts, files: job.files };
}

export async function chaptersOf(services: Services, { leads, quotes, orders, jobs }: Dossier): Promise<Chapter[]> {
  const chapters = [...leads.map(leadChapter), ...quotes.map(quoteChapter), ...orders.map(orderChapter)];
  for (const job of jobs) chapters.push(await jobChapter(services, job));
  return chapters;
}
