import { beforeAll, beforeEach, expect, test } from 'vitest';
import { endLogins } from '../../../../shared/api/accounts/account.ts';
import { getAssemblyOrder, saveAssemblyOrder } from '../../../../shared/api/assembly/assembly.ts';
import { getAuthentication, getMenuInUse } from '../../../../shared/api/first-screen.ts';
import { getDeviceStanding, getDeviceWork } from '../../../../shared/api/offline/device.ts';
import { assemblyOrder } from '../../../support/assembly.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { refusal } from '../../../support/client.ts';
import { memoryShelf, type Phone, phoneOf } from '../../../support/device.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

blankPdfs();
const server = testServer({ catalogue: smallCatalogue() });
const DAY = 86_400_000;
let [id, otherId] = [0, 0];
let phone: Phone;
let said: string;

beforeAll(async () => {
  const job = async () => (await assemblyOrder(await server.as('adviseur'), server.ids.users.monteur)).id;
  [id, otherId] = [await job(), await job()];
});

const setActive = (active) =>
  server.db.updateTable('users').set({ active }).where('id', '=', server.ids.users.monteur).execute();
const arrivals = async () =>
  (await server.db.selectFrom('assembly_comments').select('user_id').where('text', '=', said).execute()).map(
    ({ user_id }) => user_id,
  );
const holds = (job) => phone.stored().includes(`copy:/api/assembly/${job}"`);

/** Each starts without a signal, and with a comment that is on the phone only. */
beforeEach(async ({ task }) => {
  await setActive(1);
  server.advance(1000);
  phone = await phoneOf(await server.as('monteur'));
  phone.signal = false;
  said = task.name;
  await phone.api(saveAssemblyOrder, { id, comment: said });
});

test('an expired login keeps the queue and the work, for that same user', async () => {
  server.advance(DAY);
  await phone.reconnect();
  expect([await arrivals(), holds(otherId), phone.wiped]).toEqual([[], true, []]);
  phone.client = await server.as('monteur');
  await phone.sync();
  expect(await arrivals()).toEqual([server.ids.users.monteur]);
});

test("another user's login neither sees nor sends it", async () => {
  phone.client = await server.as('adviseur');
  await phone.reconnect();
  expect([await arrivals(), phone.changes(), holds(otherId)]).toEqual([[], [], false]);
  phone.signal = false;
  expect((await phone.restart()).user.email).toBe('adviseur@example.com');
  expect((await refusal(phone.api(getAssemblyOrder, { id }))).status).toBe(0);

  phone.client = await server.as('monteur');
  await phone.reconnect();
  expect(await arrivals()).toEqual([server.ids.users.monteur]);
  expect(phone.stored()).not.toContain('adviseur@example.com","roles');
});

test.each([
  ['a kiosk', () => ({ kiosk: 1 })],
  ['an impersonation', () => ({ impersonator_id: server.ids.users.beheer })],
])('after %s has started, the portal does not open without a connection', async (_, values) => {
  await server.db.updateTable('sessions').set(values()).where('user_id', '=', server.ids.users.monteur).execute();
  await phone.reconnect();
  phone.signal = false;
  expect([await phone.restart(), await arrivals()]).toEqual([null, []]);
});

test('the first contact after a deactivation wipes all, also when the login had long ended', async () => {
  phone.client = await server.visitor();
  await setActive(0);
  phone.signal = true;
  expect((await phone.restart()).user).toBeNull();
  expect([phone.shelf.kept.size, phone.wiped]).toEqual([0, [[server.ids.users.monteur, true]]]);
});

test('ending the other logins hides the work, and keeps only what is unsent', async () => {
  await (await server.as('monteur'))(endLogins, {});
  await phone.reconnect();
  phone.signal = false;
  expect([await phone.restart(), holds(otherId), phone.stored().includes(said)]).toEqual([null, false, true]);
});

test('after 14 days without contact the portal no longer opens, and what is unsent still arrives', async () => {
  phone.aheadMs = 13 * DAY;
  expect((await phone.restart()).user).not.toBeNull();
  phone.aheadMs = 15 * DAY;
  expect([await phone.restart(), holds(otherId)]).toEqual([null, false]);
  await phone.reconnect();
  await phone.device.decide(phone.changes()[0].key, 'retry');
  expect(await arrivals()).toHaveLength(1);
});

test('logging out without a connection wipes all, and the next contact ends the login', async () => {
  await phone.device.wipe();
  expect([await phone.restart(), phone.stored()]).toEqual([null, `[["left",${server.ids.users.monteur}]]`]);
  phone.signal = true;
  expect([(await phone.restart()).user, (await phone.client(getAuthentication, {})).user]).toEqual([null, null]);
  expect([phone.shelf.kept.size, await arrivals()]).toEqual([0, []]);
});

test('a full device gives up its files for unsent work, and else says so and works online', async () => {
  const files = () => [...phone.shelf.kept.keys()].filter((key) => key.includes(':bytes:')).length;
  const adds = (entries) => entries.some(([, value]) => value !== undefined);
  expect(files()).toBe(4);
  phone.shelf.refuses = (entries) => adds(entries) && files() > 0;
  await phone.api(saveAssemblyOrder, { id, comment: 'Past nog net' });
  expect([files(), phone.changes().length]).toEqual([0, 2]);

  phone.shelf.refuses = adds;
  expect((await refusal(phone.api(saveAssemblyOrder, { id, comment: 'Te veel' }))).message).toContain('geen ruimte');
  await phone.reconnect();
  expect([phone.changes(), await arrivals(), phone.device.$state.get().problem]).toEqual([
    [],
    [server.ids.users.monteur],
    'full',
  ]);
  expect((await phone.api(saveAssemblyOrder, { id, comment: 'Te veel' })).comments.at(-1).text).toBe('Te veel');
});

test('refused storage says so, and the portal works online', async () => {
  const refuse = () => Promise.reject(new DOMException('No', 'SecurityError'));
  const bare = await phoneOf(phone.client, { ...memoryShelf(), keys: refuse, get: refuse, write: refuse });
  expect(bare.device.$state.get().problem).toBe('refused');
  expect((await bare.api(getAssemblyOrder, { id })).id).toBe(id);
});

test("a dealer's device gets no work, and a ticket that is not ours destroys none", async () => {
  const { records, ticket } = await (await server.as('dealer'))(getDeviceWork, { known: [] });
  expect(records.map(({ path }) => path)).toEqual(['/api/settings', getMenuInUse.path]);
  const visitor = await server.visitor();
  expect(await visitor(getDeviceStanding, { ticket })).toEqual({ keep: 'all' });
  expect(await visitor(getDeviceStanding, { ticket: `9${ticket}` })).toEqual({ keep: 'unsent' });
});
