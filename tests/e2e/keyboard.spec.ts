import { expect, test } from './fixtures.ts';
import { logInByForm } from './portal.ts';

test('the focus moves on when its button, its row or the opener of its dialog goes', async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto('/login');
  await logInByForm(page, 'beheer');
  await expect(page.getByRole('heading', { name: 'Overzicht' })).toBeVisible();
  await expect(page.getByRole('main')).toBeFocused();

  const orders = page.getByRole('table', { name: 'Nieuwe bestellingen' }).locator('.row-link');
  await expect(orders).toHaveCount(4);
  const [first, second, third] = await orders.allInnerTexts();
  await button(`Bestelling ${first} bevestigen`).press('Enter');
  await expect(button(second)).toBeFocused();
  await page.keyboard.press('Enter');
  await button('Bevestigen').press('Enter');
  await expect(button('Status en levering')).toBeFocused();
  await expect(orders).toHaveCount(2);
  await page.keyboard.press('Escape');
  await expect(button(third)).toBeFocused();

  await page.getByRole('link', { name: 'Montageformulieren' }).press('Enter');
  await button('Zet Meerwerk (demo) hoger').press('Enter');
  await expect(button('Meerwerk (demo)')).toBeFocused();
  await button('Verwijder Klachtenformulier (demo)').press('Enter');
  await expect(button('Nee')).toBeFocused();
  await button('Ja').press('Enter');
  await expect(button('Meerwerk (demo)')).toBeFocused();
});

test("arrow keys save no assembly order's status before one is chosen", async ({ page, logIn }) => {
  await logIn('monteur');
  await page.goto('/mijn-montageopdrachten');
  await page.getByRole('row', { name: 'Ingepland' }).first().getByRole('link').first().press('Enter');
  await expect(page.getByRole('heading', { name: 'Jouw montage opdracht' })).toBeVisible();
  const status = page.getByLabel('Status', { exact: true });
  await status.press('ArrowUp');
  await expect(page.locator('select:open')).toHaveValue('scheduled');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Ja', exact: true }).press('Enter');
  await expect(status).toHaveValue('pending');
});
