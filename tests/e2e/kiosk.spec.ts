import type { Page } from '@playwright/test';
import { getCatalogueDraft, productItem, removeDraftItem } from '../../shared/api/catalogue/draft.ts';
import { publishDraft } from '../../shared/api/catalogue/versions.ts';
import { getLead, listLeads } from '../../shared/api/leads/leads.ts';
import { DEMO_PASSWORD } from '../../shared/demo.ts';
import { phonePhoto } from '../support/quotes.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { configure } from './portal.ts';

test.use({ viewport: { width: 1180, height: 820 }, hasTouch: true });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const welcome = (page: Page) => page.getByText('Kies een product, vul je maten in');

async function addCloth(page: Page, onPhoto = false) {
  await button(page, /^Los doek/).tap();
  if (onPhoto) {
    await button(page, 'Op je eigen huis').tap();
    const buffer = Buffer.from(await (await phonePhoto()).arrayBuffer());
    await page.locator('[type=file]').setInputFiles({ name: 'huis.jpg', mimeType: 'image/jpeg', buffer });
    await button(page, 'Klaar').tap();
  }
  await configure(page, { Breedte: 2000, Uitval: 2000 });
  await button(page, 'Plaats in winkelwagen').tap();
  await expect(page.getByRole('heading', { name: 'Winkelwagen' })).toBeVisible();
}

test('a kiosk is locked, forgets an idle visitor, takes a lead and hands a cart over', async ({
  page,
  context,
  lamel,
  logIn,
}) => {
  await logIn('adviseur');
  await page.clock.install();
  const other = await context.newPage();
  await other.goto('/product/rolluik');
  await expect(other.getByRole('heading', { name: 'Rolluik' }).first()).toBeVisible();
  await page.goto('/product/screen');
  await page.goto('/kiosk');
  await expect(button(page, 'Kiosk starten')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Kiosk starten').tap();
  await expect(welcome(page)).toBeVisible();
  await expectAccessible(page);

  await test.step('another tab, the back button and the address bar all lead to the kiosk', async () => {
    await expect(other).toHaveURL('/kiosk');
    await other.close();
    await page.goBack();
    await page.goBack();
    for (const path of [null, '/mijn-bestellingen', '/logout']) {
      if (path) await page.goto(path);
      await expect(welcome(page)).toBeVisible();
      await expect(page).toHaveURL('/kiosk');
    }
    expect((await page.request.get('/api/cart')).status()).toBe(403);
  });

  await test.step('a reload keeps the cart; idling warns, and then forgets all', async () => {
    await addCloth(page, true);
    await expectAccessible(page);
    await page.reload();
    await button(page, 'Winkelwagen 1').tap();
    await button(page, 'Offerte aanvragen').tap();
    await page.getByLabel('Voornaam').fill('Vergeten');
    await expect(page.getByLabel('Stuur mijn foto mee')).not.toBeChecked();
    await page.clock.fastForward('02:01');
    await expect(page.getByRole('dialog', { name: 'Ben je er nog?' })).toBeVisible();
    await button(page, 'Ik ben er nog').tap();
    await page.clock.fastForward('01:00');
    await expect(page.getByLabel('Voornaam')).toHaveValue('Vergeten');
    await page.clock.fastForward('02:00');
    await expect(welcome(page)).toBeVisible();
    await expect(page.getByLabel('Voornaam')).toHaveValue('');
    expect(await page.evaluate(() => Object.keys(sessionStorage).filter((key) => key.includes('kiosk')))).toEqual([]);
  });

  await test.step('a withdrawn product is no dead end, and its card goes from a kiosk that nobody touches', async () => {
    const desk = await lamel.api('beheer');
    async function withdraw(slug: string) {
      const { revision } = (await desk(getCatalogueDraft, {})).products.find((product) => product.slug === slug);
      await desk(removeDraftItem, { item: productItem(slug), revision });
      const { changes, live_version } = await desk(getCatalogueDraft, {});
      await desk(publishDraft, { items: changes, live_version, note: '' });
    }
    await withdraw('screen');
    await page.clock.fastForward('01:01');
    await expect(button(page, /^Screen/)).toHaveCount(0);
    await withdraw('rolluik');
    await button(page, /^Rolluik/).tap();
    await button(page, 'Ander product').tap();
    await expect(button(page, /^Los doek/)).toBeVisible();
    await expect(button(page, /^Rolluik/)).toHaveCount(0);
  });

  await test.step('a visitor leaves a lead', async () => {
    await addCloth(page, true);
    await button(page, 'Aanpassen').tap();
    await button(page, /Aantal/).tap();
    await configure(page, { Aantal: 2 });
    await button(page, 'Wijzigingen opslaan').tap();
    await button(page, 'Offerte aanvragen').tap();
    await page.getByLabel('Voornaam').fill('Vera');
    await page.getByLabel('Achternaam').fill('Showroom');
    await page.getByLabel('E-mailadres').fill('vera@example.com');
    await button(page, 'Aanvraag versturen').tap();
    await expect(page.getByText('Geef toestemming')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Stuur mijn foto mee').check();
    await page.getByLabel(/mag mijn gegevens bewaren/).check();
    await button(page, 'Aanvraag versturen').tap();
    await expect(page.getByRole('heading', { name: 'Bedankt, Vera' })).toBeVisible();
    const { data } = await (await lamel.api('dealer'))(listLeads, { search: 'showroom' });
    expect(data).toMatchObject([{ source: 'kiosk', product_names: '2 × Los doek' }]);
    expect((await (await lamel.api('dealer'))(getLead, data[0])).impression.windows).toHaveLength(1);
    await page.clock.fastForward('00:21');
    await expect(welcome(page)).toBeVisible();
  });

  await test.step("leaving takes the adviser's password, and the cart becomes a quote", async () => {
    await addCloth(page);
    await button(page, 'Offerte aanvragen').tap();
    await page.getByLabel('Achternaam').fill('Halverwege');
    await button(page, 'Adviseur').tap();
    await page.getByLabel('Wachtwoord van Anouk').fill('fout');
    await button(page, 'Kiosk afsluiten').tap();
    await expect(page.getByText('Dit wachtwoord klopt niet.')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Wachtwoord van Anouk').fill(DEMO_PASSWORD);
    await button(page, 'Kiosk afsluiten').tap();
    await expect(page).toHaveURL(/\/offerte\/\d+/);
    await expect(page.getByRole('main')).toContainText('Halverwege');
    expect((await page.request.get('/api/cart')).status()).toBe(200);
  });
});
