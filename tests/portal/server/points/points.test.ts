import { expect, test } from 'vitest';
import { inTransaction } from '../../../../portal/server/core/db/transaction.ts';
import { settlePoints } from '../../../../portal/server/points/settle-points.ts';
import { changeSettings } from '../../../../shared/api/content/site-admin.ts';
import { updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import { correctDealerPoints, listDealerPoints, listPoints } from '../../../../shared/api/points/points.ts';
import { refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { order } from '../main/access/records/orders.ts';

const server = testServer({ catalogue: smallCatalogue() });

const change = (id, fields) =>
  inTransaction(server.services, async (tx) => {
    await tx.db.updateTable('orders').set(fields).where('id', '=', id).execute();
    await settlePoints(tx, null, id);
  });

test('an order earns once when it is delivered, at the rate of that day, whatever its status text says', async () => {
  const [dealer, staff] = [await server.as('dealer'), await server.as('beheer')];
  const balance = async () => (await dealer(listPoints, {})).balance;
  // € 492,40 without VAT.
  const { id } = await order({ owner: dealer });
  await staff(updateDeskOrder, { id, status: 'In productie', status_isp: 'Geleverd' });
  expect(await balance()).toBe(0);
  const deliver = () => staff(updateDeskOrder, { id, status: 'Geleverd', status_isp: 'Geleverd bij de buren' });
  await Promise.all([deliver(), deliver()]);
  expect(await balance()).toBe(49);

  await staff(changeSettings, { points_per_100_euro: '100' });
  await staff(updateDeskOrder, { id, status: 'Gefactureerd', status_isp: 'Betaald' });
  expect((await dealer(listPoints, {})).data).toMatchObject([{ points: 49, balance: 49, order_id: id }]);
  await change(id, { status: 'Geannuleerd' });
  await change((await order({ owner: dealer })).id, { status: 'Geleverd', imported: 1 });
  expect(await balance()).toBe(0);
  await change((await order({ owner: dealer })).id, { status: 'Geleverd' });
  expect(await balance()).toBe(492);
  await change((await order({ owner: dealer })).id, { status: 'Geleverd', subtotal_cents: 100 * 2 ** 31 });
  expect(await balance()).toBe(492 + 2 ** 31);
  expect(await (await server.as('dealer2'))(listPoints, {})).toMatchObject({ balance: 0, data: [] });
});

test('a correction happens once, needs a reason, and cannot overdraw, also when two come at once', async () => {
  const staff = await server.as('beheer');
  const company_id = server.ids.company2;
  const correct = (points, options?, description = 'Beursactie') =>
    staff(correctDealerPoints, { company_id, points, description }, options);
  await correct(100, { idempotencyKey: 'k' });
  expect(await correct(100, { idempotencyKey: 'k' })).toEqual({ balance: 100 });

  const outcomes = await Promise.allSettled([correct(-60), correct(-60)]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect((await refusal(correct(-41))).errors.points[0]).toContain('40 punten');
  expect((await refusal(correct(0))).errors).toHaveProperty('points');
  expect((await refusal(correct(5, {}, ' '))).errors).toEqual({ description: ['Vul een reden in.'] });
  expect((await refusal(staff(correctDealerPoints, { company_id: 999, points: 1, description: 'x' }))).status).toBe(
    404,
  );
  expect(await staff(listDealerPoints, { company_id })).toMatchObject({ balance: 40, total: 2 });
  expect(
    await server.db.selectFrom('audit').select('id').where('action', '=', 'points.corrected').execute(),
  ).toHaveLength(2);
});
