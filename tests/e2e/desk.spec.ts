import type { Page } from '@playwright/test';
import { enterLead } from '../../shared/api/leads/leads.ts';
import { listOrders } from '../../shared/api/orders/orders.ts';
import { startSmtp } from '../support/smtp.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

async function downloaded(page: Page, button: string) {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: button, exact: true }).click();
  return (await saving).suggestedFilename();
}

test('the sales desk takes an order in hand, and finds that in the log', async ({ page, lamel, logIn }) => {
  const dealer = await lamel.api('dealer');
  const [{ number }] = (await dealer(listOrders, { search: 'de wit' })).data;
  await logIn('beheer');
  await page.goto('/beheer');
  await expect(page.getByRole('list', { name: 'Per maand' }).getByRole('link')).toHaveCount(12);
  await expect(page.getByRole('list', { name: 'Per product' })).toContainText('Rolluik');
  await page.getByRole('button', { name: 'Toon als tabel' }).click();
  await expect(page.getByRole('table', { name: 'Per maand' }).getByRole('row')).toHaveCount(13);
  await page.getByRole('button', { name: `Bestelling ${number} bevestigen` }).click();
  await expect(page.getByRole('button', { name: number, exact: true })).toBeHidden();

  await page.getByRole('link', { name: /^\d+ Bevestigd/ }).click();
  await page.getByRole('searchbox').fill('linde de wit');
  await expect(page.getByRole('row')).toHaveCount(2);
  await expectAccessible(page);
  expect(await downloaded(page, 'Exporteren')).toMatch(/^Bestellingen .*\.xlsx$/);
  await page.getByRole('button', { name: number, exact: true }).click();
  expect(await downloaded(page, 'Productiebon')).toBe(`Productiebon ${number}.pdf`);
  await page.getByRole('button', { name: 'Status en levering' }).click();
  const form = page.getByRole('dialog', { name: 'Status en levering' });
  await form.getByLabel('Status', { exact: true }).selectOption('In productie');
  await form.getByLabel('Afleverdatum').fill('2031-03-04');
  await expect(form.getByLabel('Afleverdatum')).toHaveAccessibleDescription('dinsdag 4 mrt 2031');
  await expectAccessible(page);
  await form.getByLabel('Order ISP ID').fill('P-77');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: `Order ${number}` })).toContainText('04-03-2031');
  expect((await dealer(listOrders, { search: 'p-77' })).data).toMatchObject([{ number, status: 'In productie' }]);

  await page.getByRole('dialog').getByRole('link', { name: 'Logboek' }).click();
  await expect(page.getByRole('table')).toContainText('Status: Bevestigd → In productie');
  await expectAccessible(page);
});

test('the sales desk sends a failed mail again, and erases a consumer', async ({ page, lamel, logIn }) => {
  const gone = await startSmtp();
  await gone.stop();
  await lamel.restart({ SMTP_URL: gone.url });
  const dealer = await lamel.api('dealer');
  await dealer(enterLead, { last_name: 'Urquhart', email: 'ysq@example.com' });
  await logIn('beheer');
  await page.goto('/beheer/bestellingen?search=de+wit');
  await page.getByRole('cell', { name: 'Fam. de Wit' }).click();
  await page.getByRole('button', { name: 'Status en levering' }).click();
  await page.getByLabel('Status', { exact: true }).last().selectOption('Geannuleerd');
  await page.getByRole('button', { name: 'Opslaan' }).click();
  await page.getByRole('button', { name: 'Ja', exact: true }).click();
  await expect(page.getByText('Bestelling bijgewerkt')).toBeVisible();

  await expect(async () => {
    await page.goto('/beheer');
    await expect(page.getByRole('table', { name: 'Mislukte e-mails' })).toContainText('is geannuleerd', {
      timeout: 2000,
    });
  }).toPass();
  await expectAccessible(page);
  const smtp = await startSmtp(gone.port);
  await page.getByRole('button', { name: 'Alles opnieuw versturen' }).click();
  await expect.poll(() => smtp.received.flatMap(({ recipients }) => recipients)).toContain('dealer@example.com');
  await smtp.stop();

  await page.getByRole('link', { name: 'Persoonsgegevens' }).click();
  await page.getByRole('searchbox').fill('ysq@');
  await page.getByLabel('Alles kiezen').check();
  await expectAccessible(page);
  expect(await downloaded(page, 'Exporteren')).toMatch(/^Persoonsgegevens .*\.zip$/);
  await page.getByRole('button', { name: 'Wissen', exact: true }).click();
  await page.getByRole('button', { name: 'Ja', exact: true }).click();
  await expect(page.getByText('Niets gevonden')).toBeVisible();
});
