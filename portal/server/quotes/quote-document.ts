import { consumerCharges } from '../../../shared/api/charge.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { tooEarlyFor } from '../../../shared/orders/lead-time.ts';
import { totalOn } from '../../../shared/pricing/bill.ts';
import { priceText } from '../../../shared/pricing/on-request.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { depositOf } from '../../../shared/quotes/payment-terms.ts';
import { extrasOf } from '../../../shared/quotes/totals.ts';
import { isMadeToMeasure, rightNotice, WITHDRAWAL } from '../../../shared/quotes/withdrawal.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import {
  addressBlock,
  callout,
  factsBlock,
  letterhead,
  paragraph,
  photos,
  type Signer,
  section,
  sideBySide,
  signatures,
} from '../core/pdf/blocks.ts';
import type { Content, PdfDefinition } from '../core/pdf/definition.ts';
import type { PdfImage } from '../core/pdf/image.ts';
import { chargeRows, linesTable, totalsBlock } from '../core/pdf/lines.ts';
import { PAGE_WIDTH } from '../core/pdf/theme.ts';
import type { Letter } from './letter.ts';
import { deliveryTerm, depositRows, paymentFact, printedLines } from './printed-terms.ts';
import { letterTexts as texts } from './texts.ts';
import { withdrawalPages } from './withdrawal-pages.ts';

/** Terms of up to this many characters stand above the signatures; longer ones follow them, as an appendix. */
const SHORT_TERMS = 1500;

export interface DocumentOptions {
  /** 'Offerte' unless given. */
  title?: string;
  watermark?: string;
  /** Without them there is room to sign on paper. */
  signers?: Signer[];
  /** As signed, where that is not the quote's own. */
  deposit_cents?: number;
  /** Small print under the signatures, such as the evidence of signing. */
  evidence?: string;
}

export interface Pictures {
  logo: PdfImage | null;
  photos: PdfImage[];
  impressions?: Content;
}

/** The terms as they are signed for. Later, the sizes become final, and the deposit follows a lower total. */
export function deliveryFacts(
  quote: Quote,
  letter: Letter,
  deposit: number,
  provisional = quote.measuring_pending,
  now = { total: quote.total_cents, deposit },
): [label: string, value: string | null][] {
  const { assembly, self_assembly } = quote;
  const { desired_installation_date: day, desired_installation_comment: note } = assembly;
  const wish = [day ? texts.fromDate(day) : texts.asap, note].filter(Boolean).join('. ');
  return [
    [texts.deliveryTime, deliveryTerm(quote, letter, deposit)],
    [texts.assembly, self_assembly ? texts.selfAssembly : assembly.user_id ? texts.assembled : null],
    [texts.desiredDate, [wish, tooEarlyFor(day, printedLines(quote), letter.date)].filter(Boolean).join('\n')],
    [texts.sizes, provisional ? texts.measuringPending : null],
    paymentFact(now.total, deposit && now.deposit),
  ];
}

/** What the customer agrees to stands on the page where they sign. */
function agreement(quote: Quote, letter: Letter, { signers, evidence }: DocumentOptions): Content {
  const blank: Signer[] = [
    { role: texts.customer, name: customerName(quote.customer), note: texts.dateLine },
    { role: texts.seller(letter.seller.name), name: letter.adviser.name },
  ];
  return section(texts.agreement, {
    stack: [
      paragraph(texts.agreementText(letter.terms !== '')),
      callout(isMadeToMeasure(quote) ? WITHDRAWAL : null, texts.withdrawalTitle),
      callout(rightNotice(quote), texts.rightTitle),
      signatures(signers ?? blank),
      paragraph(evidence, { small: true }),
    ],
  });
}

/** A quote as its customer gets it: no purchase price, partner, instruction or intake answer is in it. */
export function quoteDocument(
  quote: Quote,
  letter: Letter,
  pictures: Pictures,
  options: DocumentOptions = {},
): PdfDefinition {
  const { title = texts.quote, watermark, deposit_cents = depositOf(quote) } = options;
  const { customer, totals } = quote;
  const { seller, adviser } = letter;
  const number = quoteNumber(quote);
  const name = customerName(customer);
  const extras = extrasOf(quote).map((extra) => ({
    title: extra.title,
    note: extra.vatIncluded || extra.cents === 0 ? undefined : texts.withoutVat(extra.cents),
    cents: extra.including_cents,
    percent: extra.percent,
  }));
  const terms = letter.terms.split(/\n\s*\n/).map((text) => paragraph(text, { small: true }));
  const ending = [section(texts.terms, terms.flat()), agreement(quote, letter, options)];
  const recipient = [name, customer.company !== name ? customer.company : '', ...addressLines(customer)];
  return {
    title: `${title} ${number}`,
    author: seller.name,
    footer: `${seller.name} · ${title} ${number}`,
    watermark,
    content: [
      letterhead({ ...seller, logo: pictures.logo }, title, texts.subtitle),
      sideBySide(
        addressBlock(texts.to, [...recipient, customer.phone_number, customer.email]),
        factsBlock([
          [texts.number, number],
          [texts.date, formatDate(letter.date)],
          [texts.validUntil, options.signers ? null : formatDate(letter.valid_until)],
          [texts.adviser, [adviser.name, adviser.phone].filter(Boolean).join('\n')],
          [texts.total, priceText(totalOn(totals, 'consumer_cents'))],
        ]),
      ),
      letter.intro && !options.signers
        ? { marginBottom: 12, stack: [paragraph(texts.greeting(name)), paragraph(letter.intro)] }
        : [],
      linesTable(printedLines(quote), 'consumer', [
        ...chargeRows(consumerCharges(quote.charges), 'consumer_cents'),
        ...extras,
      ]),
      totalsBlock(totals, depositRows(quote.total_cents, deposit_cents)),
      section(texts.comment, quote.comment),
      section(texts.delivery, factsBlock(deliveryFacts(quote, letter, deposit_cents), PAGE_WIDTH)),
      pictures.impressions ?? [],
      section(
        texts.photos,
        photos(
          pictures.photos.map((image) => ({ image })),
          3,
        ),
      ),
      letter.terms.length > SHORT_TERMS ? ending.toReversed() : ending,
      withdrawalPages(quote, letter),
    ],
  };
}
