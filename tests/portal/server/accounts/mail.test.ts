import { expect, onTestFinished, test } from 'vitest';
import { needsTls } from '../../../../portal/server/core/mail/transport.ts';
import { updateDetails } from '../../../../shared/api/accounts/account.ts';
import { resetPassword } from '../../../../shared/api/accounts/session.ts';
import { inviteUser } from '../../../../shared/api/accounts/users.ts';
import { addCartLines } from '../../../../shared/api/cart/cart.ts';
import { listDemoMails } from '../../../../shared/api/mailbox.ts';
import { createOrder } from '../../../../shared/api/orders/orders.ts';
import { toOrderItem } from '../../../support/order-items.ts';
import { startTestServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { startSmtp } from '../../../support/smtp.ts';
import { statusOf } from './scene.ts';

test('invitation, reset, verification and order confirmation arrive over SMTP, as HTML and as text', async () => {
  const smtp = await startSmtp();
  const env = { SMTP_URL: smtp.url, MAIL_FROM: 'portaal@example.org' };
  const server = await startTestServer({ catalogue: smallCatalogue(), env });
  onTestFinished(() => Promise.all([server.stop(), smtp.stop()]));
  const [admin, dealer] = [await server.as('beheer'), await server.as('dealer')];
  const fitter = { first_name: '<b>Łukasz</b>', last_name: '', email: 'lukasz@example.com', roles: ['Montagepartner'] };
  expect((await admin(inviteUser, fitter)).invitation.link).toBeNull();
  await dealer(updateDetails, { type: 'user', email: 'daan@example.com' });
  // The link must not follow a host that the request names.
  const body = JSON.stringify({ email: 'adviseur@example.com' });
  await dealer.fetch(resetPassword.path, {
    method: 'POST',
    body,
    headers: { 'x-forwarded-host': 'elders.example.com' },
  });
  const { lines } = await dealer(addCartLines, { lines: [smallLine()] });
  const { number } = await dealer(createOrder, { items: lines.map(toOrderItem), customer_name: 'Jansen' });
  await server.drain();

  const mailTo = (name: string) => smtp.received.find(({ recipients }) => recipients.join() === `${name}@example.com`);
  expect(smtp.received).toHaveLength(5);
  for (const [name, page] of [
    ['lukasz', 'uitnodiging'],
    ['daan', 'email-bevestigen'],
    ['adviseur', 'password-reset'],
  ]) {
    const [link] = new RegExp(`${server.url}/${page}/[\\w-]{43}`).exec(mailTo(name).text);
    expect(mailTo(name).html).toContain(`href="${link}"`);
  }
  for (const name of ['dealer', 'binnendienst'])
    for (const form of ['text', 'html']) expect(mailTo(name)[form] + mailTo(name).subject).toContain(number);
  expect(mailTo('lukasz')).toMatchObject({ from: { value: [{ name: 'Lamel', address: env.MAIL_FROM }] } });
  expect(mailTo('lukasz').text).toContain('Beste <b>Łukasz</b>,');
  expect(mailTo('lukasz').html).not.toContain('<b>');
  expect(await server.db.selectFrom('outbox').select('id').where('payload', 'is not', null).execute()).toEqual([]);
});

test('a password needs TLS, except on this machine', () => {
  const urls = [
    'smtp://u:p@mail.example.com:587',
    'smtp://u:p@127.0.0.1.example.com',
    'smtp://u:p@localhost',
    'smtp://relay',
  ];
  expect(urls.map(needsTls)).toEqual([true, true, false, false]);
});

test('only the demo shows the mails that it kept', async () => {
  const server = await startTestServer({ catalogue: smallCatalogue() });
  onTestFinished(server.stop);
  const browser = await server.visitor();
  await browser(resetPassword, { email: 'dealer@example.com' });
  await server.drain();
  expect(await statusOf(browser(listDemoMails, {}))).toBe(404);
  server.services.config.demo = true;
  expect(await browser(listDemoMails, {})).toMatchObject([
    { to: 'dealer@example.com', subject: 'Kies een nieuw wachtwoord' },
  ]);
});
