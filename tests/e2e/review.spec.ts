import * as api from '../../shared/api/catalogue/admin.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const button = (within, name: string) => within.getByRole('button', { name, exact: true });

test('a slip within a raise stands out, and is published only once it is confirmed', async ({ page, logIn, lamel }) => {
  await logIn('beheer');
  const desk = await lamel.api('beheer');
  const dialog = page.getByRole('dialog');

  await page.goto('/beheer/prijslijsten');
  await button(page, 'Prijzen verhogen').click();
  await dialog.getByLabel('Percentage').fill('4');
  await dialog.getByLabel('Afronden op').selectOption('euros');
  await dialog.getByLabel('Alles').uncheck();
  await dialog.getByLabel('Rolluik').check();
  await expect(dialog).toContainText(/€\s621,00 → €\s646,00/);
  await button(dialog, 'Verhogen in het concept').click();
  await expect(dialog).toHaveCount(0);

  const { product, revision } = await desk(api.getDraftProduct, { slug: 'rolluik' });
  product.price.find(({ label }) => label === 'Bandbediening').amount = '-25';
  await desk(api.saveDraftProduct, { slug: 'rolluik', revision, product });

  await page.goto('/beheer/versies');
  await expect(page.getByText(/Bandbediening: €\s-245,00 wordt €\s-25,00/)).toBeVisible();
  await expect(page.getByRole('row', { name: /Rolluik 1000 × 1200 mm/ })).toContainText(/417,00.*647,00/);
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Effect op de prijzen' }).click();
  const outliers = page.getByRole('table', { name: 'Grootste afwijkingen eerst' }).getByRole('row');
  await expect(outliers.nth(1)).toContainText(/376,00.*621,00.*Valt op/);

  await button(page, 'Controleprijzen vernieuwen').click();
  await button(dialog, 'Vernieuwen').click();
  await expect(page.getByText('Bevestig eerst wat opvalt.')).toBeVisible();
  await expect(button(page, 'Publiceren')).toBeDisabled();
  await page.getByLabel('Dit klopt: Rolluik').check();
  await button(page, 'Publiceren').click();
  await button(dialog, 'Publiceren').click();
  await expect(page.getByText('Versie 2 staat live')).toBeVisible();

  await page.goto('/beheer/controleprijzen');
  await expect(page.getByRole('row', { name: /Rolluik 1000 × 1200 mm/ })).toContainText(/647,00.*Klopt.*Live/);
  await expectAccessible(page);
});
