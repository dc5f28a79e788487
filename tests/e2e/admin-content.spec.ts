import { join } from 'node:path';
import { listStaffPages, savePage } from '../../shared/api/content/content-admin.ts';
import { listAnnouncements, listNotifications } from '../../shared/api/content/home.ts';
import { listManuals } from '../../shared/api/content/manuals.ts';
import { getMenu } from '../../shared/api/content/menu.ts';
import { getPage } from '../../shared/api/content/pages.ts';
import { listPoints } from '../../shared/api/points/points.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const example = (name: string) => join(import.meta.dirname, '../../examples/content', name);

test('staff write news, a notification and a page without knowing HTML', async ({ page, lamel, logIn }) => {
  const [staff, dealer] = [await lamel.api('beheer'), await lamel.api('dealer')];
  const button = (name: string) => page.getByRole('button', { name, exact: true }).last();
  const text = page.getByRole('textbox', { name: 'Tekst' });
  await logIn('beheer');
  await page.goto('/beheer/nieuws');
  await expect(page.getByText('Ingepland')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Nieuw bericht' }).click();
  await page.getByLabel('Titel').fill('Nieuwe kleuren');
  await button('Opslaan').click();
  await expect(page.getByText('Schrijf eerst een tekst.')).toBeVisible();
  await expect(text).toBeFocused();

  await page.keyboard.type('Maat <b> ');
  await button('Vet').click();
  await page.keyboard.type('nieuw');
  await page.keyboard.press('Enter');
  await button('Vet').click();
  await button('Link').click();
  await page.getByLabel('Adres').fill('www.example.com');
  await page.keyboard.press('Enter');
  await page.getByRole('toolbar').getByLabel('Afbeelding').click();
  await page.getByRole('dialog').locator('[type=file]').setInputFiles(example('screen.webp'));
  await expect(page.getByRole('dialog').locator('img')).toBeVisible();
  await page.getByLabel('Wat is er te zien?').fill('Een screen');
  await button('Invoegen').click();
  await expect(text.getByRole('img', { name: 'Een screen' })).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await button('Opslaan').click();
  await expect(page).toHaveURL('/beheer/nieuws');
  const [{ title, description }] = (await dealer(listAnnouncements, {})).data;
  expect(title).toBe('Nieuwe kleuren');
  expect(description).toContain('<p>Maat &lt;b&gt; <strong>nieuw</strong></p><p><a href="https://www.example.com/"');
  expect(description).toMatch(/<img src="\/storage\/picture\/.*" alt="Een screen"/);
  await button('Nieuwe kleuren verwijderen').click();
  await button('Ja').click();
  await expect(page.getByRole('link', { name: 'Nieuwe kleuren' })).toHaveCount(0);

  await page.goto('/beheer/meldingen');
  await button('Nieuwe melding').click();
  await page.getByLabel('Aan', { exact: true }).selectOption({ label: 'Zonwering De Linde (demo)' });
  await page.getByRole('textbox', { name: 'Melding' }).fill('Je stalen liggen klaar');
  await expectAccessible(page);
  await button('Opslaan').click();
  await expect(page.getByRole('row', { name: /Je stalen/ })).toContainText('De Linde');
  await expectAccessible(page);
  expect(JSON.stringify(await dealer(listNotifications, {}))).toContain('Je stalen liggen klaar');

  await page.goto('/beheer/paginas');
  await expect(page.getByText('/garantie-en-service')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Garantie en service', exact: true }).click();
  await text.fill('Tien jaar.');
  await expectAccessible(page);
  const [theirs] = (await staff(listStaffPages, { search: 'garantie-en' })).data;
  await staff(savePage, { ...theirs, content: 'Van een collega', subtitle: 'Ook van een collega' });
  await button('Opslaan').click();
  await expect(page.getByRole('alert').first()).toContainText('intussen op een andere plek gewijzigd');
  await button('Toch opslaan').click();
  await expect(page).toHaveURL('/beheer/paginas');
  expect(await dealer(getPage, { slug: 'garantie-en-service' })).toMatchObject({
    subtitle: 'Ook van een collega',
    content: expect.stringContaining('Tien jaar.'),
  });
});

test('staff upload manuals, arrange the menu, set the logo and correct points', async ({ page, lamel, logIn }) => {
  const dealer = await lamel.api('dealer');
  const button = (name: string) => page.getByRole('button', { name, exact: true }).last();
  const dialog = page.getByRole('dialog');
  await logIn('beheer');
  await page.goto('/beheer/documentatie');
  await button('Documenten toevoegen').click();
  await dialog.locator('[type=file]').setInputFiles([example('screen.webp'), example('screen-inmeten.pdf')]);
  await expect(dialog.getByRole('listitem')).toHaveText([/screen.webpDit is geen PDF/]);
  await page.keyboard.press('Escape');
  await button('screen-inmeten').click();
  await dialog.getByLabel('Naam').fill('Noodbediening');
  await button('Opslaan').click();
  await expect(button('Noodbediening')).toBeVisible();
  await expectAccessible(page);
  expect((await dealer(listManuals, { category: '1', search: 'nood' })).total).toBe(1);

  await page.goto('/beheer/menu');
  await button('Item toevoegen').click();
  await dialog.getByLabel('Gaat naar').selectOption({ label: 'Nieuws' });
  await dialog.getByLabel('Staat onder').selectOption({ label: 'Bestellen' });
  await expectAccessible(page);
  await button('Toepassen').click();
  await button('Nieuws omhoog').click();
  await button('Home omlaag').click();
  await expect(button('Home omlaag')).toBeFocused();
  await button('Puntensaldo verwijderen').click();
  await button('Opslaan').click();
  await expect(page.getByText('Opgeslagen', { exact: true })).toBeVisible();
  await expectAccessible(page);
  const menu = await dealer(getMenu, {});
  expect(menu[0].children.slice(-2).map(({ name }) => name)).toEqual(['Nieuws', 'Onderdelen']);
  expect(menu.map(({ name }) => name)).not.toContain('Puntensaldo');

  await page.goto('/beheer/instellingen');
  await page.getByLabel('Logo', { exact: true }).setInputFiles(example('rolluik.webp'));
  await expect(button('Logo verwijderen')).toBeVisible();
  await page.getByLabel('Bereikbaar tot').fill('17.00');
  await page.getByLabel('Telefoon').fill('bel ons');
  await button('Opslaan').click();
  await expect(page.getByLabel('Telefoon')).toHaveAccessibleDescription('Vul een geldig telefoonnummer in.');
  await expectAccessible(page);
  await page.getByLabel('Telefoon').fill('088-1234567');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Bereikbaar tot')).toHaveValue('17:00');
  await expect(page.locator('.side-logo img')).toHaveAttribute('src', /^\/storage\/brand\//);

  const { balance } = await dealer(listPoints, {});
  await page.goto('/beheer/dealers/1');
  await button('Punten corrigeren').click();
  await dialog.getByLabel('Soort').selectOption('Afschrijven');
  await dialog.getByLabel('Aantal punten').fill('1.000');
  await dialog.getByLabel('Reden').fill('Stalenkoffer');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /^Stalenkoffer/ })).toContainText('-1.000');
  expect((await dealer(listPoints, {})).balance).toBe(balance - 1000);
});
