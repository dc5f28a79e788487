import { customerName } from '../../../shared/api/customers/customers.ts';
import { asTaken, totalsAfter } from '../../../shared/payments/reductions.ts';
import { paymentTexts } from '../../../shared/payments/status.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import type { Totals } from '../../../shared/pricing/totals.ts';
import { isMixed, vatLabel } from '../../../shared/pricing/vat.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { dayOf, formatDate } from '../../../shared/text/dates.ts';
import type { Downloadable } from '../core/http/download.ts';
import { conflict } from '../core/http/errors.ts';
import { addressBlock, factsBlock, letterhead, paragraph, sideBySide, textTable } from '../core/pdf/blocks.ts';
import { renderPdfFile, storedImage } from '../core/pdf/files.ts';
import { totalsBlock } from '../core/pdf/lines.ts';
import type { Services } from '../core/services.ts';
import { payBlocks } from '../quotes/amount-due.ts';
import { letterOf } from '../quotes/letter.ts';
import { mailCustomer } from '../quotes/mail-customer.ts';
import { readQuote } from '../quotes/read-quote.ts';
import type { QuoteKey } from '../quotes/stored-quote.ts';
import { letterTexts } from '../quotes/texts.ts';
import { asItStands, type Linked, saleOf } from './customer-quote.ts';
import { amountRows } from './mails.ts';
import { texts as closingTexts, customerTexts, statementTexts as texts } from './texts.ts';

/** The signed confirmation never changes. This leads from its total to the price that the customer's page shows. */
interface Statement extends Omit<Linked, 'sale'> {
  rows: [label: string, cents: number][];
  totals: Totals;
  cancelled: boolean;
}

async function readStatement(services: Services, key: QuoteKey): Promise<Statement> {
  const quote = await readQuote(services, key);
  const [letter, sale] = [await letterOf(services, quote), await saleOf(services, quote)];
  if (!sale) throw conflict(closingTexts.notAccepted);
  const sold = asItStands({ quote, letter, sale }).totals;
  const measured = sold.total_cents - quote.total_cents;
  const rows: Statement['rows'] = [[customerTexts.signedTotal, quote.total_cents]];
  if (measured) rows.push([customerTexts.difference, measured]);
  for (const { day, reason, vat_percent, amount_cents } of asTaken(sold.total_cents, sale.reductions)) {
    const rate = vat_percent !== null && isMixed(sold) ? ` (${vatLabel(vat_percent)})` : '';
    rows.push([texts.reduction(paymentTexts.reduction, day, reason) + rate, 0 - amount_cents]);
  }
  // The quote's own discount is within the signed total.
  const totals = { ...totalsAfter(sold, sale.reductions), discount_cents: 0 };
  return { quote, letter, rows, totals, cancelled: sale.order.status === 'Geannuleerd' };
}

export async function statementPdf(services: Services, key: QuoteKey): Promise<Downloadable> {
  const { quote, letter, rows, totals, cancelled } = await readStatement(services, key);
  const { customer } = quote;
  const [number, name] = [quoteNumber(quote), customerName(customer)];
  const logo = await storedImage(services, letter.logo_path);
  return renderPdfFile({
    title: `${texts.title} ${number}`,
    author: letter.seller.name,
    content: [
      letterhead({ ...letter.seller, logo }, texts.title),
      sideBySide(
        addressBlock(letterTexts.to, [
          name,
          customer.company !== name ? customer.company : '',
          ...addressLines(customer),
        ]),
        factsBlock([
          [letterTexts.number, number],
          [texts.signedOn, quote.decided_at && formatDate(quote.decided_at)],
          [letterTexts.date, formatDate(dayOf(services.now()))],
        ]),
      ),
      paragraph(cancelled ? texts.cancelled : null),
      textTable(
        [
          { title: texts.description, weight: 4 },
          { title: texts.amount, align: 'right' },
        ],
        rows.map(([label, cents]) => [label, formatEuro(cents)]),
      ),
      totalsBlock(totals),
      paragraph(texts.smallPrint, { small: true }),
    ],
  });
}

/** A signed price never changes without a word to the customer, unless their address has been erased. */
export async function mailStatement(tx: Services, key: QuoteKey, news: string): Promise<void> {
  const { quote, letter, rows, totals } = await readStatement(tx, key);
  if (!quote.customer.email) return;
  const number = quoteNumber(quote);
  await mailCustomer(tx, quote, letter, {
    subject: texts.subject(number),
    blocks: [
      news,
      { rows: amountRows([...rows, [letterTexts.total, totals.total_cents]]) },
      ...(await payBlocks(tx, quote.id, quote.customer.email)),
    ],
    attachments: [{ name: `${texts.title} ${number}.pdf`, statement_id: quote.id }],
  });
}
