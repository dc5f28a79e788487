import { setTimeout as sleep } from 'node:timers/promises';
import { same } from '../../../shared/api/values.ts';
import { isUnpriced, quoteTotals } from '../../../shared/quotes/totals.ts';
import { liveCatalogue, liveVersion } from '../catalogue/live.ts';
import type { Routine, ServerArea } from '../core/area.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { bit, fromJson, type Json } from '../core/db/values.ts';
import { enqueue, type Task } from '../core/outbox/outbox.ts';
import { MINUTE, type Services } from '../core/services.ts';
import { companyPricing } from '../lines/pricing.ts';
import { todaysBill } from './read-quote.ts';
import { pricedOf } from './stored-quote.ts';

// A list shows stored totals. When prices change, those of the concepts are brought up to date from the outbox.

/** The concepts of one company or of all, newest first. */
interface Sweep {
  company_id?: number | null;
  before?: number;
}

const AT_A_TIME = 20;
/** How long a list waits for a sweep that is on its way. */
const PATIENCE_MS = 750;
/** In `installation`: the catalogue version that the last sweep was for. */
const SWEPT = 'quote_totals_version';

async function conceptsOf({ db }: Services, { company_id, before }: Sweep, most: number): Promise<number[]> {
  let query = db.selectFrom('quotes').select('id').where('status', '=', 'Concept');
  if (company_id) query = query.where('company_id', '=', company_id);
  if (before) query = query.where('id', '<', before);
  return (await query.orderBy('id', 'desc').limit(most).execute()).map(({ id }) => id);
}

async function refreshTotal(services: Services, id: number): Promise<void> {
  const { db } = services;
  // The version is read before the lines, so a total is never stored over a later edit.
  const quote = await db
    .selectFrom('quotes')
    .innerJoin('quote_contents', 'quote_id', 'id')
    .select(['company_id', 'version', 'total_cents', 'on_request', 'content'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!quote) return;
  const { company_id, version, content, ...stored } = quote;
  const rows = await db
    .selectFrom('quote_lines')
    .select('line')
    .where('quote_id', '=', id)
    .orderBy('position')
    .execute();
  const bill = await todaysBill(
    services,
    await companyPricing(services, company_id),
    id,
    rows.map(({ line }) => fromJson(line)),
  );
  const today = pricedOf({ ...bill, content: fromJson(content) });
  const { total_cents, on_request = false } = quoteTotals(today);
  const total = { total_cents, on_request: bit(on_request) };
  if (isUnpriced(today) || same(total, stored)) return;
  await db
    .updateTable('quotes')
    .set(total)
    .where('id', '=', id)
    .where('version', '=', version)
    .where('status', '=', 'Concept')
    .execute();
}

export const totalsTask: Task<Sweep> = {
  kind: 'quote.totals',
  async run(services, sweep): Promise<void> {
    // Outside a transaction the catalogue can lag behind another process's publication.
    await inTransaction(services, liveCatalogue);
    const ids = await conceptsOf(services, sweep, AT_A_TIME);
    for (const id of ids) await refreshTotal(services, id);
    if (ids.length === AT_A_TIME) await start(services, { ...sweep, before: ids.at(-1) });
  },
};

async function start(tx: Services, sweep: Sweep): Promise<void> {
  if ((await conceptsOf(tx, sweep, 1)).length > 0) await enqueue(tx, totalsTask, sweep);
}

async function isDue(services: Services, companyId: number): Promise<boolean> {
  const pending = await services.db
    .selectFrom('outbox')
    .select('payload')
    .where('status', '=', 'pending')
    .where('kind', '=', totalsTask.kind)
    .where('last_error', 'is', null)
    .execute();
  for (const { payload } of pending) {
    const { company_id = companyId, before } = fromJson(payload as Json<Sweep>);
    if (company_id === companyId && (await conceptsOf(services, { company_id, before }, 1)).length > 0) return true;
  }
  return false;
}

/** So that a list that is opened right after a change has the new totals, unless those take long. */
export async function awaitTotals(services: Services, companyId: number): Promise<void> {
  const until = performance.now() + PATIENCE_MS;
  while ((await isDue(services, companyId)) && performance.now() < until) await sleep(30);
}

async function followCatalogue(services: Services): Promise<void> {
  const value = String((await liveVersion(services))?.id ?? 0);
  const swept = await services.db
    .selectFrom('installation')
    .select('value')
    .where('key', '=', SWEPT)
    .executeTakeFirst();
  if (swept?.value === value) return;
  await inTransaction(services, async (tx) => {
    await tx.db
      .insertInto('installation')
      .values({ key: SWEPT, value })
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
      .execute();
    await start(tx, {});
  });
}

/** For a version that goes live on its date, which nothing announces, and for totals from before an upgrade. */
export const followPlannedPrices: Routine = {
  name: 'follow-prices',
  everyMs: MINUTE,
  atOnce: true,
  run: followCatalogue,
};

export const followPrices: ServerArea['on'] = {
  'catalogue.published': followCatalogue,
  'company.changed': async (tx, _, { company_id, details }) =>
    'consumer_vat_percent' in Object(details?.changes) && start(tx, { company_id }),
  'company.shop_changed': async (tx, _, { company_id, details = {} }) =>
    'markup_basis_points' in details && start(tx, { company_id }),
};
