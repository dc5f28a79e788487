import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeFolder } from '../../portal/server/catalogue/write-folder.ts';
import { addCartLines } from '../../shared/api/cart/cart.ts';
import { addDays, dayOf, formatDate } from '../../shared/text/dates.ts';
import { chargedCatalogue, paintedLine, solarLine } from '../support/charged-catalogue.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const button = (within, name: string) => within.getByRole('button', { name, exact: true });

test('an order with charges and a price on request goes by the sales desk', async ({ page, logIn, lamel }) => {
  const dir = join(lamel.dataDir, 'book');
  for (const [name, bytes] of await writeFolder(null, chargedCatalogue())) {
    await mkdir(dirname(join(dir, name)), { recursive: true });
    await writeFile(join(dir, name), bytes);
  }
  await lamel.restart({}, ['--catalogue', dir]);
  const dealer = await lamel.api('dealer');
  await dealer(addCartLines, { lines: [paintedLine()] });
  await logIn('dealer');
  await page.goto('/winkelwagen');
  const [charges, totals] = [page.locator('[part=charges]'), page.locator('[part=totals]')];
  await expect(charges).toContainText(/Nog 12 m² tot het minimum.*120,00.*Vracht.*45,00/);
  await page.getByLabel('Afhalen').check();
  await expect(totals).toContainText('732,40');

  await dealer(addCartLines, { lines: [solarLine()] });
  await page.reload();
  await expect(totals).toContainText('Totaal incl. BTWOp aanvraag');
  await page.getByLabel('Klantnaam').fill('Jansen');
  await page
    .getByLabel('Gewenste leverdatum')
    .fill(formatDate(addDays(dayOf(await page.evaluate(() => new Date().toJSON())), 7)));
  await page.getByLabel('Ik ga akkoord').check();
  await expect(page.getByText('niet haalbaar: de levertijd is 25 werkdagen')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Prijs aanvragen').click();
  await expect(page.getByRole('heading', { name: 'De prijs is aangevraagd' })).toBeVisible();

  await logIn('beheer');
  await page.goto('/beheer');
  await page
    .getByRole('table', { name: 'Prijsaanvragen' })
    .getByText(/^Bestelling /)
    .click();
  await page.getByLabel('Adviesprijs per stuk').fill('1.500');
  await expect(page.getByText(/De dealer betaalt €.900,00/)).toBeVisible();
  await page.getByLabel('Levertijd in werkdagen').fill('30');
  await expectAccessible(page);
  await button(page, 'Prijs versturen').click();
  await expect(page.getByRole('table', { name: 'Prijsaanvragen' })).toBeHidden();

  await logIn('dealer');
  await page.goto('/');
  await page.getByText('Er is een prijs voor bestelling').getByRole('link').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/30 werkdagen.*900,00.*niet haalbaar.*1\.632,40/);
  await expectAccessible(page);
  await button(dialog, 'Prijs accepteren').dblclick();
  await expect(dialog).toContainText(/StatusNieuw.*1\.632,40/);
  await expect(dialog).not.toContainText('Op aanvraag');
});
