import type { ImportKind, ImportResult } from '../../../../shared/api/office/dealer-import.ts';
import { dayOf } from '../../../../shared/text/dates.ts';
import { discountableProducts } from '../../accounts/admin/read-dealers.ts';
import type { Actor } from '../../core/actor.ts';
import { inPages } from '../../core/db/in-pages.ts';
import { conflict } from '../../core/http/errors.ts';
import type { Services } from '../../core/services.ts';
import { readingSheet } from '../../core/sheets/refusal.ts';
import { MAX_FILE_BYTES, refuseFile } from '../../core/sheets/sheet.ts';
import { FILE } from '../../core/sheets/texts.ts';
import { createThread } from '../../core/threads/maker.ts';
import { IS_FINISHED } from '../../orders/read-orders.ts';
import type { ImportJob, ImportOptions, Installed, Plan } from './job.ts';
import { lastChange, storePlan } from './store-plan.ts';
import { texts } from './texts.ts';

/** Up to here a file takes milliseconds, which is less than starting a thread. */
const SMALL_BYTES = 10_000;
const ATTEMPTS = 3;

const planApart = createThread<ImportJob, Plan>('import');

async function readInstalled(services: Services, kind: ImportKind): Promise<Installed> {
  const { db } = services;
  const companies = db
    .selectFrom('companies')
    .select(['id', 'name', 'customer_number', 'postcode', 'reverse_charge', 'vat_number']);
  const users = db.selectFrom('users').select(['id', 'email']);
  const orders = db
    .selectFrom('orders')
    .select(['id', 'number', 'company_id'])
    .where('imported', '=', 1)
    .where(IS_FINISHED);
  return {
    products: await discountableProducts(services),
    companies: await inPages(companies),
    emails: kind === 'dealers' ? (await inPages(users)).map(({ email }) => email) : [],
    orders: kind === 'orders' ? await inPages(orders) : [],
    today: dayOf(services.now()),
  };
}

/**
 * The file is read and checked on a thread, so that storing it only has to insert. If what it was checked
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
      if (await storePlan(services, actor, plan, seen)) return plan.result;
    }
    throw conflict(texts.keptChanging);
  });
}
