import type { Charge } from '../../../shared/api/charge.ts';
import type { Shortfall } from '../../../shared/api/closing/closing.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { RevisionChange } from '../../../shared/api/orders/revision.ts';
import { changeLines } from '../../../shared/orders/revisions.ts';
import { AWAITING_MEASURES } from '../../../shared/orders/status.ts';
import { sumOf } from '../../../shared/payments/due.ts';
import { lock } from '../core/db/transaction.ts';
import { conflict } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { aligned } from '../lines/follow-charges.ts';
import { orderBill } from '../orders/read-orders.ts';
import { revisionsOf } from '../orders/revisions/stored-revisions.ts';
import { reductionOn, reductionsOn } from '../quotes/reductions.ts';
import type { QuoteKey } from '../quotes/stored-quote.ts';
import { customerTotals, loadSale, type Sale } from './measuring/read-measuring.ts';
import { loadClosing } from './read-closing.ts';
import { revisedTexts as texts } from './texts.ts';

// The price is the dealer's, so it never follows the sales desk by itself. But from the moment that the order holds
// less than was sold, the customer's page asks for no money until the dealer has lowered the price or kept it.

function takesAway({ line_id, details, difference_cents }: RevisionChange): boolean {
  const fewer = details.some(({ code, from, to }) => code === 'line:quantity' && Number(to) < Number(from));
  return line_id !== null && (fewer || (difference_cents ?? 0) < 0);
}

/** What the customer was charged for and does not get. What the desk has added is not theirs to pay, and offsets nothing. */
async function gapOf(services: Services, sale: Sale): Promise<number> {
  const now = await orderBill(services, sale.order.id);
  const made = new Map(now.lines.map((line) => [line.id, line]));
  const least = <Row extends Line | Charge>(sold: Row, row?: Row): Row => ({
    ...sold,
    consumer_cents: Math.min(sold.consumer_cents ?? 0, row?.consumer_cents ?? 0),
  });
  const lines = sale.lines.map((sold) => {
    const line = made.get(sold.id);
    return { ...least(sold, line), quantity: Math.min(sold.quantity, line?.quantity ?? 0) };
  });
  const charges = aligned(sale.charges, now.charges).flatMap(([sold, charge]) => (sold ? least(sold, charge) : []));
  return customerTotals(sale).total_cents - customerTotals({ ...sale, lines, charges }).total_cents;
}

/** True when the revision takes something away. */
export async function noteRevision(tx: Services, { order }: Sale, changes: RevisionChange[]): Promise<boolean> {
  if (!changes.some(takesAway)) return false;
  const closing = tx.db.updateTable('closings').where('order_id', '=', order.id);
  await closing.set({ short_from: order.revision }).where('short_from', 'is', null).execute();
  return true;
}

/** Sizes that never became final leave the price as it was signed. */
export async function noteCancellation(tx: Services, { order, quote }: Sale, from: unknown): Promise<void> {
  await tx.db
    .updateTable('closings')
    .set({ short_from: 0, ...(from === AWAITING_MEASURES && { total_cents: quote.total_cents }) })
    .where('order_id', '=', order.id)
    .execute();
}

export async function readShortfall(services: Services, key: QuoteKey): Promise<Shortfall | null> {
  const { short_from, settled_cents, total_cents, order_id, quote } = await loadClosing(services, key);
  if (short_from === null) return null;
  const sale = await loadSale(services, quote.company_id, order_id);
  const reductions = await reductionsOn(services, quote.id);
  const price = Math.max(0, total_cents - sumOf(reductions));
  if (sale.order.status === 'Geannuleerd')
    return { key: 'cancelled', cancelled: true, items: [], cents: price, vat_percent: null };
  const revisions = (await revisionsOf(services, sale.order)).filter(({ number }) => number >= short_from);
  const changes = revisions.flatMap(({ changes }) => changes.filter(({ line_id }) => line_id !== null));
  // What came off meanwhile, with a refund for instance, must not be proposed again.
  const given = sumOf(reductions.filter(({ at }) => at >= (revisions[0]?.created_at ?? '')));
  const touched = sale.lines.filter(({ id }) => changes.some((change) => change.line_id === id && takesAway(change)));
  const [percent = null, another] = new Set(touched.map((line) => line.consumer_vat_percent));
  return {
    key: String(sale.order.revision),
    cancelled: false,
    items: changes.map((change) => changeLines(change).join(' · ')),
    cents: Math.max(0, Math.min(price, (await gapOf(services, sale)) - settled_cents - given)),
    vat_percent: another === undefined ? percent : null,
  };
}

/** The price as it now stands is the dealer's answer to the shortfall that they saw. Settling twice is once. */
export async function settleShortfall(tx: Services, author: Author, key: QuoteKey, seen: string): Promise<void> {
  const { order_id, total_cents, quote } = await loadClosing(tx, key);
  await lock(tx, `order ${order_id}`);
  const shortfall = await readShortfall(tx, key);
  if (!shortfall) return;
  if (shortfall.key !== seen) throw conflict(texts.changedAgain);
  const settled_cents = await gapOf(tx, await loadSale(tx, quote.company_id, order_id));
  await tx.db
    .updateTable('closings')
    .set({ short_from: null, settled_cents })
    .where('order_id', '=', order_id)
    .execute();
  await record(tx, author, {
    action: 'quote.shortfall_settled',
    subject_id: quote.id,
    company_id: quote.company_id,
    details: {
      total_cents: total_cents - (await reductionOn(tx, quote.id, total_cents)),
      cancelled: shortfall.cancelled,
    },
  });
}
