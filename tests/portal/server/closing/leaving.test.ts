import { expect, test } from 'vitest';
import { changeStatus } from '../../../../portal/server/orders/change-status.ts';
import { setSupplierBlock } from '../../../../portal/server/orders/set-supplier-block.ts';
import { getUser, updateUser } from '../../../../shared/api/accounts/users.ts';
import { declineAtHome } from '../../../../shared/api/closing/customer-quote.ts';
import { releaseOrder } from '../../../../shared/api/closing/measuring.ts';
import { sendQuote } from '../../../../shared/api/quotes/quotes.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { acceptedQuote } from '../../../support/closing.ts';
import { CUSTOMER, readyQuote } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

blankPdfs();
const server = testServer({ catalogue: smallCatalogue() });

test.each([
  ['works for another dealer', () => ({ roles: ['Verkoopadviseur'], company_id: server.ids.company2 })],
  ['has become a fitter', () => ({ roles: ['Montagepartner'], company_id: null })],
])('an adviser who %s hears no more of their orders and quotes; the company does', async (_, elsewhere) => {
  const [admin, adviser, colleague] = await Promise.all(['beheer', 'adviseur', 'dealer'].map((who) => server.as(who)));
  const { order_id: id, user_id } = await acceptedQuote(adviser, { measuring_pending: true });
  const open = await readyQuote(adviser);
  const { user } = await admin(getUser, { id: user_id });
  await admin(updateUser, { ...user, ...elsewhere() });
  const earlier = (await server.mails()).length;

  await colleague(releaseOrder, { id });
  await setSupplierBlock(server.services, null, { id, order_id_isp: 'ISP-1' });
  await changeStatus(server.services, null, { id, status: 'Geannuleerd', companyId: null });
  await colleague(sendQuote, { id: open.id });
  const [, token] = /uw-offerte\/([^"]+)/.exec(JSON.stringify((await server.mails()).at(-1)));
  await (await server.visitor())(declineAtHome, { token, reason: 'Te duur' });

  const mails = (await server.mails()).slice(earlier);
  const company = server.db.selectFrom('companies').select('email').where('id', '=', user.company_id);
  const { email } = await company.executeTakeFirstOrThrow();
  expect(JSON.stringify(mails)).not.toContain(user.email);
  expect(mails.filter(({ to }) => to === email)).toHaveLength(4);
  expect(mails.find(({ to }) => to === CUSTOMER.email).replyTo).toBe(email);
  expect(await server.db.selectFrom('notifications').selectAll().where('user_id', '=', user_id).execute()).toEqual([]);
  await admin(updateUser, user);
});
