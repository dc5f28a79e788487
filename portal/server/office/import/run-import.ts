import type { ImportKind, ImportResult } from '../../../../shared/api/office/dealer-import.ts';
import type { Progress } from '../../../../shared/api/progress.ts';
import type { AuditAction } from '../../../../shared/audit/actions.ts';
import { dayOf } from '../../../../shared/text/dates.ts';
import { addDealers } from '../../accounts/admin/add-dealers.ts';
import { discountableProducts } from '../../accounts/admin/read-dealers.ts';
import type { Actor } from '../../core/actor.ts';
import { inPages } from '../../core/db/in-pages.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { batches } from '../../core/db/values.ts';
import { conflict } from '../../core/http/errors.ts';
import { record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { readingSheet } from '../../core/sheets/refusal.ts';
import { MAX_FILE_BYTES, refuseFile } from '../../core/sheets/sheet.ts';
import { FILE } from '../../core/sheets/texts.ts';
import { createThread } from '../../core/threads/maker.ts';
import { storeHistory } from '../../orders/store-history.ts';
import type { ImportJob, ImportOptions, Installed, Plan } from './job.ts';
import { texts } from './texts.ts';

/** Up to here a file takes milliseconds, which is less than starting a thread. */
const SMALL_BYTES = 10_000;
const ATTEMPTS = 3;
const CHANGES: AuditAction[] = [
  'company.created',
  'company.changed',
  'user.created',
  'user.email_changed',
  'import.orders',
];

const planApart = createThread<ImportJob, Plan>('import');

/** By user. */
const storing = new Map<number, Progress>();

export const importProgress = (user: Actor): Progress => storing.get(user.id) ?? { done: 0, total: 0 };

async function readInstalled(services: Services, kind: ImportKind): Promise<Installed> {
  const { db } = services;
  const companies = db
    .selectFrom('companies')
    .select(['id', 'name', 'customer_number', 'postcode', 'reverse_charge', 'vat_number']);
  const users = db.selectFrom('users').select(['id', 'email']);
  const orders = db.selectFrom('orders').select(['id', 'number', 'company_id']).where('imported', '=', 1);
  return {
    products: await discountableProducts(services),
    companies: await inPages(companies),
    emails: kind === 'dealers' ? (await inPages(users)).map(({ email }) => email) : [],
    orders: kind === 'orders' ? await inPages(orders) : [],
    today: dayOf(services.now()),
  };
}

/** It moves on whenever a dealer, a user or an earlier order is added or changed. */
async function lastChange({ db }: Services): Promise<number> {
  const { count } = await db
    .selectFrom('audit')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('action', 'in', CHANGES)
    .executeTakeFirstOrThrow();
  return count;
}

async function store(
  tx: Services,
  actor: Actor,
  title: ImportKind,
  { result, dealers = [], orders = [] }: Plan,
): Promise<void> {
  const progress = { done: 0, total: result.added };
  async function addAll<T>(rows: T[], size: number, add: (some: T[]) => Promise<void>): Promise<void> {
    for (const some of batches(rows, size)) {
      await add(some);
      progress.done += some.length;
    }
  }
  storing.set(actor.id, progress);
  try {
    await addAll(dealers, 100, (some) => addDealers(tx, actor, some));
    await addAll(orders, 250, (some) => storeHistory(tx, some));
  } finally {
    storing.delete(actor.id);
  }
  const { added, known, parts } = result;
  await record(tx, actor, { action: `import.${title}`, details: { added, known, parts } });
}

/**
 * The file is read and checked on a thread, so that the one transaction only has to insert. If what it was checked
 * against has changed by then, it is read again; so an import that is sent twice adds its records once.
 */
export function runImport(
  services: Services,
  actor: Actor,
  title: ImportKind,
  { file, ...options }: ImportOptions & { file: File },
): Promise<ImportResult> {
  return readingSheet(async () => {
    if (file.size > MAX_FILE_BYTES) refuseFile(FILE.tooLarge(MAX_FILE_BYTES));
    const bytes = new Uint8Array(await file.arrayBuffer());
    // The spreadsheet libraries load when they are first needed, which keeps them out of the server's start.
    const planOf = file.size > SMALL_BYTES ? planApart : (await import('./plan-import.ts')).planImport;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const seen = await lastChange(services);
      const installed = await readInstalled(services, title);
      // That took several queries. Half of another import would make this file's own users look taken.
      if ((await lastChange(services)) !== seen) continue;
      const plan = await planOf({ title, bytes, options, installed });
      if (options.preview) return plan.result;
      const stored = await inTransaction(services, async (tx) => {
        await lock(tx, 'import');
        if ((await lastChange(tx)) !== seen) return false;
        await store(tx, actor, title, plan);
        return true;
      });
      if (stored) return plan.result;
    }
    throw conflict(texts.keptChanging);
  });
}
