import { expect, test } from 'vitest';
import { notify } from '../../../../portal/server/core/notify.ts';
import { getUser, updateUser } from '../../../../shared/api/accounts/users.ts';
import { addCartLines, getCart } from '../../../../shared/api/cart/cart.ts';
import { listTemplates, saveTemplate } from '../../../../shared/api/cart/templates.ts';
import { listNotifications } from '../../../../shared/api/content/home.ts';
import { enterLead } from '../../../../shared/api/leads/leads.ts';
import { getConfiguratorData, saveConfiguratorData } from '../../../../shared/api/lines/products.ts';
import { erasePersonalData } from '../../../../shared/api/office/privacy.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });

test("an erased name leaves the dealer's carts, drafts and templates, and the rest of them stays", async () => {
  const [dealer, other] = [await server.as('dealer'), await server.as('dealer2')];
  const enter = (first_name, last_name) => dealer(enterLead, { first_name, last_name, phone_number: '0600000001' });
  const erased = [await enter('Ÿsolde', 'Band'), await enter('Jan', 'Smit')];
  await enter('Piet', 'Smit');
  const references = ['ÿsolde band, keuken', 'Fam. Band', 'Smit zolder', 'Jan Smit', 'Met band'];
  for (const client of [dealer, other])
    await client(addCartLines, { lines: references.map((reference) => smallLine({ reference })) });
  const draft = await dealer(saveConfiguratorData, { data: JSON.stringify({ reference: 'Band hal', answer: 'Band' }) });
  await dealer(saveTemplate, {
    name: 'Als bij Jan Smit',
    type: 'luik',
    description: 'Voorgevel',
    answers: { breedte: 1000 },
  });

  await (await server.as('beheer'))(erasePersonalData, { records: erased.map(({ id }) => ({ kind: 'lead', id })) });
  const { lines } = await dealer(getCart, {});
  expect(lines.map(({ reference }) => reference)).toEqual([
    'Gewist, keuken',
    'Fam. Gewist',
    'Smit zolder',
    'Gewist',
    'Met band',
  ]);
  expect(lines[0].summary.at(-1).value).toBe('Band');
  expect(JSON.parse((await dealer(getConfiguratorData, draft)).data)).toEqual({
    reference: 'Gewist hal',
    answer: 'Band',
  });
  expect((await dealer(listTemplates, {})).templates).toMatchObject([{ name: 'Als bij Gewist' }]);
  expect((await other(getCart, {})).lines.map(({ reference }) => reference)).toEqual(references);
});

test("an adviser who moves to another dealer takes nothing of the first one's along", async () => {
  const [before, desk] = [await server.as('adviseur'), await server.as('beheer')];
  const id = server.ids.users.adviseur;
  await notify(server.services, [id], 'Nieuwe lead: Jansen');
  await before(addCartLines, { lines: [smallLine({ reference: 'Jansen' })] });
  const draft = await before(saveConfiguratorData, { data: '{"reference":"Jansen"}' });
  const { user } = await desk(getUser, { id });
  await desk(updateUser, { ...user, phone_number: '0600000002' });
  expect(await before(listNotifications, {})).toHaveLength(1);

  await desk(updateUser, { ...user, company_id: server.ids.company2 });
  const after = await server.as('adviseur');
  const seen = [await after(listNotifications, {}), await after(getCart, {}), await after(getConfiguratorData, draft)];
  expect(JSON.stringify(seen)).not.toContain('Jansen');
});
