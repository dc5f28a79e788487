// Demo data: these sales and payments never happened.
import { halfOf } from '../../../shared/payments/status.ts';
import { acceptQuote } from '../closing/accept-quote.ts';
import type { CompanyActor } from '../core/actor.ts';
import { encrypt } from '../core/secrets.ts';
import { type Services, timestamp } from '../core/services.ts';
import { recordPayment } from '../payments/by-hand.ts';
import { readQuote } from '../quotes/read-quote.ts';
import type { DemoIds } from './accounts.ts';
import { daysAgo } from './filler.ts';
import { DEMO_SALES } from './sales.ts';

/** Closes the sales that `fillQuotes` has sent. */
export async function fillClosings(services: Services, ids: DemoIds): Promise<void> {
  const terminal = { terminal_id: 'DEMO0001', api_key: encrypt(services.secret, 'geen-echte-sleutel-demo') };
  await services.db
    .insertInto('terminals')
    .values({ company_id: ids.company, ...terminal })
    .execute();
  const website = {
    company_id: ids.company,
    api_key: encrypt(services.secret, 'geen-echte-websitesleutel-demo'),
    test: 0,
  } as const;
  await services.db.insertInto('website_keys').values(website).execute();
  const adviser = { id: ids.users.adviseur, impersonatorId: null, company: { id: ids.company } } as CompanyActor;

  for (const { days, name: customer_name, fate } of DEMO_SALES) {
    const sent = await services.db
      .selectFrom('quotes')
      .select('id')
      .where('customer_name', '=', customer_name)
      .executeTakeFirst();
    if (!sent) continue;
    const { id } = sent;
    const tx = daysAgo(services, days - 2);
    const quote = await readQuote(tx, { companyId: ids.company, id });
    const deposit_cents = halfOf(quote.total_cents);
    await acceptQuote(tx, adviser, quote, {
      ...{ deposit_cents, pdf_path: null, pdf_sha256: null, quiet: true },
      evidence: {
        ...{ channel: 'on_site', signed_at: timestamp(tx), customer_name, adviser_name: quote.adviser_name },
        ...{ account: 'adviseur@example.com', ip_address: '192.0.2.1', device: 'Demo', quote_sha256: null },
      },
    });
    const pay = (when: Services, amount_cents: number, note: string): Promise<unknown> =>
      recordPayment(when, adviser, { id, method: 'transfer', amount_cents, note });
    if (fate !== 'measuring') await pay(daysAgo(tx, -1), deposit_cents, 'Aanbetaling');
    if (fate === 'paid') await pay(daysAgo(services, 2), quote.total_cents - deposit_cents, 'Restant');
  }
}
