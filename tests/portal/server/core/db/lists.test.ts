import { expect, test } from 'vitest';
import { updateDetails } from '../../../../../shared/api/accounts/account.ts';
import { listDealers } from '../../../../../shared/api/accounts/dealers.ts';
import { listUsers } from '../../../../../shared/api/accounts/users.ts';
import { listAssemblyOrders } from '../../../../../shared/api/assembly/assembly.ts';
import { enterLead, listLeads } from '../../../../../shared/api/leads/leads.ts';
import { findPersonalRecords } from '../../../../../shared/api/office/privacy.ts';
import { listOrders } from '../../../../../shared/api/orders/orders.ts';
import { listQuotes } from '../../../../../shared/api/quotes/quotes.ts';
import { assemblyOrder } from '../../../../support/assembly.ts';
import { blankPdfs } from '../../../../support/blank-pdfs.ts';
import { CUSTOMER, readyQuote } from '../../../../support/quotes.ts';
import { testServer } from '../../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../../support/small-catalogue.ts';

blankPdfs();

const server = testServer({ catalogue: smallCatalogue() });

test('every list finds a phone number and a postcode, however either side was typed', async () => {
  const [adviser, staff] = [await server.as('adviseur'), await server.as('beheer')];
  const contact = { phone_number: '+31 6 00 11 22 33', postcode: '9999 ZZ' };
  const customer = { ...CUSTOMER, ...contact };
  await adviser(enterLead, { ...customer, email: 'klant@\u200bexample.com' });
  await assemblyOrder(adviser, server.ids.users.monteur, { customer });
  await assemblyOrder(adviser, server.ids.users.monteur);
  const other = await server.as('dealer2');
  await other(updateDetails, { type: 'dealer', ...contact });
  await other(updateDetails, { type: 'user', phone_number: contact.phone_number });

  for (const search of ['0600112233', '06-00 11 22 33', '+31600112233', '9999zz', '9999 ZZ']) {
    for (const list of [listLeads, listQuotes, listOrders, listAssemblyOrders])
      expect((await adviser(list, { search })).total, `${search} in ${list.path}`).toBe(1);
    expect((await staff(listDealers, { search })).total).toBe(1);
    expect((await staff(findPersonalRecords, { search })).records).toHaveLength(2);
  }
  expect((await staff(listUsers, { search: '0600112233' })).total).toBe(1);
});

test('a quote is found by the number of any revision, and by the last of many references', async () => {
  const adviser = await server.as('adviseur');
  const lines = Array.from({ length: 200 }, (_, n) => smallLine({ reference: `Appartement ${smallLine().id} nr${n}` }));
  const { id, number } = await readyQuote(adviser, {}, lines);
  for (const search of [number, `${number}-2`, `sahin ${number}-12`, 'nr199'])
    expect((await adviser(listQuotes, { search })).data).toMatchObject([{ id }]);
});

test('rows without a date come last, in either direction', async () => {
  const adviser = await server.as('adviseur');
  for (const follow_up_date of ['2098-01-02', null, '2098-01-01']) await readyQuote(adviser, { follow_up_date });
  const dates = async (direction) =>
    (await adviser(listQuotes, { sort_by: 'follow_up_date', direction })).data
      .slice(0, 3)
      .map((row) => row.follow_up_date);
  expect(await dates('asc')).toEqual(['2098-01-01', '2098-01-02', null]);
  expect(await dates('desc')).toEqual(['2098-01-02', '2098-01-01', null]);
});
