import { afterAll, beforeAll, expect, test } from 'vitest';
import { DAY } from '../../../../portal/server/core/services.ts';
import { inviteUser } from '../../../../shared/api/accounts/users.ts';
import { hideUndeliveredMail, listUndeliveredMails, resendMail } from '../../../../shared/api/customers/undelivered.ts';
import { requestKioskQuote } from '../../../../shared/api/kiosk/kiosk.ts';
import { getLead } from '../../../../shared/api/leads/leads.ts';
import { listFailedMails } from '../../../../shared/api/office/oversight.ts';
import { getQuote, getTimeline, listQuotes, sendQuote, updateQuote } from '../../../../shared/api/quotes/quotes.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { acceptedQuote } from '../../../support/closing.ts';
import { CUSTOMER, readyQuote } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { startSmtp } from '../../../support/smtp.ts';

const server = testServer({ catalogue: smallCatalogue() });
let smtp: Awaited<ReturnType<typeof startSmtp>>;
let adviser: Client;
beforeAll(async () => {
  smtp = await startSmtp();
  server.services.config.smtpUrl = smtp.url;
  adviser = await server.as('adviseur');
});
afterAll(() => smtp.stop());

const at = (email) => ({ customer: { ...CUSTOMER, email } });
const receivedBy = (address) => smtp.received.filter(({ recipients }) => recipients.includes(address));
async function undelivered(page_path) {
  await server.drain();
  return adviser(listUndeliveredMails, { page_path });
}

test('a refused quote is final at once, its sender is told, and a corrected address gets it', async () => {
  const { id, number } = await readyQuote(adviser, at('550@example.com'));
  const colleague = await server.as('dealer');
  await colleague(sendQuote, { id });
  const [mail] = await undelivered(`/offerte/${id}`);
  expect(mail).toMatchObject({ to: '550@example.com', error: expect.stringContaining('550 No such user') });
  const row = await server.db.selectFrom('outbox').selectAll().where('id', '=', mail.id).executeTakeFirst();
  expect(row).toMatchObject({ status: 'failed', attempts: 1 });
  expect((await adviser(listQuotes, { search: number })).data).toMatchObject([{ undelivered: true }]);
  expect((await adviser(getTimeline, { id }))[0].text).toBe('E-mail aan de klant niet bezorgd');
  expect(receivedBy('dealer@example.com')).toMatchObject([{ text: expect.stringContaining(`/offerte/${id}`) }]);
  expect(await server.db.selectFrom('notifications').select(['user_id', 'content']).execute()).toEqual([
    { user_id: server.ids.users.dealer, content: expect.stringContaining('niet bezorgd bij 550@example.com') },
  ]);
  expect(await (await server.as('dealer2'))(listUndeliveredMails, { page_path: `/offerte/${id}` })).toEqual([]);

  // Its PDF and its evidence name the address, so that very mail cannot go elsewhere.
  expect((await refusal(adviser(resendMail, { id: mail.id, to: 'goed@example.com' }))).status).toBe(422);
  await adviser(hideUndeliveredMail, { id: mail.id });
  expect([await undelivered(`/offerte/${id}`), (await adviser(getQuote, { id })).undelivered]).toEqual([[], true]);
  await adviser(updateQuote, { id, ...at('goed@example.com') });
  await adviser(sendQuote, { id });
  await server.drain();
  expect(await adviser(getQuote, { id })).toMatchObject({ status: 'Verstuurd', undelivered: false });
  expect(receivedBy('goed@example.com')).toHaveLength(1);
});

test("a signed quote's and a lead's mail go to a corrected address once, and it becomes the customer's", async () => {
  const quote = await acceptedQuote(adviser, at('550.a@example.com'));
  const contact = { first_name: 'An', last_name: 'Wit', email: '553@example.com', consent: true };
  const lead = await adviser(requestKioskQuote, { ...contact, lines: [smallLine()] });
  for (const [path, read, id] of [
    ['/offerte', getQuote, quote.id],
    ['/lead', getLead, lead.id],
  ]) {
    const [mail] = await undelivered(`${path}/${id}`);
    const to = `${path.slice(1)}@example.com`;
    const tries = await Promise.allSettled([1, 2].map(() => adviser(resendMail, { id: mail.id, to })));
    expect(tries.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 404]);
    expect(await undelivered(`${path}/${id}`)).toEqual([]);
    expect(receivedBy(to)).toMatchObject([{ subject: mail.subject, attachments: [{}] }]);
    expect((await adviser(read, { id })).customer.email).toBe(to);
  }
  expect((await adviser(listQuotes, { search: 'offerte@' })).data).toMatchObject([
    { id: quote.id, undelivered: false },
  ]);
});

test('the desk finds the user whose invitation was refused', async () => {
  const desk = await server.as('beheer');
  const { id } = await desk(inviteUser, {
    first_name: 'A',
    last_name: 'B',
    email: '550.b@example.com',
    roles: ['Montagepartner'],
  });
  await server.drain();
  expect((await desk(listFailedMails, {})).data).toMatchObject([
    { href: `/beheer/gebruikers/${id}`, next_attempt_at: null },
  ]);
});

test('a mailbox that is busy is tried for two days, and only then shown', async () => {
  const { id } = await readyQuote(adviser, at('451@example.com'));
  await adviser(sendQuote, { id });
  expect(await undelivered(`/offerte/${id}`)).toEqual([]);
  for (let attempt = 0; attempt < 10; attempt++) {
    server.advance(DAY);
    await server.drain();
  }
  adviser = await server.as('adviseur');
  expect(await undelivered(`/offerte/${id}`)).toMatchObject([{ to: '451@example.com' }]);
});
