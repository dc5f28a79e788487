import { sql } from 'kysely';
import { expect } from 'vitest';
import * as catalogue from '../../../../../shared/api/catalogue/admin.ts';
import { confirmQuote } from '../../../../../shared/api/closing/closing.ts';
import { payOnline } from '../../../../../shared/api/payments/online.ts';
import { getLedger, recordPayment } from '../../../../../shared/api/payments/payments.ts';
import { playCustomer } from '../../../../../shared/api/payments/simulator.ts';
import { BOTH } from '../../../../support/closing.ts';
import { readyQuote } from '../../../../support/quotes.ts';
import { order } from '../installation.ts';

// A deed is something that a user does: `send` does it, and again after a kill. `stored` counts how often the database
// has it, and fails when it has a part of it.

const rowsOf = async (db, query) => (await query.execute(db)).rows;

const ordering = (key: string) => ({
  send: ({ dealer }) => order(dealer, key),
  async stored({ db }) {
    const rows = await rowsOf(
      db,
      sql`select subtotal_cents, (select count(*) from order_lines where order_id = orders.id) as lines,
        (select count(*) from audit where subject_id = orders.id and action = 'order.placed') as audits
        from orders where customer_name = ${key}`,
    );
    for (const row of rows) expect(row).toEqual({ subtotal_cents: 147_720, lines: 3, audits: 1 });
    return rows.length;
  },
});

async function signing(key: string, { adviser }) {
  const { id } = await readyQuote(adviser, {
    customer: { first_name: 'Klant', last_name: key, email: `${key}@example.com`, ...ADDRESS },
  });
  return {
    send: ({ adviser }) => adviser(confirmQuote, { id, ...BOTH }),
    async stored({ db, services }) {
      const [{ accepted, ...counts }] = await rowsOf(
        db,
        sql`select case when status = 'Akkoord' then 1 else 0 end as accepted,
          (select count(*) from closings where quote_id = ${id}) as closings,
          (select count(*) from orders where customer_name = ${`Klant ${key}`}) as orders,
          (select count(*) from outbox where label like ${`${key}@%`}) as mails
          from quotes where id = ${id}`,
      );
      expect(counts).toEqual({ closings: accepted, orders: accepted, mails: accepted });
      for (const { pdf_path } of await rowsOf(db, sql`select pdf_path from closings where quote_id = ${id}`))
        expect(String(await services.files.get(pdf_path))).toMatch(/^%PDF.*%%EOF\s*$/s);
      return accepted;
    },
  };
}

const ADDRESS = {
  phone_number: '0600000000',
  street_name: 'Proeflaan',
  house_number: '3',
  postcode: '3811 AB',
  place: 'Amersfoort',
};
const [TOTAL, DEPOSIT] = [99_300, 30_000];

async function sale(adviser) {
  const { id } = await readyQuote(adviser);
  await adviser(confirmQuote, { id, ...BOTH, deposit_cents: DEPOSIT });
  return id;
}

async function depositsOn(id: number, db) {
  const [{ paid }] = await rowsOf(
    db,
    sql`select coalesce(sum(paid_cents), 0) as paid from payments where quote_id = ${id}`,
  );
  return paid / DEPOSIT;
}

/** The customer taps the button and pays; one who finds that nothing is due any more stops there. */
async function payingOnline({ adviser }) {
  const id = await sale(adviser);
  const token = (await adviser(getLedger, { id })).pay_url.split('/').at(-1);
  return {
    async send({ customer }) {
      const link = await customer(payOnline, { token, balance_cents: TOTAL, amount_cents: DEPOSIT });
      await customer(playCustomer, { transaction_id: link.payment_url.split('/').at(-1), status: 'completed' });
    },
    refusesRepeat: true,
    async stored({ db }, settled: boolean) {
      const [{ charged }] = await rowsOf(
        db,
        sql`select count(*) as charged from simulated_orders join payments on transaction_id = order_id
          where quote_id = ${id} and simulated_orders.status = 'completed'`,
      );
      if (settled) expect(charged).toBe(1);
      return depositsOn(id, db);
    },
  };
}

async function payingCash(key: string, { adviser }) {
  const id = await sale(adviser);
  return {
    send: ({ adviser }) =>
      adviser(recordPayment, { id, method: 'cash', amount_cents: DEPOSIT }, { idempotencyKey: key }),
    stored: ({ db }) => depositsOn(id, db),
  };
}

function publishing(key: string) {
  const part = {
    code: key,
    revision: catalogue.ABSENT,
    name: key,
    category: 'Proef',
    unit: 'stuk',
    price: '12,50',
    net: false,
  };
  let request: object;
  return {
    async prepare({ admin }) {
      await admin(catalogue.saveDraftPart, part);
      const { changes, live_version } = await admin(catalogue.getCatalogueDraft, {});
      request = { items: changes, live_version, note: key };
    },
    send: ({ admin }) => admin(catalogue.publishDraft, request),
    refusesRepeat: true,
    /** A later publication takes the part along, and the repeat is then refused. */
    mayLapse: true,
    async stored({ db }, settled: boolean) {
      const versions = await rowsOf(
        db,
        sql`select data, (select count(*) from audit where subject_id = catalogue_versions.id
          and action = 'catalogue.published') as audits from catalogue_versions where note = ${key}`,
      );
      for (const version of versions) expect(version).toEqual({ data: expect.stringContaining(`"${key}"`), audits: 1 });
      const [live] = await rowsOf(db, sql`select data from catalogue_versions order by id desc limit 1`);
      const drafts = await rowsOf(db, sql`select data from catalogue_drafts`);
      if (settled) expect([live, ...drafts].map(({ data }) => data).join()).toContain(`"${key}"`);
      return versions.length;
    },
  };
}

/** By kind, what is under way at once when the kill comes. `users` are logged in to a server that is not killed. */
export const DEEDS = {
  ordering: async (key) => ['a', 'b', 'c'].map((clerk) => ordering(key + clerk)),
  signing: async (key, users) => [await signing(key, users)],
  paying: async (key, users) => [await payingOnline(users), await payingCash(key, users)],
  publishing: async (key) => [publishing(key)],
};
