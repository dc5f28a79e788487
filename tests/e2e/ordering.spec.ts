import { expect, expectAccessible, test } from './fixtures.ts';
import { configure, logInByForm } from './portal.ts';

test('a dealer configures a shutter and puts it in the cart', async ({ page }) => {
  await page.goto('/');
  await logInByForm(page, 'dealer');
  await page
    .getByRole('link', { name: /^Rolluik/ })
    .last()
    .click();
  await configure(page, { Breedte: 2000, Hoogte: 2000, Bediening: 'RADIO', Referentie: 'Keuken' });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Plaats in winkelwagen' }).click();
  await expect(page.getByRole('row', { name: /Keuken/ })).toBeVisible();
  await expectAccessible(page);
});
