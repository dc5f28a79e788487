import type { MeasuredLine, Measuring } from '../../../../shared/api/closing/measuring.ts';
import { AWAITING_MEASURES } from '../../../../shared/orders/status.ts';
import { paymentTexts } from '../../../../shared/payments/status.ts';
import { quoteNumber } from '../../../../shared/quotes/lifecycle.ts';
import { lineName } from '../../../../shared/text/names.ts';
import type { CompanyActor } from '../../core/actor.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { changeStatus } from '../../orders/change-status.ts';
import { mailPlaced } from '../../orders/mails.ts';
import { letterOf } from '../../quotes/letter.ts';
import { mailCustomer } from '../../quotes/mail-customer.ts';
import { letterTexts } from '../../quotes/texts.ts';
import { amountRows } from '../mails.ts';
import { customerTexts as texts } from '../texts.ts';
import { loadSale, presentMeasuring, requireVersion, requireWaiting, type Sale } from './read-measuring.ts';

function changeRow(line: MeasuredLine): [string, string] {
  const changes = line.changes.map(({ title, from, to }) => `${title}: ${from} → ${to}`);
  return [`${line.quantity}× ${lineName(line)}`, changes.join('\n')];
}

/** Nothing is signed again, so the customer is told what has changed since they did. */
async function mailFinalSizes(tx: Services, sale: Sale): Promise<void> {
  const { lines, charge_changes, customer } = await presentMeasuring(tx, sale);
  const rows = lines.filter(({ changes }) => changes.length > 0).map(changeRow);
  if (rows.length === 0) return;
  const { reduction_cents = 0 } = customer;
  const reduced: [string, number][] = reduction_cents ? [[paymentTexts.reduction, -reduction_cents]] : [];
  const amounts = amountRows([
    [texts.signedTotal, customer.signed_cents],
    [texts.difference, customer.now_cents - customer.signed_cents],
    ...charge_changes.map(({ label, difference_cents }): [string, number] => [
      letterTexts.ofWhich(label),
      difference_cents ?? 0,
    ]),
    ...reduced,
    [letterTexts.total, customer.now_cents - reduction_cents],
  ]);
  await mailCustomer(tx, sale.quote, await letterOf(tx, sale.quote), {
    subject: texts.finalSubject(quoteNumber(sale.quote)),
    blocks: [texts.finalIntro, { rows }, { rows: amounts }],
  });
}

export function releaseOrder(
  services: Services,
  actor: CompanyActor,
  { id, version }: { id: number; version?: string },
): Promise<Measuring> {
  const companyId = actor.company.id;
  return inTransaction(services, async (tx) => {
    await lock(tx, `order ${id}`);
    const sale = await loadSale(tx, companyId, id);
    const { status } = sale.order;
    // Also when someone else has released it: those may be other sizes than the user saw.
    requireVersion(sale, version);
    if (status !== AWAITING_MEASURES && status !== 'Geannuleerd') return presentMeasuring(tx, sale);
    requireWaiting(sale);
    await changeStatus(tx, actor, { id, status: 'Nieuw', companyId });
    await record(tx, actor, {
      action: 'quote.released',
      subject_id: sale.quote.id,
      company_id: companyId,
      details: { order_id: id, order_number: sale.order.number },
    });
    await mailPlaced(tx, id);
    await mailFinalSizes(tx, sale);
    return presentMeasuring(tx, await loadSale(tx, companyId, id));
  });
}
