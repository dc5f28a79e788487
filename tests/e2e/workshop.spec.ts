import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import readXlsx from 'read-excel-file/node';
import { newId } from '../../shared/api/client.ts';
import { getProduct } from '../../shared/api/lines/products.ts';
import { createOrder } from '../../shared/api/orders/orders.ts';
import { createEngine } from '../../shared/engine/engine.ts';
import { pdfPages } from '../support/pdf.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

async function saved(page: Page, button: Locator) {
  const saving = page.waitForEvent('download');
  await button.click();
  return readFile(await (await saving).path());
}

test('three shutters go from a changed width to a part delivery, with the same sizes everywhere', async ({
  page,
  lamel,
  logIn,
}) => {
  const dealer = await lamel.api('dealer');
  const engine = createEngine(await dealer(getProduct, { slug: 'rolluik' }));
  const lines = Object.entries({ Keuken: 1200, Zolder: 1500, Hal: 1200 }).map(([reference, breedte]) => {
    const { answers } = engine.resolve({ breedte, hoogte: 1400 }, { defaults: true });
    return { id: newId(), product: 'rolluik', answers, quantity: 1, reference };
  });
  const { id, number } = await dealer(createOrder, { lines, customer_name: 'Fam. Zaagmans' });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const pagesOf = async (name: string | RegExp) => pdfPages(await saved(page, button(name)));
  const sizesIn = (text: string) => text.match(/\d+(?= × 1400 mm)/g)?.map(Number);

  await logIn('beheer');
  await page.goto(`/beheer/bestellingen?order=${id}`);
  await page.getByRole('link', { name: 'Wijzigen' }).click();
  await page.getByRole('row', { name: 'Zolder' }).getByRole('button', { name: 'Aanpassen' }).click();
  await page.getByRole('button', { name: /Breedte/ }).click();
  await page.locator('[part=step][aria-current=step] input').fill('1630');
  await button('Volgende stap').click();
  await button('Overnemen').click();
  await expect(page.getByText('Breedte: 1500 mm → 1630 mm')).toBeVisible();
  // What is not saved yet outlasts a reload.
  await page.reload();
  await button('Kosten toevoegen').click();
  await page.getByLabel('Omschrijving').fill('Spoedtoeslag');
  await page.getByLabel('Bedrag excl. BTW').fill('25');
  await page.getByLabel('Reden', { exact: true }).fill('Vóór vrijdag');
  await button('Overnemen').click();
  await expect(page.getByText('Toegevoegd: Spoedtoeslag')).toBeVisible();
  await page.getByLabel('Reden van de wijziging').fill('Maat doorgebeld');
  await expectAccessible(page);
  await button('Revisie opslaan').click();
  await expect(page.getByRole('dialog')).toContainText('Dit is revisie 1');

  await page.goto('/beheer/werkplaats');
  await page.getByLabel(number, { exact: true }).check();
  await expectAccessible(page);
  const [{ data: cuts }] = await readXlsx(await saved(page, button('Zaaglijst (Excel)')));
  const rails = cuts.filter(([name]) => name === 'Rolluik: Onderlijst').map((row) => [row[3], row[5], row[6]]);
  expect(rails).toEqual([
    [1630 - 70, 1, `${number}: 2`],
    [1200 - 70, 2, `${number}: 1, 3`],
  ]);
  const sheets = await pagesOf('Productiebonnen');
  expect(sheets.flatMap(sizesIn)).toEqual([1200, 1630, 1200]);
  expect(sheets[1]).toMatch(/revisie 1.*Stuk 2 van 3.*Breedte 1630 mm.*Onderlijst \D*(\d{4}\D+)?1560 1/);
  await button('Etiketten').click();
  await page.getByLabel('Papier').selectOption('102x51');
  const labels = await pagesOf('PDF maken');
  expect(labels.flatMap(sizesIn)).toEqual([1200, 1630, 1200]);
  const codes = labels.map((text) => text.split(' ').at(-1));

  // A hand scanner types the address in the QR code, wherever the focus is.
  await page.getByRole('link', { name: 'Scannen' }).click();
  await page.getByLabel('Gemaakt', { exact: true }).check();
  for (const code of ['1-1-000000', ...codes]) await page.keyboard.type(`/stuk/${code}\n`);
  const scans = page.getByRole('list', { name: 'Gescand' }).getByRole('listitem');
  await expect(scans.first()).toContainText(/Stuk 3 van 3.*geproduceerd: 3 van 3 gemaakt/);
  await expect(scans.nth(1)).toContainText('1630 × 1400 mm');
  await expect(scans.last()).toContainText('Deze code hoort bij geen enkel stuk');
  await expectAccessible(page);
  // A phone's camera opens it.
  await page.getByLabel('Verzonden', { exact: true }).check();
  for (const [sent, code] of codes.slice(0, 2).entries()) {
    await page.goto(`/stuk/${code}`);
    await expect(scans).toContainText(`${sent + 1} van 3 verzonden`);
  }
  const [slip] = await pagesOf('Pakbon maken voor 2 stuks');
  expect(slip.split('Volgt nog').map(sizesIn)).toEqual([[1200, 1630], [1200]]);

  await logIn('dealer');
  await page.goto(`/stuk/${codes[1]}`);
  const order = page.getByRole('dialog', { name: `Order ${number}` });
  await expect(order).toContainText('2 van 3 verzonden');
  await expect(order.getByRole('row', { name: 'Zolder' })).toContainText('1630 × 1400 mm');
  await expect(order).toContainText('Breedte: 1500 mm → 1630 mm');
  await expect(button(/^Pakbon 1 · 2 stuks/)).toBeVisible();
  const confirmation = (await pagesOf('Orderbevestiging (PDF)')).join(' ');
  expect(confirmation).toMatch(/Zolder.*Breedte: 1630 mm.*Netto per stuk.*Spoedtoeslag.*Verwachte leverdatum/);
});
