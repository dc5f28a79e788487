import { getAssemblyOrder, listAssemblyOrders } from '../../shared/api/assembly/assembly.ts';
import { listQuotes } from '../../shared/api/quotes/quotes.ts';
import { pdfText } from '../support/pdf.ts';
import { phonePhoto } from '../support/quotes.ts';
import { drawSignature, payAtTerminal, signOnTheSpot } from './closing.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const PHONE = { width: 390, height: 844 };

test('a sent quote is signed, paid and fitted, and the fitter never sees a price', async ({ page, lamel, logIn }) => {
  test.slow();
  const [quote] = (await (await lamel.api('adviseur'))(listQuotes, { search: 'Örnek' })).data;
  expect(quote.status).toBe('Verstuurd');
  await logIn('adviseur');
  await page.goto(`/offerte/${quote.id}`);
  await signOnTheSpot(page);
  await payAtTerminal(page);

  await page.goto('about:blank');
  await logIn('monteur');
  await page.setViewportSize(PHONE);
  await page.goto('/mijn-montageopdrachten');
  await expect(page.getByRole('row', { name: /Yusuf Örnek/ })).toContainText('Nog te plannen');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Yusuf Örnek' }).click();
  await expect(page.getByRole('heading', { name: 'Jouw montage opdracht' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Bellen' })).toHaveAttribute('href', /^tel:\+316\d{8}$/);
  await expect(page.getByRole('link', { name: 'Navigeren' })).toHaveAttribute('href', /destination=Proeflaan.*Baarn$/);
  await expect(page.getByText('Baksteen')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Klachtenformulier (demo)' })).toBeVisible();

  const dialog = page.getByRole('dialog');
  await page.getByRole('combobox', { name: 'Status' }).selectOption('Ingepland');
  await dialog.getByLabel('Datum').fill('2099-01-15');
  await dialog.getByLabel('Vanaf').fill('8.30');
  await dialog.getByRole('button', { name: 'Inplannen' }).click();
  await expect(page.getByText('Montagestatus opgeslagen')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'do 15-01-2099, 08:30' })).toBeVisible();
  const [calendar] = await Promise.all([page.waitForEvent('download'), page.getByText('Zet in agenda').click()]);
  expect(calendar.suggestedFilename()).toMatch(/^Montage \d{4}-\d{5}\.ics$/);

  const buffer = Buffer.from(await (await phonePhoto()).arrayBuffer());
  await page.locator('input[type=file]').setInputFiles({ name: 'klaar.jpg', mimeType: 'image/jpeg', buffer });
  await expect(page.locator('.photo-thumb')).toHaveCount(2);
  await page.getByLabel('Nieuwe opmerking').fill('Kabel weggewerkt <b>in de spouw</b>');
  await page.getByRole('button', { name: 'Montageopdracht opslaan' }).click();
  await expect(page.getByText('Montageopdracht opgeslagen')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('list', { name: 'Opmerkingen' })).toContainText('<b>in de spouw</b>');
  await expect(page.locator('.photo-thumb')).toHaveCount(2);
  await expect(page.getByLabel('Nieuwe opmerking')).toBeEmpty();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  await page.getByRole('combobox', { name: 'Status' }).selectOption('Gemonteerd');
  await expect(page.locator('.page-head .status')).toHaveText('Gemonteerd');
  await page.getByRole('button', { name: 'Laat de klant tekenen' }).click();
  await dialog.getByRole('button', { name: 'Opleveren' }).click();
  await expect(dialog).toContainText('Zet een handtekening in het vak.');
  await drawSignature(dialog, 'Handtekening klant');
  await dialog.getByRole('button', { name: 'Opleveren' }).click();
  await expect(page.getByText(/Getekend door Yusuf Örnek op/)).toBeVisible();

  await expect(page.locator('body')).not.toContainText('€');
  for (const name of ['Werkbon', 'Opleverbon']) {
    const response = await page.request.get(await page.getByRole('link', { name }).getAttribute('href'));
    const text = await pdfText(await response.body());
    expect(text).toContain('Werkkamer');
    expect(text).not.toMatch(/€|\d,\d\d\b/);
  }
});

test('a dealer has a cart order fitted, and orders a line again after a measuring error', async ({
  page,
  lamel,
  logIn,
}) => {
  test.slow();
  await logIn('dealer');
  await page.goto('/mijn-bestellingen?search=Amrani');
  await page
    .getByRole('row', { name: /El Amrani/ })
    .getByRole('button')
    .first()
    .click();
  await page.getByRole('link', { name: 'Montageopdracht maken' }).click();
  await expect(page.getByLabel('Achternaam')).toHaveValue('Fam. El Amrani');
  await page.getByRole('combobox', { name: 'Montagepartner' }).selectOption({ index: 1 });
  await page.getByRole('button', { name: 'Montageopdracht maken' }).click();
  await expect(page.getByLabel('Telefoonnummer')).toBeFocused();
  const address = {
    Telefoonnummer: '0600000009',
    Straat: 'Proefpad',
    Huisnummer: '1',
    Postcode: '3811ab',
    Plaats: 'Soest',
  };
  for (const [label, value] of Object.entries(address)) await page.getByLabel(label).fill(value);
  await page.getByRole('button', { name: 'Montageopdracht maken' }).click();
  await expect(page.getByText('3811 AB Soest')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Levering' })).toContainText(/Order ISP ID.*DEMO-.*In productie/);

  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Wijzigen' }).click();
  await dialog.getByLabel('Instructie').fill('Aanbellen bij de buren');
  await dialog.getByRole('button', { name: 'Montageopdracht opslaan' }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByText('Aanbellen bij de buren')).toBeVisible();

  await page.getByRole('combobox', { name: 'Status' }).selectOption('Montage met inmeetfout');
  await dialog.getByRole('checkbox').first().check();
  await dialog.getByLabel('Wat is er mis?').fill('10 mm te breed');
  await dialog.getByRole('button', { name: 'Inmeetfout melden' }).click();
  await expect(dialog).toBeHidden();
  await page.getByRole('button', { name: 'Opnieuw bestellen' }).click();
  const width = dialog.getByRole('textbox').first();
  const narrower = Number(await width.inputValue()) - 10;
  await width.fill(`${narrower}`);
  await expect(dialog.getByRole('status').filter({ hasText: 'Inkoopprijs' })).toContainText(`→ ${narrower} mm`);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Bestellen' }).click();
  await expect(page.getByRole('row', { name: /Vervanging/ })).toContainText(`${narrower} ×`);

  const fitter = await lamel.api('monteur');
  const [row] = (await fitter(listAssemblyOrders, { search: 'amrani' })).data;
  expect(await fitter(getAssemblyOrder, row)).toMatchObject({ status: 'pending', replacements: [{ status: 'Nieuw' }] });
  await page.goto('/mijn-montageopdrachten');
  await expect(page.getByRole('row', { name: /Amrani/ })).toBeVisible();

  await page.goto('about:blank');
  await logIn('beheer');
  await page.goto('/beheer/montageformulieren');
  await page.getByRole('button', { name: 'Formulier toevoegen' }).click();
  await dialog.getByLabel('Titel').fill('Garantie');
  await dialog.getByLabel('Link').fill('www.example.com/garantie');
  await dialog.getByRole('button', { name: 'Opslaan' }).click();
  await page.getByRole('button', { name: 'Zet Garantie hoger' }).click();
  await expect(page.getByRole('row').nth(2)).toContainText('https://www.example.com/garantie');
  await expectAccessible(page);
});
