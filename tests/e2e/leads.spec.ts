import { readFile } from 'node:fs/promises';
import { loadCatalogue } from '../../portal/server/catalogue/load.ts';
import { addCartLines } from '../../shared/api/cart/cart.ts';
import { getLead, listLeads, updateLead } from '../../shared/api/leads/leads.ts';
import { getShop } from '../../shared/api/shops/shops.ts';
import { draftOf } from '../support/lines.ts';
import { pdfText } from '../support/pdf.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('a dealer follows leads up, enters one by hand and makes a quote', async ({ page, lamel, logIn }) => {
  await logIn('dealer');
  const dealer = await lamel.api('dealer');
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const badge = (count: number) => page.getByRole('link', { name: `Leads ${count} niet opgepakt` });
  const { total: open } = await dealer(listLeads, { status: 'Niet opgepakt' });
  await page.goto('/leads');
  await expect(badge(open)).toBeVisible();
  await expect(button('Details van Lotte Voorbeeld')).toBeVisible();
  await expectAccessible(page);

  await test.step('the dialog sets the status and gives the PDF', async () => {
    await button('Details van Lotte Voorbeeld').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Status').selectOption('In behandeling');
    await expect(page.getByText('Status opgeslagen')).toBeVisible();
    await expectAccessible(page);
    const [download] = await Promise.all([page.waitForEvent('download'), button(/Aanvraag downloaden/).click()]);
    expect(await pdfText(await readFile(await download.path()))).toContain('Lotte Voorbeeld');
    await dialog.getByRole('link', { name: 'Lead openen' }).click();
    await expect(badge(open - 1)).toBeVisible();
  });

  await test.step('the page saves a note, also beside half an e-mail address', async () => {
    await expect(page.getByRole('heading', { name: 'Jouw lead' })).toBeVisible();
    await expect(page.getByRole('cell', { name: 'N.v.t.' })).toBeVisible();
    const id = Number(page.url().split('/').at(-1));
    await page.getByLabel('E-mailadres').fill('lotte@');
    await page.getByLabel('Eigen notitie').fill('Dinsdag inmeten ');
    await expect(page.getByText('Vul een geldig e-mailadres in', { exact: true })).toBeVisible();
    await expect.poll(async () => (await dealer(getLead, { id })).note).toBe('Dinsdag inmeten');
    await expectAccessible(page);
    await page.getByLabel('E-mailadres').fill('Lotte.V@example.com');
    await dealer(updateLead, { id, comment: 'Belde terug' });
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(page.locator('[name=comment]')).toHaveValue('Belde terug');
    await expect(page.getByLabel('Eigen notitie')).toHaveValue('Dinsdag inmeten ');
    await button('Nieuwe Offerte aanmaken').click();
    await expect(page).toHaveURL(/\/offerte\/\d+/);
    await page.goto(`/lead/${id}`);
    await expect(page.getByText('Deze lead is opgepakt')).toBeVisible();
    await expect(page.getByRole('link', { name: /^Offerte \d/ })).toBeVisible();
    await expect(page.getByLabel('E-mailadres')).toHaveValue('lotte.v@example.com');
  });

  await test.step('a phone call becomes a lead', async () => {
    await page.getByRole('link', { name: /^Leads \d/ }).click();
    await button('Lead toevoegen').click();
    await page.getByLabel('Achternaam').fill('Beller');
    await button('Opslaan').click();
    await expect(page.getByLabel('Telefoonnummer')).toBeFocused();
    await expectAccessible(page);
    await page.getByLabel('Telefoonnummer').fill('+31 (0)6 00 00 00 09 (na 17 uur)');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('link', { name: /na 17 uur/ })).toHaveAttribute('href', 'tel:+31600000009');
    await expect(badge(open)).toBeVisible();
  });

  await test.step('the cart links its order to that lead', async () => {
    const id = Number(page.url().split('/').at(-1));
    const { catalogue } = await loadCatalogue('examples/catalogue');
    await dealer(addCartLines, { lines: [draftOf(catalogue)] });
    await page.goto('/winkelwagen');
    await button('Koppel je lead aan de bestelling: Je hebt nog geen lead geselecteerd').click();
    await expect(button('Lead via e-mail, whatsapp of telefoon')).toBeVisible();
    await expect(button(/Lotte Voorbeeld/)).toBeVisible();
    await page.keyboard.type('beller');
    await expect(button(/Lotte Voorbeeld/)).toHaveCount(0);
    await expectAccessible(page);
    await button(/Beller/).click();
    await expect(button(/^Koppel je lead.*Beller/)).toBeFocused();
    await expect(page.getByLabel('Klantnaam')).toHaveValue('Beller');
    await page.getByRole('checkbox', { name: /voorwaarden/ }).check();
    await button('Bestelling afronden').click();
    await expect.poll(async () => (await dealer(getLead, { id })).orders.length).toBe(1);
    await expect(badge(open - 1)).toBeVisible();
  });
});

test('a dealer sets up a shop, and sees each setting before it is saved', async ({ page, lamel, logIn }) => {
  await logIn('dealer2');
  await page.goto('/mijn-website');
  const address = page.getByLabel('Adres van je website');
  await expect(page.getByText('Voeg eerst het adres van je website toe.')).toBeVisible();
  await address.fill('info@example.com');
  await address.press('Enter');
  await expect(page.getByText(/is geen adres van een website/)).toBeVisible();
  await address.fill('https://www.Example.com/zonwering');
  await address.press('Enter');
  await expect(page.getByRole('list', { name: 'Toegestane websites' }).getByRole('listitem')).toHaveCount(2);

  const preview = page.locator('lamel-configurator');
  await page.getByLabel('Alle producten').uncheck();
  await page.getByRole('checkbox', { name: 'Screen' }).uncheck();
  await expect(preview.getByRole('button', { name: /^Rolluik/ })).toBeVisible();
  await expect(preview.getByRole('button', { name: /^Screen/ })).toHaveCount(0);
  await preview.getByRole('button', { name: /^Rolluik/ }).click();
  await page.getByRole('button', { name: 'Vul een voorbeeld in' }).click();
  const price = preview.locator('[part=price] .money');
  await expect(price).toContainText(/\d,\d\d/);
  await expect(preview.getByRole('heading', { name: 'Rolluik' })).toBeVisible();
  const cents = async () => Number((await price.innerText()).replace(/\D/g, ''));
  const list = await cents();
  await page.getByLabel('Opslag op de adviesprijs').fill('100');
  await expect.poll(cents).toBe(list * 2);
  await expect(page.getByLabel('Opslag op de adviesprijs')).toBeFocused();
  await page.getByLabel('Accentkleur', { exact: true }).fill('#FC0');
  await expectAccessible(page);

  await address.fill('*.example.org');
  await page.getByRole('button', { name: 'Opslaan', exact: true }).click();
  await expect(page.getByText(/^Opgeslagen/)).toBeVisible();
  const shop = await (await lamel.api('dealer2'))(getShop, {});
  expect(shop).toMatchObject({
    origins: ['https://www.example.com', 'https://example.com', 'https://*.example.org'],
    markup_basis_points: 10_000,
    accent: '#ffcc00',
    products: expect.not.arrayContaining(['screen']),
  });

  await page.getByLabel('Begin met').selectOption('rolluik');
  const snippet = await page.getByLabel('HTML-code').inputValue();
  expect(snippet).toContain(`shop="${shop.key}" api="${lamel.url}"`);
  await page.route('/pasted', (route) => route.fulfill({ contentType: 'text/html', body: snippet }));
  await page.goto('/pasted');
  await expect(page.getByRole('heading', { name: 'Rolluik' })).toBeVisible();
});
