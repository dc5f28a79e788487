import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addCartLines } from '../../shared/api/cart/cart.ts';
import { listOrders } from '../../shared/api/orders/orders.ts';
import { pdfText } from '../support/pdf.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { configure, fixedPriceCatalogue, logInByForm, plainLine } from './portal.ts';

const finish = (page) => page.getByRole('button', { name: 'Bestelling afronden' });

test('a dealer configures a shutter, orders it, and finds the order after a restart', async ({ page, lamel }) => {
  await page.goto('/');
  await logInByForm(page, 'dealer');
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Rolluik/ })
    .first()
    .click();
  await configure(page, { Breedte: 2000, Hoogte: 2000, Bediening: 'RADIO', Referentie: 'Keuken' });
  await expect(page.locator('[part=price]')).toContainText('€ 514,21');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Prijsopbouw' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Basisprijs.*Jouw korting, 40%.*Stukprijs excl. BTW€\s514,21/);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Plaats in winkelwagen' }).click();

  await test.step('an edit that is not saved leaves the line as it was', async () => {
    const row = page.getByRole('row', { name: /Keuken/ });
    await row.getByRole('button', { name: 'Aanpassen' }).click();
    await page.getByRole('button', { name: /^1 Breedte/ }).click();
    await page.getByRole('textbox', { name: 'Breedte' }).fill('1000');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Wijzigingen opslaan' })).toBeEnabled();
    await page.reload();
    await expect(row).toContainText(/2000 × 2000 mm.*514,21/);
  });

  await test.step('the checkout says what is missing, and keeps what was typed', async () => {
    await page.getByRole('button', { name: 'Opmerking' }).click();
    await page.getByLabel('Opmerking voor de productie').fill('Kabel links');
    await page.getByRole('button', { name: 'Opslaan', exact: true }).click();
    await expect(page.getByRole('button', { name: 'Kabel links' })).toBeVisible();
    await page.getByLabel('Bezorgen op een ander adres').check();
    await finish(page).click();
    for (const text of [
      'Vul a.u.b. de klantnaam in',
      'Er zijn nog velden niet ingevuld',
      'Accepteer de algemene voorwaarden a.u.b.',
    ])
      await expect(page.getByText(text).first()).toBeVisible();
    await expectAccessible(page);
    const typed = { Klantnaam: 'Şahin 50%', Straat: 'Proeflaan', Huisnummer: '3', Postcode: '12', Plaats: 'Testdorp' };
    for (const [label, value] of Object.entries(typed)) await page.getByLabel(label).fill(value);
    await page.getByLabel('Gewenste leverdatum').fill('2098-03-01');
    await page.getByLabel('Ik ga akkoord').check();
    await page.reload();
    await finish(page).click();
    await expect(page.getByLabel('Postcode')).toHaveAccessibleDescription('Vul een geldige postcode in.');
    await page.getByLabel('Postcode').fill('5678cd');
  });

  await finish(page).dblclick();
  await expect(page.getByRole('heading', { name: 'Bedankt voor je bestelling' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Proeflaan 3, 5678 CD Testdorp');
  await expectAccessible(page);

  await lamel.restart();
  await page.getByRole('link', { name: 'Naar mijn bestellingen' }).click();
  await page.getByRole('searchbox').fill('sahin 50%');
  await expect(page.getByRole('row')).toHaveText([/Klantnaam/, /Şahin 50%.*Nieuw€\s514,21/]);
  await expectAccessible(page);
  const saved = async (button: string) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: button }).click(),
    ]);
    return download;
  };
  expect((await saved('Exporteren')).suggestedFilename()).toMatch(/^Bestellingen .*\.xlsx$/);

  await test.step('its details, PDF, cancellation and duplicate', async () => {
    await page.getByRole('cell', { name: 'Şahin 50%' }).click();
    const dialog = page.getByRole('dialog', { name: /^Order / });
    await dialog.getByRole('button', { name: 'Details', exact: true }).click();
    await expect(dialog).toContainText(/01-03-2098.*Kabel links.*€\s622,19/);
    await expectAccessible(page);
    expect(await pdfText(await readFile(await (await saved('Orderbevestiging')).path()))).toContain('€ 622,19');
    await dialog.getByRole('button', { name: 'Bestelling annuleren' }).click();
    await page.getByRole('button', { name: 'Ja', exact: true }).click();
    await expect(dialog.getByText('Geannuleerd', { exact: true }).first()).toBeVisible();
    await dialog.getByRole('button', { name: 'Dupliceren' }).click();
    await expect(page.getByRole('row', { name: /Keuken.*514,21/ })).toBeVisible();
    await expect(page.getByLabel('Klantnaam')).toHaveValue('');
  });

  for (const path of ['/product/markies', '/bestaat/echt/niet']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: 'Pagina bestaat niet.' })).toBeVisible();
  }
  await expectAccessible(page);
  await page.goto('/mijn-bestellingen?order=999999&page=99');
  await expect(page.getByRole('dialog')).toContainText('Deze bestelling bestaat niet.');
});

test('the cart outlasts a second tab, a new price and a lost answer', async ({ page, context, lamel, logIn }) => {
  const sellAt = async (euros) =>
    lamel.restart({}, ['--catalogue', await fixedPriceCatalogue(join(lamel.dataDir, 'vast'), euros)]);
  await sellAt('100.02');
  await logIn('dealer');
  const otherDevice = await lamel.api('dealer');
  await otherDevice(addCartLines, { lines: [plainLine('Raam 1')] });
  const totals = page.locator('[part=totals]');

  await page.goto('/winkelwagen');
  const tab = await context.newPage();
  await tab.goto('/winkelwagen');
  await tab.getByRole('textbox', { name: 'Aantal' }).fill('10');
  await expect(totals).toContainText('€ 1.210,24');
  await tab.getByRole('textbox', { name: 'Aantal' }).fill('1');
  await expect(totals).toContainText('€ 121,02');
  await otherDevice(addCartLines, { lines: Array.from({ length: 49 }, (_, n) => plainLine(`Raam ${n + 2}`)) });
  await page.reload();
  await page.getByLabel('Klantnaam').fill('Vijftig ramen');
  await page.getByLabel('Ik ga akkoord').check();

  await page.getByRole('textbox', { name: 'Aantal' }).first().fill('0');
  await finish(page).click();
  await expect(page.getByText('Verbeter eerst het gemarkeerde aantal.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Aantal' }).first().fill('1');
  await Promise.all([page.waitForResponse('**/api/cart/lines'), page.keyboard.press('Enter')]);

  await sellAt('100.10');
  await finish(page).click();
  await expect(page.getByText('De prijs is intussen gewijzigd.')).toBeVisible();
  await expect(totals).toContainText('€ 1.051,05');

  await page.route('**/api/order/create', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await finish(page).click();
  await expect(page.getByText('De server gaf geen antwoord.')).toBeVisible();
  await expect(page.locator('[part=line]')).toHaveCount(50);
  await finish(page).click();
  await expect(page).toHaveURL(/bestelling-geplaatst/);
  await expect(page.getByRole('main')).toContainText('€ 1.051,05');
  expect((await otherDevice(listOrders, { search: 'vijftig' })).total).toBe(1);

  await expect(tab.getByText('Geen producten gevonden.')).toBeVisible();
  await page.goBack();
  await expect(page.getByText('Geen producten gevonden.')).toBeVisible();
});
