import { consumerCharges } from '../../../shared/api/charge.ts';
import type { CustomerQuote, Seller } from '../../../shared/api/closing/customer-quote.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { forConsumer } from '../../../shared/api/line.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { AWAITING_MEASURES, RUNNING } from '../../../shared/orders/status.ts';
import { asTaken, totalsAfter } from '../../../shared/payments/reductions.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { depositOf } from '../../../shared/quotes/payment-terms.ts';
import { extrasOf, quoteTotals } from '../../../shared/quotes/totals.ts';
import { isMadeToMeasure, WITHDRAWAL } from '../../../shared/quotes/withdrawal.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { HttpError, notFound } from '../core/http/errors.ts';
import { sameSecret } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import { orderBill } from '../orders/read-orders.ts';
import { type AmountDue, isBeingPaid, readAmountDue } from '../quotes/amount-due.ts';
import { type Letter, letterOf } from '../quotes/letter.ts';
import { linkToken } from '../quotes/link.ts';
import { printedLines } from '../quotes/printed-terms.ts';
import { deliveryFacts } from '../quotes/quote-document.ts';
import { readQuote } from '../quotes/read-quote.ts';
import { type Reduction, reductionsOn } from '../quotes/reductions.ts';
import { letterTexts } from '../quotes/texts.ts';
import { rightOf } from '../quotes/withdrawal-pages.ts';
import { loadSale, type Sale, signedLine } from './measuring/read-measuring.ts';
import { loadClosing } from './read-closing.ts';
import { customerTexts as texts } from './texts.ts';

interface SignedSale extends Sale {
  deposit_cents: number | null;
  total_cents: number;
  terms?: AmountDue['terms'];
  reductions: Reduction[];
  lapsed: CustomerQuote['lapsed'];
}

export interface Linked {
  quote: Quote;
  letter: Letter;
  /** Once it is signed. */
  sale: SignedSale | null;
}

function sellerOf({ seller, adviser, logo_path }: Letter): Seller {
  return { name: seller.name, phone: adviser.phone || seller.phone, email: adviser.email || seller.email, logo_path };
}

/** What became of a quote since the revision that a link is for. */
function sequelOf({ status, expired, undelivered }: Quote): string {
  if (status === 'Verstuurd' && (expired || undelivered)) return texts.revised.unsent;
  return texts.revised[status];
}

async function lapsedOf(services: Services, { order, lines }: Sale): Promise<CustomerQuote['lapsed']> {
  if (order.revision === 0) return [];
  const made = new Map((await orderBill(services, order.id)).lines.map(({ id, quantity }) => [id, quantity]));
  return lines
    .map(({ id, quantity }) => ({ line_id: id, quantity: quantity - (made.get(id) ?? 0) }))
    .filter(({ quantity }) => quantity > 0);
}

export async function saleOf(services: Services, { id, status, company_id }: Quote): Promise<Linked['sale']> {
  if (status !== 'Akkoord') return null;
  const { order_id, deposit_cents, total_cents } = await loadClosing(services, { companyId: company_id, id });
  const reductions = await reductionsOn(services, id);
  const sale = await loadSale(services, company_id, order_id);
  const terms = (await readAmountDue(services, id))?.terms;
  return { ...sale, deposit_cents, total_cents, terms, reductions, lapsed: await lapsedOf(services, sale) };
}

/** 404 for a link that we never made; 410, with whom to turn to, for one that has died. */
export async function openLink(services: Services, token: string): Promise<Linked> {
  const [id = 0, revision = 0] = /^(\d{1,9})-(\d{1,9})-/.exec(token)?.slice(1).map(Number) ?? [];
  const row = await services.db
    .selectFrom('quotes')
    .innerJoin('companies', 'companies.id', 'quotes.company_id')
    .select(['quotes.created_at', 'companies.active', 'companies.quotes_enabled'])
    .where('quotes.id', '=', id)
    .executeTakeFirst();
  if (!row || !sameSecret(token, linkToken(services, { ...row, id, revision }))) throw notFound(texts.unknownLink);

  const quote = await readQuote(services, { companyId: null, id });
  const letter = await letterOf(services, quote);
  const gone = (message: string): HttpError => new HttpError(410, message, { seller: sellerOf(letter) });
  if (!row.active || !row.quotes_enabled) throw gone(texts.closed);
  if (quote.revision !== revision || !quote.valid_until) throw gone(sequelOf(quote));
  const sale = await saleOf(services, quote);
  const running = sale !== null && RUNNING.includes(sale.order.status);
  if (quote.valid_until < dayOf(services.now()) && !running && !(await isBeingPaid(services, id)))
    throw gone(quote.expired ? texts.expired : texts.closed);
  return { quote, letter, sale };
}

function stageOf({ order: { status }, quote }: Sale): NonNullable<CustomerQuote['order']>['stage'] {
  if (status === AWAITING_MEASURES) return 'measuring';
  return status === 'Geannuleerd' ? 'cancelled' : quote.measuring_pending ? 'measured' : 'ordered';
}

/** As signed, until the final sizes are released. */
export function asItStands({ quote, sale }: Linked): Quote {
  if (!sale || sale.order.status === AWAITING_MEASURES) return quote;
  if (sale.order.status === 'Geannuleerd' && sale.total_cents === quote.total_cents)
    return { ...quote, measuring_pending: false };
  // The delivery term stays the one that was signed for, whatever the factory needs for the new sizes.
  const order_items = sale.lines.map((line) => ({ ...line, lead_days: signedLine(sale, line).lead_days }));
  const now = { ...quote, order_items, charges: sale.charges, measuring_pending: false };
  return { ...now, totals: quoteTotals(now) };
}

export function presentToCustomer(linked: Linked): CustomerQuote {
  const { letter, sale } = linked;
  const quote = asItStands(linked);
  const { seller } = letter;
  const reductions = asTaken(quote.totals.total_cents, sale?.reductions ?? []);
  // The page repeats the quote's terms, with the deposit as it is asked now.
  const deposit = sale && quote.deposit_percent ? (sale.deposit_cents ?? 0) : depositOf(quote);
  const facts = deliveryFacts(linked.quote, letter, deposit, quote.measuring_pending, sale?.terms);
  return {
    status: quote.status as CustomerQuote['status'],
    number: quoteNumber(quote),
    date: letter.date,
    valid_until: letter.valid_until,
    decided_at: quote.decided_at,
    seller: sellerOf(letter),
    seller_details: [...seller.address, seller.kvk && `KvK ${seller.kvk}`, seller.btw && `BTW ${seller.btw}`].filter(
      Boolean,
    ),
    adviser_name: letter.adviser.name,
    customer_name: customerName(quote.customer),
    address: addressLines(quote.customer),
    intro: letter.intro,
    lines: printedLines(quote).map(forConsumer),
    lapsed: sale?.lapsed ?? [],
    charges: consumerCharges(quote.charges),
    extras: extrasOf(quote).map(({ title, including_cents, percent }) => ({
      label: title,
      cents: including_cents,
      consumer_vat_percent: percent,
    })),
    reductions: reductions.map(({ reason, amount_cents, vat_percent }) => ({
      reason,
      cents: amount_cents,
      consumer_vat_percent: vat_percent ?? undefined,
    })),
    totals: totalsAfter(quote.totals, reductions),
    comment: quote.comment,
    delivery: facts.flatMap(([label, value]) => (value ? { label, value } : [])),
    measuring_pending: quote.measuring_pending,
    order: sale && { stage: stageOf(sale), signed_cents: linked.quote.total_cents },
    agreement: letterTexts.agreementText(letter.terms !== ''),
    withdrawal: isMadeToMeasure(quote) ? WITHDRAWAL : null,
    withdrawal_right: rightOf(linked.quote, letter),
    terms: letter.terms,
  };
}
