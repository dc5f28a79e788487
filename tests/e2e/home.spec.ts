import { saveBroadcast } from '../../shared/api/content/content-admin.ts';
import { listPoints } from '../../shared/api/points/points.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('home shows notifications, the sales desk and the news in three views', async ({ page, lamel, logIn }) => {
  const staff = await lamel.api('beheer');
  await staff(saveBroadcast, { content: 'Nieuwe stalen', company_id: null, can_be_deleted: true, last_day: null });
  await logIn('dealer');
  // A Friday afternoon in the Netherlands.
  await page.clock.setFixedTime(new Date('2026-07-03T14:29:00Z'));
  await page.goto('/email-gevalideerd');
  await expect(page.getByText('Je e-mailadres is geverifieerd.')).toBeVisible();
  await expect(page.getByText('Bereikbaar tot 16.30')).toBeVisible();
  await expect(page.getByRole('link', { name: /088 000 00 00/ })).toHaveAttribute('href', 'tel:+31880000000');
  await expect(page.locator('.news-list > li')).toHaveCount(4);
  await expectAccessible(page);

  const notification = (text: string) => page.locator('.notifications li').filter({ hasText: text });
  await expect(notification('voorraadtelling').getByRole('button')).toHaveCount(0);
  const dismissed = page.waitForResponse('**/api/notification/update');
  await notification('Nieuwe stalen').getByRole('button', { name: 'Melding sluiten' }).click();
  await dismissed;
  await page.goto('/');
  await expect(notification('voorraadtelling')).toBeVisible();
  await expect(notification('Nieuwe stalen')).toHaveCount(0);

  await page.getByRole('link', { name: 'Al het nieuws' }).click();
  await page.getByRole('button', { name: 'Meer laden' }).click();
  await expect(page.locator('.news-list > li')).toHaveCount(6);
  await expect(page.getByRole('button', { name: 'Meer laden' })).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole('link', { name: /op zonne-energie/ }).click();
  await expect(page.getByRole('heading', { name: 'Waar let je op?' })).toBeVisible();
  await expectAccessible(page);

  const menu = page.getByRole('navigation', { name: 'Hoofdmenu' });
  await menu.getByRole('link', { name: 'Puntensaldo' }).click();
  const { balance } = await (await lamel.api('dealer'))(listPoints, {});
  await expect(page.getByText(`${balance.toLocaleString('nl-NL')} punten`, { exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: /Bestelling .* geleverd/ }).first()).toBeVisible();
  await expectAccessible(page);

  await menu.getByRole('button', { name: 'Service' }).click();
  await menu.getByRole('link', { name: 'Garantie en service' }).click();
  await page.getByRole('navigation', { name: 'Zie ook' }).getByRole('link', { name: 'Algemene voorwaarden' }).click();
  await expect(page.getByRole('heading', { name: '1. Maatwerk' })).toBeVisible();
  await expectAccessible(page);
  for (const path of ['/bestaat-niet', '/nieuws/abc', '/documentatie/anders']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: 'Pagina bestaat niet.' })).toBeVisible();
  }
});

test('a fitter finds a manual', async ({ page, logIn }) => {
  await logIn('monteur');
  await page.goto('/documentatie');
  await expect(page.getByRole('link', { name: /^Bekijk/ })).toHaveCount(3);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Bekijk Motoren' }).click();
  const manuals = page.locator('.manual-link');
  await expect(manuals).toHaveCount(5);
  await page.getByRole('button', { name: 'Zoeken' }).click();
  await page.keyboard.type('SOLÁR');
  await expect(manuals).toHaveCount(1);
  await expect(manuals).toHaveAttribute('target', '_blank');
  expect((await page.request.get(await manuals.getAttribute('href'))).headers()['content-type']).toBe(
    'application/pdf',
  );
  await expectAccessible(page);

  for (const [path, manual] of [
    ['/documentatie/inmeetinstructies', 'Rolluik inmeten'],
    ['/inmeetinstructies', 'Rolluik inmeten'],
    ['/documentatie/productinformatie', 'Productblad screen'],
    ['/productbladen?page=9', 'Productblad screen'],
  ]) {
    await page.goto(path);
    await expect(manuals.filter({ hasText: manual })).toBeVisible();
  }
  await expectAccessible(page);
});
