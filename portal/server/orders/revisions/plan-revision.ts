import type { Charge } from '../../../../shared/api/charge.ts';
import { MAX_LINES } from '../../../../shared/api/limits.ts';
import type { Line } from '../../../../shared/api/line.ts';
import { MAX_DESK_CHARGES, type Proposal } from '../../../../shared/api/office/revise.ts';
import type { RevisionChange } from '../../../../shared/api/orders/revision.ts';
import type { RequestItem } from '../../../../shared/api/requests/requests.ts';
import { leadDaysOf } from '../../../../shared/orders/lead-time.ts';
import { deskChargeKey, isDeskCharge, mayRevise } from '../../../../shared/orders/revisions.ts';
import { hasOpenPrice } from '../../../../shared/pricing/on-request.ts';
import { asListed, discountOver, purchaseCents } from '../../../../shared/pricing/selling.ts';
import { type Rates, ratesOver } from '../../../../shared/pricing/vat.ts';
import { toJson } from '../../core/db/values.ts';
import { conflict, invalid } from '../../core/http/errors.ts';
import type { Services } from '../../core/services.ts';
import { type Bill, refusalOf } from '../../lines/charges.ts';
import { followCharges } from '../../lines/follow-charges.ts';
import type { Pricing } from '../../lines/price-line.ts';
import { companyPricing } from '../../lines/pricing.ts';
import { texts as lineTexts } from '../../lines/texts.ts';
import { openItems } from '../../requests/items.ts';
import { withOffers } from '../../requests/offers.ts';
import { findOrder, orderBill, type StoredOrder, toOrderRow } from '../read-orders.ts';
import { changesBetween } from './changes.ts';
import { revisedLine } from './revised-line.ts';
import { texts } from './texts.ts';

type Asked = RequestItem & { discount_basis_points: number };

export interface Plan {
  order: StoredOrder;
  before: Bill;
  after: Bill;
  changes: RevisionChange[];
  /** What is on request, with the desk's price where the proposal has one. */
  asked: Asked[];
  problem: string | null;
}

function linesOf(pricing: Pricing, before: Line[], { lines = [], removed = [] }: Proposal): Line[] {
  if (new Set(lines.map(({ id }) => id)).size < lines.length) throw invalid('lines', lineTexts.twice);
  const all = new Map(before.map((line) => [line.id, line]));
  for (const [place, line] of lines.entries()) all.set(line.id, revisedLine(pricing, before, line, `lines.${place}`));
  for (const id of removed) all.delete(id);
  if (all.size > MAX_LINES) throw invalid('lines', texts.tooManyLines(MAX_LINES));
  return [...all.values()];
}

/** They are between the manufacturer and the dealer, and no consumer sees or pays one. */
function deskCharges(before: Charge[], { charges = [], removed = [] }: Proposal, rates: Rates): Charge[] {
  const all = new Map(before.filter(isDeskCharge).map((charge) => [charge.key, charge]));
  for (const [place, { id, label, reason, cents }] of charges.entries()) {
    const key = deskChargeKey(id);
    if (all.has(key)) throw invalid(`charges.${place}.id`, texts.chargeTwice);
    if (cents === 0) throw invalid(`charges.${place}.cents`, texts.amountNeeded);
    const amounts = { purchase_cents: cents, consumer_cents: null, ...rates };
    all.set(key, { key, label, reason, status: 'priced', line_ids: [], dealer_only: true, ...amounts });
  }
  for (const key of removed) all.delete(key);
  if (all.size > MAX_DESK_CHARGES) throw invalid('charges', texts.tooManyCharges(MAX_DESK_CHARGES));
  return [...all.values()];
}

/** The catalogue's charges for these lines, and the desk's prices for what is on request. One price can ask for another. */
function priced(
  pricing: Pricing,
  order: StoredOrder,
  before: Bill,
  lines: Line[],
  { prices = [] }: Proposal,
): { bill: Bill; asked: Asked[] } {
  const delivered = order.delivery_method === 'delivery';
  const lead_days = leadDaysOf([...before.lines, ...lines]);
  const asked: Asked[] = [];
  for (;;) {
    const items = toJson(asked.filter(({ list_cents }) => list_cents !== null));
    const bill = withOffers(pricing.terms, [{ items, lead_days }], lines, (now) =>
      followCharges(pricing, before, now, delivered),
    );
    const open = openItems(pricing, bill, delivered).filter(({ key }) => !asked.some((item) => item.key === key));
    // The desk has named no lead time, so where the order has none its lines get none.
    if (lead_days === null)
      bill.lines = bill.lines.map((line) => (line.lead_days ? line : { ...line, lead_days: undefined }));
    if (open.length === 0) return { bill, asked };
    for (const item of open) {
      const { list_cents = null, net = false } = prices.find(({ key }) => key === item.key) ?? {};
      const counted = lines.filter(({ id }) => item.line_ids.includes(id));
      const discount_basis_points = discountOver(pricing.terms, counted);
      const purchase_cents = list_cents && purchaseCents(asListed(list_cents, net), discount_basis_points);
      asked.push({ ...item, list_cents, net, purchase_cents, discount_basis_points });
    }
  }
}

function problemOf(after: Bill, changes: RevisionChange[]): string | null {
  if (after.lines.length === 0) return texts.noLines;
  if (changes.length === 0) return texts.unchanged;
  if (after.lines.some(({ purchase_cents }) => purchase_cents === 0)) return texts.notFree;
  if (after.charges.some(({ status }) => status === 'unavailable')) return refusalOf(after);
  if (hasOpenPrice(after)) return texts.priceNeeded;
  return refusalOf(after) && texts.belowZero;
}

/** What a proposal makes of an order. It stores nothing. */
export async function planRevision(services: Services, proposal: Proposal): Promise<Plan> {
  const order = await findOrder(services, null, proposal.id);
  if (!mayRevise(toOrderRow(order))) throw conflict(texts.notRevisable(toOrderRow(order)));
  if (order.revision !== proposal.revision) throw conflict(texts.overtaken(order.revision));
  const pricing = await companyPricing(services, order.company_id);
  const before = await orderBill(services, order.id);
  const lines = linesOf(pricing, before.lines, proposal);
  const ofBook = { ...before, charges: before.charges.filter((charge) => !isDeskCharge(charge)) };
  const untouched = lines.length === before.lines.length && lines.every((line, at) => line === before.lines[at]);
  const { bill, asked } = untouched ? { bill: ofBook, asked: [] } : priced(pricing, order, ofBook, lines, proposal);
  const rates = { ...ratesOver(before.lines, pricing.terms), purchase_vat_percent: order.vat_percent };
  const after = { ...bill, charges: [...bill.charges, ...deskCharges(before.charges, proposal, rates)] };
  const changes = changesBetween(before, after);
  return { order, before, after, changes, asked, problem: problemOf(after, changes) };
}
