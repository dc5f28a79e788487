import { join } from 'node:path';
import { enterLead } from '../../shared/api/leads/leads.ts';
import { runLamel, startLamel } from '../support/process.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('a very long word pushes no column out of a table', async ({ page, lamel, logIn }) => {
  const dealer = await lamel.api('dealer');
  await dealer(enterLead, { last_name: 'Schimmelpenninck'.repeat(6), email: 'lang@example.com' });
  await logIn('dealer');
  await page.goto('/leads');
  for (const width of [1280, 820]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.getByRole('button', { name: /^Details van Schimmel/ })).toBeInViewport({ ratio: 1 });
  }
});

test('a new installation lists its first steps until it has a dealer', async ({ page, lamel }) => {
  const data = ['--data', join(lamel.dataDir, 'new')];
  await runLamel(['init', '--email', 'beheer@example.com', ...data], { LAMEL_PASSWORD: 'drie blauwe markiezen' });
  const server = await startLamel(['serve', '--port', '0', ...data]);
  try {
    await page.goto(`${server.url}/login`);
    await page.getByLabel('E-mailadres').fill('beheer@example.com');
    await page.getByLabel('Wachtwoord').fill('drie blauwe markiezen');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'Aan de slag' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Naar dealers' }).click();
    await page.getByRole('button', { name: 'Dealer uitnodigen' }).click();
    const dealer = { Bedrijfsnaam: 'Vers', Korting: '30', Voornaam: 'Emre', 'E-mailadres': 'emre@example.com' };
    for (const [label, value] of Object.entries(dealer)) await page.getByRole('dialog').getByLabel(label).fill(value);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Klaar' }).click();
    await page.goto(`${server.url}/beheer`, { waitUntil: 'networkidle' });
    await expect(page.getByRole('heading', { name: 'Nieuwe bestellingen' })).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Aan de slag' })).toBeHidden();
  } finally {
    await server.stop();
  }
});
