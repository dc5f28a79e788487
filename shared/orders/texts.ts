import type { OrderRow } from '../api/orders/orders.ts';
import { addressLines } from '../text/address.ts';
import { formatDate } from '../text/dates.ts';
import { tooEarly, workingDays } from './lead-time.ts';
import { RUNNING } from './status.ts';

/** An order's fields have the same names on screen, in a mail, in the PDF and in an export. */
export const ORDER_LABELS = {
  number: 'Ordernummer',
  date: 'Orderdatum',
  dealer: 'Dealer',
  customer: 'Klantnaam',
  comment: 'Opmerking',
  status: 'Status',
  delivery: 'Levering',
  address: 'Afleveradres',
  deliver: 'Bezorgen',
  pickup: 'Afhalen',
  preferredDate: 'Gewenste leverdatum',
  leadTime: 'Levertijd',
  expected: 'Verwachte leverdatum',
  change: 'Wijziging',
  difference: 'Verschil excl. BTW',
  approved: 'Akkoorddatum',
  supplierId: 'Order ISP ID',
  deliveryDate: 'Afleverdatum',
  condition: 'Afleverconditie',
  invoice: 'Factuurnummer',
};

export function deliveryText({ delivery_method, delivery_address }: OrderRow): string {
  if (delivery_method === 'pickup') return ORDER_LABELS.pickup;
  return delivery_address ? addressLines(delivery_address).join(', ') : ORDER_LABELS.deliver;
}

/** The supplier block, as far as it is filled in. */
export function supplierFacts(order: OrderRow): [label: string, value: string][] {
  const facts: [string, string][] = [
    [ORDER_LABELS.supplierId, order.order_id_isp ?? ''],
    [ORDER_LABELS.deliveryDate, order.delivery_date_isp ? formatDate(order.delivery_date_isp) : ''],
    [ORDER_LABELS.condition, order.delivery_condition ?? ''],
    [ORDER_LABELS.invoice, order.invoice_number ?? ''],
  ];
  return facts.filter(([, value]) => value);
}

/** The catalogue's word holds until the supplier has named a day. */
export function leadTimeText({ lead_days, earliest_delivery_date: day, delivery_date_isp }: OrderRow): string {
  if (lead_days === null || delivery_date_isp) return '';
  return workingDays(lead_days) + (day ? `, op zijn vroegst ${formatDate(day)}` : '');
}

export function wishWarning(order: OrderRow): string | null {
  if (order.delivery_date_isp || !RUNNING.includes(order.status)) return null;
  return tooEarly(order.preferred_delivery_date, order.lead_days, order.earliest_delivery_date);
}

export function reverseChargeNote(buyer: string, seller = ''): string {
  const numbers = [seller && `BTW-nummer leverancier: ${seller}.`, `BTW-nummer afnemer: ${buyer}.`];
  return ['BTW verlegd: intracommunautaire levering (artikel 138, Richtlijn 2006/112/EG).', ...numbers]
    .filter(Boolean)
    .join(' ');
}
