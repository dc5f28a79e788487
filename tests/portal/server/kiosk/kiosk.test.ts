import { expect, test } from 'vitest';
import { DAY } from '../../../../portal/server/core/services.ts';
import { DEMO_PASSWORD as password } from '../../../../portal/server/demo/accounts.ts';
import { PASSWORD_RATE } from '../../../../portal/server/kiosk/leave.ts';
import { allRoutes } from '../../../../portal/server/main/app.ts';
import { getAuthentication, logOut, logOutByLink } from '../../../../shared/api/accounts/session.ts';
import { getCart } from '../../../../shared/api/cart/cart.ts';
import * as api from '../../../../shared/api/kiosk/kiosk.ts';
import { getLead } from '../../../../shared/api/leads/leads.ts';
import { changeShop } from '../../../../shared/api/shops/shops.ts';
import { refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { changeSession, nameOf } from '../main/access/people.ts';

const server = testServer({ catalogue: smallCatalogue() });

async function started() {
  const tablet = await server.as('adviseur');
  await tablet(api.startKiosk, {});
  return tablet;
}
const locked = async (tablet) => (await tablet(getAuthentication, {})).kiosk;

test('these calls, and no others, stay open to a kiosk', () => {
  const open = allRoutes().flatMap(({ endpoint }) =>
    endpoint.inKiosk && endpoint.access !== 'kiosk' ? nameOf(endpoint) : [],
  );
  expect(open.sort()).toEqual([
    'GET /api/authentication',
    'GET /api/settings',
    'GET /sanctum/csrf-cookie',
    'GET /storage/:path{.+}',
  ]);
});

test('it locks one browser, for weeks, and logging out is no way out', async () => {
  const [desk, tablet] = [await server.as('adviseur'), await started()];
  for (const call of [getCart, logOut, logOutByLink]) expect((await refusal(tablet(call, {}))).status).toBe(403);
  expect(await desk(getCart, {})).toEqual({ lines: [], charges: [], pickup_charges: [] });
  server.advance(20 * DAY);
  expect(await locked(tablet)).toBe(true);
  expect(await tablet(api.leaveKiosk, { password })).toEqual({ link: '/' });
  expect(await tablet(getCart, {})).toEqual({ lines: [], charges: [], pickup_charges: [] });
  server.advance(DAY);
  expect((await refusal(tablet(getCart, {}))).status).toBe(401);
});

test('the sales desk cannot start it in the name of an adviser', async () => {
  const desk = await server.as('adviseur');
  await changeSession(server, desk, { impersonator_id: server.ids.users.beheer });
  expect((await refusal(desk(api.startKiosk, {}))).status).toBe(403);
});

test('wrong passwords keep it locked, and too many must wait', async () => {
  const tablet = await started();
  for (let tries = 0; tries < PASSWORD_RATE.limit; tries++) {
    expect((await refusal(tablet(api.leaveKiosk, { password: 'fout' }))).errors).toHaveProperty('password');
  }
  expect((await refusal(tablet(api.leaveKiosk, { password }))).status).toBe(429);
  expect(await locked(tablet)).toBe(true);
  server.advance(PASSWORD_RATE.windowMs);
  await tablet(api.leaveKiosk, { password });
  expect(await locked(tablet)).toBe(false);
});

test('it shows consumer prices and nothing else, also where the website hides them', async () => {
  const dealer = await server.as('dealer');
  await dealer(changeShop, { show_prices: false, markup_basis_points: 1000 });
  const tablet = await started();
  const answers = [await tablet(api.getKiosk, {}), await tablet(api.priceKioskLines, { lines: [smallLine()] })];
  expect(answers[1].lines[0].consumer_cents).toBe(109_230);
  expect(JSON.stringify(answers)).not.toMatch(/purchase|discount|49240|99300|65200/);

  const contact = { first_name: 'Vera', last_name: 'Voorbeeld', email: 'vera@example.com', consent: true };
  const { id } = await tablet(api.requestKioskQuote, { ...contact, lines: [smallLine({ expected_cents: 109_230 })] });
  expect(await dealer(getLead, { id })).toMatchObject({ source: 'kiosk', total_cents: 109_230 });
  expect((await server.mails()).map(({ to }) => to)).toEqual(['dealer@example.com', 'vera@example.com']);
  const { pdf_path } = await dealer(getLead, { id });
  expect((await tablet.fetch(`/storage/${pdf_path}`)).status).toBe(404);
});

test('the adviser takes the cart over into one quote, or without quotes into the own cart', async () => {
  const tablet = await started();
  expect((await refusal(tablet(api.leaveKiosk, { password, lines: [smallLine({ expected_cents: 1 })] }))).status).toBe(
    409,
  );
  expect(await locked(tablet)).toBe(true);

  const lines = [smallLine({ quantity: 3 })];
  const leave = () => tablet(api.leaveKiosk, { password, lines }, { idempotencyKey: 'twice' });
  const links = [await leave(), await leave()];
  const quoted = await server.db.selectFrom('quote_lines').selectAll().execute();
  expect(quoted.map(({ line }) => JSON.parse(line))).toMatchObject([{ quantity: 3, answers: lines[0].answers }]);
  expect(links).toEqual(Array(2).fill({ link: `/offerte/${quoted[0].quote_id}` }));

  await server.db.updateTable('companies').set({ quotes_enabled: 0 }).execute();
  await tablet(api.startKiosk, {});
  expect(await tablet(api.leaveKiosk, { password, lines })).toEqual({ link: '/kiosk?overgenomen=1' });
  expect((await tablet(getCart, {})).lines).toMatchObject([{ quantity: 3, purchase_cents: 49_240 }]);
});
