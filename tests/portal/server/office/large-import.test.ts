import { expect, onTestFinished, test } from 'vitest';
import { inTransaction } from '../../../../portal/server/core/db/transaction.ts';
import { conflict } from '../../../../portal/server/core/http/errors.ts';
import { sendMail } from '../../../../portal/server/core/mail/send-mail.ts';
import { drainOutbox } from '../../../../portal/server/core/outbox/outbox.ts';
import { historyRows } from '../../../../portal/server/orders/store-history.ts';
import { withBatch } from '../../../../portal/server/orders/unfinished.ts';
import { listDealers } from '../../../../shared/api/accounts/dealers.ts';
import { inviteWaitingUsers, listUsers, setUserActive } from '../../../../shared/api/accounts/users.ts';
import { importDealers, importOrders } from '../../../../shared/api/office/dealer-import.ts';
import { getTurnover, getWorkload } from '../../../../shared/api/office/oversight.ts';
import { findPersonalRecords } from '../../../../shared/api/office/privacy.ts';
import { listOrders } from '../../../../shared/api/orders/orders.ts';
import { getImportProgress, getInvitationProgress } from '../../../../shared/api/progress.ts';
import { refusal } from '../../../support/client.ts';
import { dealersFile, ordersFile } from '../../../support/import-files.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
const COUNT = 230;

test('while an import is stored others read on and see none of it, and a late failure leaves none', async () => {
  const admin = await server.as('beheer');
  const seen = [];
  async function watch(_tx, _author, { details }) {
    if (details.name !== 'Zonwering 0-210') return;
    seen.push(await admin(getImportProgress, {}), (await admin(listDealers, {})).total);
    throw conflict('Te laat');
  }
  const { areas } = server.services;
  server.services.areas = [...areas, { on: { 'company.created': watch } }];
  onTestFinished(() => void Object.assign(server.services, { areas }));
  expect((await refusal(admin(importDealers, { file: dealersFile(COUNT) }))).message).toBe('Te laat');
  expect(seen).toEqual([{ done: 200, total: COUNT }, 2]);
  expect([(await admin(listDealers, {})).total, (await admin(getImportProgress, {})).total]).toEqual([2, 0]);
});

test('a large file sent twice at once is stored once, each row with its own, and its faults come from the thread', async () => {
  const admin = await server.as('beheer');
  const twice = await Promise.all([1, 2].map(() => admin(importDealers, { file: dealersFile(COUNT) })));
  expect(twice.map(({ added }) => added).sort()).toEqual([0, COUNT]);
  const [user] = (await admin(listUsers, { search: 'dealer0-217@' })).data;
  expect(user).toMatchObject({ company_name: 'Zonwering 0-217', status: 'not_invited' });
  const audit = server.db
    .selectFrom('audit')
    .select(['action', 'subject_id'])
    .where('company_id', '=', user.company_id);
  expect(await audit.orderBy('id').execute()).toEqual([
    { action: 'company.created', subject_id: user.company_id },
    { action: 'user.created', subject_id: user.id },
  ]);

  expect(await admin(importOrders, { file: ordersFile(2100) })).toMatchObject({ added: 2100, parts: 2100 });
  const astray = server.db
    .selectFrom('orders')
    .leftJoin('order_lines', 'order_id', 'id')
    .select('id')
    .whereRef('total_cents', 'is distinct from', 'subtotal_cents');
  expect(await astray.execute()).toEqual([]);
  const faulty = new File([ordersFile(300, 1), '\r\nX;Niemand;01-02-2021;;;1;1'], 'fout.csv');
  expect((await refusal(admin(importOrders, { file: faulty }))).body).toMatchObject({
    count: 1,
    faults: [{ place: 'rij 302, kolom 2 (B)' }],
  });
});

test('orders are stored between other writes, unseen until the last; a failure, a kill or a rival leaves none', async () => {
  const { db, services, ids } = server;
  const [admin, dealer] = [await server.as('beheer'), await server.as('dealer')];
  const shown = async () => [
    (await dealer(listOrders, {})).total,
    await admin(getTurnover, { year: 2020 }),
    await admin(getWorkload, {}),
    await admin(listDealers, { search: 'linde' }),
    await admin(findPersonalRecords, { search: 'Zeldzaam' }),
  ];
  const stored = async () =>
    (await db.selectFrom('orders').select('id').where('number', 'like', 'OUD-7-%').execute()).length;
  const past = (number) => [
    historyRows(
      {
        number,
        company_id: ids.company,
        status: 'Nieuw',
        customer_name: 'Zeldzaam',
        comment: '',
        day: '2020-06-01',
        lines: [],
      },
      { vat_percent: 21, dealer_vat_number: null },
    ),
  ];
  const before = await shown();
  // Left as a killed process leaves it, for as long as `meanwhile` takes.
  const halfway = (meanwhile) =>
    withBatch(services, async (batch) => {
      await inTransaction(services, (tx) => batch.add(tx, past('OUD-7-0')));
      expect([await stored(), await shown()]).toEqual([1, before]);
      await meanwhile();
      await inTransaction(services, batch.finish);
    });

  await expect(halfway(() => Promise.reject(new Error('Schijf vol')))).rejects.toThrow('Schijf vol');
  expect(await stored()).toBe(0);

  const abandoned = halfway(async () => {
    await server.runJob('remove unfinished imports');
    expect(await stored()).toBe(1);
    server.advance(61 * 60_000);
    await server.runJob('remove unfinished imports');
    expect(await stored()).toBe(0);
  });
  await expect(abandoned).rejects.toMatchObject({ status: 409 });

  const overtaken = halfway(async () => {
    const twice = await Promise.all([1, 2].map(() => admin(importOrders, { file: ordersFile(3, 7) })));
    expect(twice.map(({ added }) => added).sort()).toEqual([0, 3]);
  });
  await expect(overtaken).rejects.toMatchObject({ status: 409 });
  expect([await stored(), (await shown())[0]]).toEqual([3, before[0] + 3]);
});

test('everyone is invited at once, and written to a few at a time, once, with other mail in between', async () => {
  const { services, db } = server;
  const admin = await server.as('beheer');
  await db.updateTable('users').set({ active: 0 }).where('email', 'like', 'dealer0-___@%').execute();
  expect(await admin(inviteWaitingUsers, {})).toEqual({ count: 100 });
  expect(await admin(inviteWaitingUsers, {})).toEqual({ count: 0 });
  const [left] = (await admin(listUsers, { search: 'dealer0-99@' })).data;
  await admin(setUserActive, { id: left.id, active: false });

  let steps = 1;
  const tasks = services.areas.flatMap(({ tasks = [] }) => tasks);
  const first = await db.selectFrom('outbox').selectAll().where('kind', '=', 'invitations').executeTakeFirst();
  await drainOutbox(services, tasks, () => steps-- === 0, { kinds: ['invitations'] });
  expect(await admin(getInvitationProgress, {})).toEqual({ done: 10, total: 100 });
  await sendMail(services, { to: 'klant@example.com', subject: 'Bestelling', blocks: [] });
  // As after a kill between a task's commit and its tick.
  await db
    .updateTable('outbox')
    .set({ status: 'pending', payload: first.payload, due_at: first.due_at })
    .where('id', '=', first.id)
    .execute();

  const addresses = (await server.mails()).map(({ to }) => to);
  expect([addresses.length, new Set(addresses).size, addresses.indexOf('klant@example.com')]).toEqual([100, 100, 10]);
  expect((await admin(getInvitationProgress, {})).total).toBe(0);
  await admin(setUserActive, { id: left.id, active: true });
  expect(await admin(inviteWaitingUsers, {})).toEqual({ count: 1 });
});
