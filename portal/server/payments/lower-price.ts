import type { InputOf } from '../../../shared/api/endpoint.ts';
import type * as api from '../../../shared/api/payments/payments.ts';
import { sumOf } from '../../../shared/payments/due.ts';
import { customerTotals, loadSale } from '../closing/measuring/read-measuring.ts';
import { loadClosing } from '../closing/read-closing.ts';
import { settleShortfall } from '../closing/shortfall.ts';
import { mailStatement } from '../closing/statement.ts';
import type { CompanyActor } from '../core/actor.ts';
import { conflict, found, invalid } from '../core/http/errors.ts';
import { throttle } from '../core/http/throttle.ts';
import { record } from '../core/record.ts';
import { HOUR, type Services, timestamp } from '../core/services.ts';
import { reductionsOn } from '../quotes/reductions.ts';
import { ownQuote, type QuoteKey } from '../quotes/stored-quote.ts';
import { readLedger, requireQuiet, requireReducible, withPayments } from './ledger.ts';
import { customerTexts, texts } from './texts.ts';

/** Per quote, since each one mails its customer. */
const LOWER_RATE = { limit: 20, windowMs: HOUR };

/** A discount leaves less at a rate than its lines cost, so the limit is what they cost. */
async function requireAtRate(tx: Services, key: QuoteKey, percent: number, cents: number): Promise<void> {
  const { order_id, quote } = await loadClosing(tx, key);
  const sale = await loadSale(tx, quote.company_id, order_id);
  const { vat_rates } = customerTotals({ ...sale, quote: { ...sale.quote, discount: null } });
  const own = (await reductionsOn(tx, key.id)).filter(({ vat_percent }) => vat_percent === percent);
  const rate = vat_rates.find((one) => one.percent === percent);
  if (!rate) throw invalid('vat_percent', texts.noSuchRate(percent));
  const most = Math.max(0, rate.total_cents - sumOf(own));
  if (cents > most) throw invalid('amount_cents', texts.aboveRate(percent, most));
}

export function lowerPrice(
  services: Services,
  actor: CompanyActor,
  { id, amount_cents, reason, vat_percent = null, settles, balance_cents }: InputOf<typeof api.lowerPrice>,
): Promise<api.Ledger> {
  const key = ownQuote(actor, id);
  return withPayments(services, id, async (tx) => {
    const ledger = await readLedger(tx, key);
    requireQuiet(ledger, balance_cents);
    if (settles && !ledger.shortfall) throw conflict(texts.settledAlready);
    requireReducible(ledger, amount_cents);
    if (vat_percent !== null) await requireAtRate(tx, key, vat_percent, amount_cents);
    await throttle(tx, `lower price ${id}`, LOWER_RATE);
    const { reduction_id } = await tx.db
      .insertInto('price_reductions')
      .values({ quote_id: id, amount_cents, vat_percent, reason, created_at: timestamp(tx) })
      .returning('id as reduction_id')
      .executeTakeFirstOrThrow();
    await record(tx, actor, {
      action: 'quote.price_lowered',
      subject_id: id,
      company_id: actor.company.id,
      details: { reduction_id, amount_cents, total_cents: ledger.total_cents - amount_cents },
    });
    if (settles) await settleShortfall(tx, actor, key, settles);
    await mailStatement(tx, key, customerTexts.lowered(amount_cents));
    return readLedger(tx, key);
  });
}

export function keepPrice(
  services: Services,
  actor: CompanyActor,
  { id, settles }: InputOf<typeof api.keepPrice>,
): Promise<api.Ledger> {
  const key = ownQuote(actor, id);
  return withPayments(services, id, async (tx) => {
    await settleShortfall(tx, actor, key, settles);
    return readLedger(tx, key);
  });
}

/** Withdrawing twice is once. */
export async function withdrawReduction(services: Services, actor: CompanyActor, id: number): Promise<api.Ledger> {
  const own = services.db
    .selectFrom('price_reductions')
    .innerJoin('quotes', 'quotes.id', 'quote_id')
    .select(['quote_id', 'amount_cents'])
    .where('company_id', '=', actor.company.id);
  const { quote_id, amount_cents } = found(await own.where('price_reductions.id', '=', id).executeTakeFirst());
  const key = ownQuote(actor, quote_id);
  return withPayments(services, quote_id, async (tx) => {
    const { numUpdatedRows } = await tx.db
      .updateTable('price_reductions')
      .set({ withdrawn_at: timestamp(tx) })
      .where('id', '=', id)
      .where('withdrawn_at', 'is', null)
      .executeTakeFirst();
    const ledger = await readLedger(tx, key);
    if (!numUpdatedRows) return ledger;
    await record(tx, actor, {
      action: 'quote.reduction_withdrawn',
      subject_id: quote_id,
      company_id: actor.company.id,
      details: { reduction_id: id, amount_cents, total_cents: ledger.total_cents },
    });
    await mailStatement(tx, key, customerTexts.raisedAgain(amount_cents));
    return ledger;
  });
}
