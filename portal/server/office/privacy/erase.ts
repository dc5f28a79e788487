import type { RecordKey } from '../../../../shared/api/office/privacy.ts';
import { dayOf } from '../../../../shared/text/dates.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { conflict } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { type Dossier, loadDossier, loadDossiers, tally } from './dossier.ts';
import { eraseMentions } from './erase-mentions.ts';
import { eraseJob, eraseLead, eraseOrder, eraseQuote } from './erase-parts.ts';
import { eraseTraces } from './erase-traces.ts';
import { obstacleOf, retainUntil } from './retention.ts';

/** Says whether something had to be kept. */
async function eraseDossier(tx: Services, dossier: Dossier): Promise<boolean> {
  const lastDay = await retainUntil(tx, dossier);
  for (const job of dossier.jobs) await eraseJob(tx, job);
  for (const order of dossier.orders) await eraseOrder(tx, order);
  for (const quote of dossier.quotes) await eraseQuote(tx, quote, lastDay);
  for (const lead of dossier.leads) await eraseLead(tx, lead);
  return lastDay !== null;
}

/** All of them or none. Call it in a transaction. */
export async function erasePerson(tx: Services, author: Author, keys: RecordKey[]): Promise<{ retained: number }> {
  await lock(tx, 'erasure');
  for (const { quotes, orders } of await loadDossiers(tx, keys)) {
    for (const { row } of quotes) await lock(tx, `quote ${row.id}`);
    for (const { id } of orders) await lock(tx, `order ${id}`);
  }
  // Read again, since a quote can have been signed before its lock was ours.
  const dossiers = await loadDossiers(tx, keys);
  const obstacle = dossiers.map(obstacleOf).find(Boolean);
  if (obstacle) throw conflict(obstacle);

  await eraseTraces(tx, dossiers);
  await eraseMentions(tx, dossiers);
  let retained = 0;
  for (const dossier of dossiers) if (await eraseDossier(tx, dossier)) retained++;
  await record(tx, author, { action: 'privacy.erased', details: { ...tally(dossiers), retained } });
  return { retained };
}

/** Finishes the erasures that tax law held up. A payment since then has moved the last day. */
export async function endRetention(services: Services): Promise<void> {
  const due = (db: Services['db']): Promise<{ quote_id: number }[]> =>
    db
      .selectFrom('retained_sales')
      .select('quote_id')
      .where('last_day', '<', dayOf(services.now()))
      .limit(100)
      .execute();
  if ((await due(services.db)).length === 0) return;
  await inTransaction(services, async (tx) => {
    await lock(tx, 'erasure');
    for (const { quote_id: id } of await due(tx.db)) {
      const dossier = await loadDossier(tx, { kind: 'quote', id });
      if (obstacleOf(dossier) || (await eraseDossier(tx, dossier))) continue;
      const { company_id, number } = dossier;
      await record(tx, null, { action: 'privacy.expired', company_id, details: { number } });
    }
  });
}
