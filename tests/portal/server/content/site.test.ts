import { beforeAll, expect, test } from 'vitest';
import { writeSettings } from '../../../../portal/server/core/settings.ts';
import { listStaffPages, removePage, savePage } from '../../../../shared/api/content/content-admin.ts';
import { getMenu } from '../../../../shared/api/content/menu.ts';
import { getHomePage, getPage, TERMS_SLUG } from '../../../../shared/api/content/pages.ts';
import { changeSettings, getStaffMenu, saveMenu } from '../../../../shared/api/content/site-admin.ts';
import { getSettings } from '../../../../shared/api/settings.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
const as: Record<string, Client> = {};
beforeAll(async () => {
  for (const who of ['beheer', 'dealer', 'adviseur', 'monteur']) as[who] = await server.as(who);
});
const flat = (items) => items.flatMap(({ link, children }) => [link, ...flat(children)]).filter(Boolean);
const links = async (who) => flat(await as[who](getMenu, {}));
const item = (link, more = {}) => ({ name: 'Item', link, roles: [], children: [], ...more });
const page = (title, more = {}) =>
  as.beheer(savePage, {
    title,
    slug: '',
    subtitle: '',
    content: 'Tekst',
    for_fitters: false,
    published: true,
    ...more,
  });

test('a new installation has a menu for each role, and terms', async () => {
  expect(await links('dealer')).toEqual(expect.arrayContaining(['/', '/product/luik', '/onderdelen', '/leads']));
  expect(await links('dealer')).not.toContain('/beheer');
  expect(await links('dealer')).not.toContain('/kiosk');
  expect(await links('adviseur')).toContain('/kiosk');
  expect((await links('monteur')).filter((link) => !link.startsWith('/documentatie'))).toEqual([
    '/mijn-montageopdrachten',
  ]);
  await server.db.updateTable('companies').set({ leads_enabled: 0 }).execute();
  expect(await links('dealer')).not.toContain('/leads');
  expect((await as.dealer(getHomePage, {})).title).toBe('Wat wil je doen?');
  expect((await as.dealer(getPage, { slug: TERMS_SLUG })).title).toBe('Algemene voorwaarden');
});

test('pages get an address, keep to their readers, and take the menu along', async () => {
  const warranty = await page('Garantie & Réparatie');
  await page('Montage', { for_fitters: true });
  await page('Concept', { published: false });
  const children = ['/garantie-reparatie', '/montage', '/concept', '/product/weg'].map((link) => item(link));
  const advisers = item('https://example.com', { roles: ['Verkoopadviseur'] });
  await as.beheer(saveMenu, { items: [item('', { children }), advisers], revision: 0 });
  expect(await links('adviseur')).toEqual(['/garantie-reparatie', '/montage', 'https://example.com']);
  expect(await links('monteur')).toEqual(['/montage']);
  expect((await refusal(as.monteur(getPage, { slug: 'garantie-reparatie' }))).message).toBe('Pagina bestaat niet.');
  expect((await refusal(as.dealer(getPage, { slug: 'concept' }))).status).toBe(404);

  await page('Garantie', { ...warranty, revision: 1 });
  expect(flat((await as.dealer(getPage, { slug: 'Garantie' })).menu)).toEqual(['/garantie', '/montage']);
  expect((await refusal(page('Garantie', { ...warranty, revision: 1 }))).status).toBe(409);
  expect((await refusal(as.beheer(saveMenu, { items: [item('/')], revision: 1 }))).status).toBe(409);
  await as.beheer(removePage, warranty);
  expect(await links('dealer')).toEqual(['/montage']);

  for (const title of ['Montage', 'Onderdelen', 'API', '???'])
    expect((await refusal(page(title))).errors).toHaveProperty('slug');
  const [{ id }] = (await as.beheer(listStaffPages, { search: 'voorwaarden' })).data;
  expect((await refusal(as.beheer(removePage, { id }))).status).toBe(409);
  expect((await refusal(page('Regels', { id }))).errors).toHaveProperty('slug');
  expect((await refusal(page('Regels', { id, slug: TERMS_SLUG, published: false }))).errors).toHaveProperty(
    'published',
  );
});

test('a menu that leads nowhere is refused, and the default can come back', async () => {
  for (const link of ['javascript:x()', '//example.com', 'https://', '']) {
    const { errors } = await refusal(as.beheer(saveMenu, { items: [item('/', { children: [item(link)] })] }));
    expect(Object.keys(errors)).toEqual(['items.0.children.0.link']);
  }
  await as.beheer(saveMenu, { items: null });
  expect((await as.beheer(getStaffMenu, {})).items[0].name).toBe('Home');
});

test('settings are taken as typed, and only the declared ones are public', async () => {
  await writeSettings(server.services, { secret: 'x' });
  await as.beheer(changeSettings, {
    contact_opens: '8.15',
    contact_closes: '17 uur',
    contact_tel: '+31 (0)88-000 00 00',
  });
  const rows = await (await server.visitor())(getSettings, {});
  const shown = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  expect(shown).toMatchObject({
    contact_opens: '08:15',
    contact_closes: '17:00',
    login_page_mail: shown.contact_email,
  });
  expect(shown).not.toHaveProperty('secret');

  const wrong = {
    site_name: ' ',
    contact_closes: '8:00',
    contact_opens: '25:00',
    contact_tel: 'bel ons',
    contact_email: 'a@b',
    points_per_100_euro: '1,5',
    header_logo: 'https://example.com/logo.png',
  };
  for (const [key, value] of Object.entries(wrong))
    expect(Object.keys((await refusal(as.beheer(changeSettings, { [key]: value }))).errors)).toEqual([key]);
});
