import { Webhook } from 'standardwebhooks';
import { fetchLeads } from '../../shared/api/integrations/v1.ts';
import { refusal } from '../support/client.ts';
import { bearer, startReceiver } from '../support/integrations.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('a dealer connects a CRM, with a token and a webhook', async ({ page, lamel, logIn }) => {
  await lamel.restart({ WEBHOOK_PRIVATE_RANGES: '127.0.0.1' });
  await logIn('dealer');
  await page.goto('/koppelingen');
  const dialog = page.getByRole('dialog');
  const press = (name, within = dialog) => within.getByRole('button', { name, exact: true }).click();

  await press('Token aanmaken', page);
  await dialog.getByLabel('Naam').fill('CRM');
  await press('Token aanmaken');
  await expect(dialog).toContainText('Kies ten minste één recht.');
  await expectAccessible(page);
  await dialog.getByLabel('Leads ophalen').check();
  await press('Token aanmaken');
  const crm = bearer(lamel.url, await dialog.locator('code').innerText());
  await press('Klaar');
  expect((await crm(fetchLeads, {})).total).toBeGreaterThan(0);

  const receiver = await startReceiver();
  try {
    receiver.answer = (response) => response.writeHead(503).end();
    await press('Webhook toevoegen', page);
    await dialog.getByLabel('Adres').fill(`${receiver.url}/lamel`);
    await press('Opslaan');
    const secret = await dialog.locator('code').innerText();
    await press('Klaar');
    await press('Berichten', page);
    await press('Testbericht sturen');
    await expect(dialog.getByRole('row', { name: /Mislukt.*HTTP 503/ })).toBeVisible();
    receiver.answer = (response) => response.end();
    await press('Opnieuw sturen');
    await expect(dialog.getByRole('row', { name: /Afgeleverd.*2 pogingen/ })).toBeVisible();
    const { body, headers } = receiver.got[1];
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'ping' });
    await expectAccessible(page);
  } finally {
    await receiver.stop();
  }
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expectAccessible(page);

  await press('Sleutel vernieuwen', page);
  await press('Ja');
  await expect(dialog.locator('code')).toContainText('whsec_');
  await press('Klaar');

  await press('Intrekken', page.getByRole('row', { name: /CRM/ }));
  await page.getByRole('button', { name: 'Ja', exact: true }).click();
  await expect(page.getByRole('row', { name: /CRM/ })).toBeHidden();
  expect((await refusal(crm(fetchLeads, {}))).status).toBe(401);

  await logIn('beheer');
  await page.goto('/beheer/koppelingen');
  await expect(page.getByRole('row', { name: /ERP \(demo\)/ })).toBeVisible();
  await press('Webhook toevoegen', page);
  await expect(dialog.getByRole('checkbox')).toHaveCount(3);
});
