import { customerName, NO_CUSTOMER } from '../../../api/customers/customers.ts';
import { NO_LEAD } from '../../../api/leads/leads.ts';
import { getProduct } from '../../../api/lines/products.ts';
import { getQuoteDefaults } from '../../../api/offline/device.ts';
import type { Quote } from '../../../api/quotes/quote.ts';
import { getQuote } from '../../../api/quotes/quotes.ts';
import { localId } from '../../../offline/local-ids.ts';
import { PRICE_FOLLOWS } from '../../../offline/marks.ts';
import { toEuros, VAT_PERCENT } from '../../../pricing/money.ts';
import { totalise } from '../../../pricing/totals.ts';
import { quoteTotals } from '../../../quotes/totals.ts';
import { fullName } from '../../../text/names.ts';
import { texts } from '../texts.ts';
import { type Change, pathOf, type View } from '../types.ts';

export const quoteRecord = ({ id }: { id: number }): string => pathOf(getQuote, { id });

/** Only a concept changes on the device: a sent quote is in the customer's hands. */
export const isConcept = (quote: Quote | undefined): boolean => quote?.status === 'Concept';

/** With a `base`, a version refuses nothing but what would undo a sending since. No page's `editor` outlasts the wait. */
export function waitingOn<I extends { version?: number; editor?: string }>(input: I, quote: Quote): I {
  return { ...input, version: input.version ?? quote.version, editor: undefined };
}

export function despiteSending<I extends { version?: number }>(input: I, quote: Quote): I | undefined {
  return quote.status === 'Verstuurd' ? { ...input, version: undefined } : undefined;
}

/** With the fields that follow from the rest. */
export function completed(quote: Quote, view: View): Quote {
  const totals = quoteTotals(quote);
  const slugs = [...new Set(quote.order_items.map(({ product }) => product))];
  return {
    ...quote,
    customer_name: customerName(quote.customer),
    asks_mounting: slugs.filter((slug) => view.get(getProduct, { slug })?.asks_mounting),
    totals,
    total_cents: totals.total_cents,
    total_price: toEuros(totals.total_cents),
    on_request: totals.on_request ?? false,
  };
}

export function blankQuote({ at }: Change, view: View): Quote {
  const { user } = view;
  const defaults = { consumer_vat_percent: VAT_PERCENT, deposit_percent: 0, ...view.get(getQuoteDefaults, {}) };
  return {
    ...{ id: localId(at), number: texts.noNumber, revision: 1, version: 1, fingerprint: '', status: 'Concept' },
    ...{ company_id: user.company?.id ?? 0, user_id: user.id, adviser_name: fullName(user) },
    ...{ created_at: new Date(at).toISOString(), expired: false, valid_until: null, quotation_sent: false },
    ...{ sent_at: null, undelivered: false, pdf_path: null, decided_at: null, rejection_reason: '' },
    ...{ customer_id: 0, customer: { id: 0, ...NO_CUSTOMER }, customer_name: '', lead_value: NO_LEAD },
    ...{ lead_comment: '', comment: '', follow_up_note: '', follow_up_date: null, question_answers: [] },
    ...{ order_items: [], charges: [], price_request: null, asks_mounting: [], added_prices: [], discount: null },
    ...{ totals: totalise([]), total_cents: 0, total_price: 0, on_request: false },
    ...{ self_assembly: false, measuring_pending: false, impressions: [], delivery_weeks: null },
    assembly: {
      ...{ title: '', price: 0, price_cents: 0, vat_included: false, content: '', images: [], user_id: null },
      ...{ consumer_vat_percent: defaults.consumer_vat_percent, chosen_vat_percent: null },
      ...{ desired_installation_date: null, desired_installation_comment: '' },
    },
    ...defaults,
    ...PRICE_FOLLOWS,
  };
}
