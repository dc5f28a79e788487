import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createUser } from '../../../../portal/server/accounts/create-user.ts';
import { hashPassword } from '../../../../portal/server/accounts/passwords.ts';
import { updateDetails } from '../../../../shared/api/accounts/account.ts';
import { createDealer, updateDealer } from '../../../../shared/api/accounts/dealers.ts';
import { resetPassword } from '../../../../shared/api/accounts/session.ts';
import { listStaffPages, saveManual, savePage } from '../../../../shared/api/content/content-admin.ts';
import {
  closeFirstSteps,
  listFirstSteps,
  listUnused,
  reopenFirstSteps,
} from '../../../../shared/api/content/first-steps.ts';
import { getMenuInUse } from '../../../../shared/api/content/menu.ts';
import { TERMS_SLUG } from '../../../../shared/api/content/pages.ts';
import { changeSettings } from '../../../../shared/api/content/site-admin.ts';
import { getMailSetup, sendTestMail } from '../../../../shared/api/content/test-mail.ts';
import { createOrder } from '../../../../shared/api/orders/orders.ts';
import { correctDealerPoints } from '../../../../shared/api/points/points.ts';
import { countStep } from '../../../../shared/api/shops/counts.ts';
import { changeShop } from '../../../../shared/api/shops/shops.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { releasedDatabase } from '../../../support/released-database.ts';
import { emptyPlace, openTestServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { startSmtp } from '../../../support/smtp.ts';

// The tests follow one installation through its first hour, in order.

const PASSWORD = 'drie blauwe markiezen';
let server: Awaited<ReturnType<typeof openTestServer>>;
let smtp: Awaited<ReturnType<typeof startSmtp>>;
let desk: Client;
let colleague: Client;
let dealer: Client;
let dealerId: number;

beforeAll(async () => {
  server = await openTestServer(await emptyPlace(process.env.TEST_TEMPLATE));
  smtp = await startSmtp();
  const user = { first_name: 'Bo', last_name: '', roles: ['Beheerder'], password_hash: await hashPassword(PASSWORD) };
  for (const name of ['beheer', 'collega'])
    await createUser(server.services, { ...user, email: `${name}@example.com` });
  [desk, colleague] = [await server.as('beheer', PASSWORD), await server.as('collega', PASSWORD)];
});
afterAll(() => Promise.all([server.stop(), smtp.stop()]));

const open = async (client, guide) =>
  (await client(listFirstSteps, { guide })).filter(({ done }) => !done).map(({ link }) => link?.href ?? null);
const flat = (items) => items.flatMap(({ link, children }) => [link, ...flat(children)]);

function setMailServer(url: string) {
  server.services.config.smtpUrl = url;
  onTestFinished(() => {
    server.services.config.smtpUrl = undefined;
  });
}

test('an empty installation has every step open, and a user closes and reopens them for themselves only', async () => {
  const all = await open(desk, 'desk');
  expect(all).toEqual([
    '/beheer/instellingen',
    '/beheer/producten',
    '/beheer/paginas/1',
    '/beheer/instellingen#e-mail',
    '/beheer/dealers',
  ]);
  await Promise.all([1, 2].map(() => colleague(closeFirstSteps, { guide: 'desk' })));
  expect(await colleague(listFirstSteps, { guide: 'desk' })).toEqual([]);
  expect(await open(desk, 'desk')).toEqual(all);
  expect(await colleague(listFirstSteps, { guide: 'desk', all: true })).toHaveLength(5);
  await desk(reopenFirstSteps, { guide: 'desk' });
  expect(await open(colleague, 'desk')).toEqual([]);
  await colleague(reopenFirstSteps, { guide: 'desk' });
  expect(await open(colleague, 'desk')).toEqual(all);
  expect(await desk(listUnused, {})).toEqual(expect.arrayContaining(['/beheer/scannen', '/beheer/intakevragen']));
});

test('without a mail server the test mail says so', async () => {
  expect(await desk(getMailSetup, {})).toEqual({ server: null, from: null });
  expect(await desk(sendTestMail, { to: 'bo@example.com' })).toEqual({
    accepted: false,
    message: expect.stringContaining('geen mailserver ingesteld'),
    answer: null,
  });
  expect((await refusal(desk(sendTestMail, { to: 'bo@' }))).errors).toHaveProperty('to');
});

test("a refused test mail gives the cause and the mail server's words, and never the password", async () => {
  const refuse = (words: string) => Object.assign(new Error(words), { responseCode: words === 'Wrong' ? 535 : 553 });
  const strict = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ password }, _, done) => (password === 'goed' ? done(null, { user: 1 }) : done(refuse('Wrong'))),
    onMailFrom: (_, __, done) => done(refuse('Not yours')),
  });
  await new Promise((resolve) => strict.listen(0, '127.0.0.1', resolve));
  const host = `127.0.0.1:${strict.server.address().port}`;
  async function outcome(url: string, to = 'bo@example.com') {
    setMailServer(url);
    const { accepted, message, answer } = await desk(sendTestMail, { to });
    expect(accepted).toBe(false);
    return `${message} | ${answer}`;
  }
  expect(await outcome(`smtp://bo:geheim@${host}`)).toMatch(/het wachtwoord.* \| 535 Wrong$/);
  expect(await desk(getMailSetup, {})).toEqual({ server: host, from: null });
  expect(await outcome(`smtp://bo:goed@${host}`)).toMatch(/de afzender.* \| 553 Not yours$/);
  expect(await outcome(`${smtp.url}?requireTLS=true`)).toMatch(/beveiligde verbinding/);
  expect(await outcome(smtp.url, '550@example.com')).toMatch(/Controleer het adres\. \| 550 No such user here$/);
  expect(await outcome(smtp.url, '451@example.com')).toMatch(/nu niet aan.* \| 451 /);
  await new Promise((resolve) => strict.close(resolve));
  expect(await outcome(`smtp://${host}`)).toMatch(/niet bereikbaar.*ECONNREFUSED/);
  expect(await open(desk, 'desk')).toContain('/beheer/instellingen#e-mail');
});

test('a dealer who comes before any product is told to wait, and has no empty pages in the menu', async () => {
  const user = { first_name: 'Emre', last_name: '', email: 'emre@example.com' };
  const { id, invitation } = await desk(createDealer, { name: 'Vers', discount_basis_points: 0, user });
  dealerId = id;
  const { pathname, searchParams } = new URL(invitation.link);
  const token = searchParams.get('token') ?? pathname.split('/').at(-1);
  const chosen = { email: user.email, token, password: PASSWORD, password_confirmation: PASSWORD };
  await (await server.visitor())(resetPassword, chosen);
  dealer = await server.as('emre', PASSWORD);

  expect(await open(dealer, 'dealer')).toEqual(['/mijn-gegevens#bedrijf', null, '/mijn-website', '/mijn-website#code']);
  expect((await refusal(dealer(listFirstSteps, { guide: 'desk' }))).status).toBe(403);
  expect(flat(await dealer(getMenuInUse, {})).filter((link) => /onderdelen|documentatie|^$/.test(link))).toEqual([]);
});

test("the desk's steps follow from what is done", async () => {
  const left = async () => (await open(desk, 'desk')).length;
  await desk(changeSettings, { site_name: 'Zonfabriek', company_address: 'Weg 1' });
  expect(await left()).toBe(4);
  await desk(changeSettings, { site_name: 'Lamel', contact_email: 'binnen@example.com' });
  const [company] = await desk(listFirstSteps, { guide: 'desk' });
  expect(company).toMatchObject({ done: false, note: expect.stringContaining('je eigen naam') });
  await desk(changeSettings, { site_name: 'Zonfabriek' });
  expect(await left()).toBe(3);
  await server.publish(smallCatalogue());
  expect(await left()).toBe(2);
  const [{ id }] = (await desk(listStaffPages, {})).data;
  const page = { id, slug: TERMS_SLUG, title: 'Voorwaarden', subtitle: '', for_fitters: false, published: true };
  await desk(savePage, { ...page, content: 'Artikel 1' });
  expect(await left()).toBe(1);

  setMailServer(smtp.url);
  const outcome = await desk(sendTestMail, { to: ' Bo@Example.com ' });
  expect(outcome).toMatchObject({ accepted: true, answer: expect.stringMatching(/^250 /) });
  expect(smtp.received).toMatchObject([{ subject: 'Testmail', text: expect.stringContaining('Zonfabriek') }]);
  expect(await desk(listFirstSteps, { guide: 'desk' })).toEqual([]);
});

test("a dealer's steps follow from what is done, and stay away after that", async () => {
  const address = { street_name: 'Laan', house_number: '1', postcode: '1234 AB', place: 'Stad', country: 'NL' };
  await dealer(updateDetails, { type: 'dealer', ...address });
  expect(await open(dealer, 'dealer')).toEqual(['/product/luik', '/mijn-website', '/mijn-website#code']);
  await dealer(createOrder, { lines: [smallLine()], customer_name: 'Jansen' });
  const { key } = await dealer(changeShop, { origins: ['https://vers.example'] });
  expect(await open(dealer, 'dealer')).toEqual(['/mijn-website#code']);
  await (await server.visitor())(countStep, { shop: key, product: 'luik' });
  expect(await dealer(listFirstSteps, { guide: 'dealer' })).toEqual([]);
  await dealer(changeShop, { origins: [] });
  expect(await dealer(listFirstSteps, { guide: 'dealer' })).toEqual([]);
});

test('a dealer who also works in the workshop has it in the menu', async () => {
  const user = { first_name: 'Zaag', last_name: '', email: 'zaag@example.com', company_id: dealerId };
  const password_hash = await hashPassword(PASSWORD);
  await createUser(server.services, { ...user, roles: ['Dealer', 'Werkplaats'], password_hash });
  expect(flat(await (await server.as('zaag', PASSWORD))(getMenuInUse, {}))).toContain('/beheer/werkplaats');
  expect(flat(await dealer(getMenuInUse, {}))).not.toContain('/beheer/werkplaats');
});

test('a page is in the menu for as long as it has something for the company', async () => {
  const links = async () => flat(await dealer(getMenuInUse, {}));
  expect(await links()).toEqual(expect.arrayContaining(['/onderdelen', '/punten-saldo', '/mijn-montageopdrachten']));
  const idle = ['/beheer/prijsaanvragen', '/beheer/montageformulieren'];
  const unused = async () => (await desk(listUnused, {})).filter((link) => link.startsWith('/beheer'));
  expect(await unused()).toEqual(idle);
  await desk(changeSettings, { workshop: 'off' });
  expect(await unused()).toEqual(['/beheer/werkplaats', '/beheer/scannen', ...idle]);

  await desk(changeSettings, { points_per_100_euro: '0' });
  await desk(updateDealer, { id: dealerId, quotes_enabled: false });
  expect((await links()).filter((link) => /punten|montage|offertes/.test(link))).toEqual([]);
  await desk(correctDealerPoints, { company_id: dealerId, points: 5, description: 'Welkom' });
  expect(await links()).toContain('/punten-saldo');

  await desk(saveManual, { category: '2', file: new File(['%PDF-1.4 %%EOF'], 'meten.pdf') });
  expect((await links()).filter((link) => link.startsWith('/documentatie'))).toEqual([
    '/documentatie',
    '/documentatie/inmeetinstructies',
  ]);
});

test('an upgrade gives no first steps to those who are at work', async () => {
  const { db, add, upgrade } = await releasedDatabase();
  const [ordering, idle] = [await add('companies'), await add('companies')];
  await add('orders', { company_id: ordering });
  const user = (email: string, role: string, company_id = null) =>
    add('users', { email, roles: JSON.stringify([role]), company_id });
  const [admin, buyer] = [await user('a', 'Beheerder'), await user('b', 'Dealer', ordering)];
  await user('c', 'Dealer', idle);
  await upgrade();
  expect(await db.selectFrom('closed_guides').selectAll().orderBy('user_id').execute()).toEqual([
    { user_id: admin, guide: 'desk' },
    { user_id: buyer, guide: 'dealer' },
  ]);
});
