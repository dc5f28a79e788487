import { join } from 'node:path';
import type { Page } from '@playwright/test';
import Database from 'libsql';
import { totp } from '../support/totp.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { logInByForm } from './portal.ts';

const NEW_PASSWORD = 'drie blauwe markiezen';
const button = (page, name: string) => page.getByRole('button', { name, exact: true });

/** As if the logins were made this long ago. */
function ageLogins(dataDir: string, minutes: number) {
  const db = new Database(join(dataDir, 'lamel.db'), { timeout: 10_000 });
  const then = new Date(Date.now() - minutes * 60_000).toISOString();
  db.prepare('update sessions set created_at = ?, seen_at = ?').run(then, then);
  db.close();
}

async function openMail(page: Page, subject: string, link: string) {
  await page.goto('/demo/postvak');
  await page.getByRole('button', { name: subject }).first().click();
  await expectAccessible(page);
  await page.getByRole('link', { name: link }).click();
}

test('a dealer edits the details through an expired login, and moves to another address', async ({ page, lamel }) => {
  await page.goto('/mijn-gegevens');
  await expect(page.getByRole('link', { name: '088 000 00 00' })).toBeVisible();
  await page.getByLabel('E-mailadres').fill('Dealer@Example.com');
  await page.getByLabel('Wachtwoord').fill('verkeerd');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Dit e-mailadres en wachtwoord horen niet bij elkaar.');
  await expectAccessible(page);
  await logInByForm(page, 'dealer');

  await button(page, 'Bedrijfsgegevens bewerken').click();
  await page.getByLabel('Postcode').fill('12');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Vul een geldige postcode in.');
  await expectAccessible(page);
  await page.getByLabel('Postcode').fill('3812cd');
  await page.getByLabel('Bedrijfsnaam').fill('Linde & Zoon');
  ageLogins(lamel.dataDir, 5 * 60);
  await page.keyboard.press('Enter');
  const relogin = page.getByRole('dialog', { name: 'Log opnieuw in' });
  await relogin.getByLabel('Wachtwoord').fill('zonwering-demo');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Gegevens zijn succesvol aangepast')).toBeVisible();
  await expect(page.getByText('3812 CD Amersfoort')).toBeVisible();
  await expect(page.getByRole('banner')).toContainText('Linde & Zoon');

  ageLogins(lamel.dataDir, 30);
  await button(page, 'Contactgegevens bewerken').click();
  await page.locator('#contact').getByLabel('E-mailadres').fill('daan@example.com');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Bevestig dat jij het bent' }).getByLabel('Wachtwoord').fill('zonwering-demo');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Open de link die we naar daan@example.com stuurden')).toBeVisible();
  await openMail(page, 'Bevestig je e-mailadres', 'E-mailadres bevestigen');
  await expect(page).toHaveURL(/\/email-gevalideerd$/);

  await page.goto('/mijn-gegevens');
  await button(page, 'Wachtwoord wijzigen').click();
  await page.getByLabel('Huidig wachtwoord').fill('zonwering-demo');
  await page.getByLabel('Nieuw wachtwoord').fill('Zonwering2026!');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('te makkelijk te raden');
  await expectAccessible(page);
  await page.getByLabel('Nieuw wachtwoord').fill(NEW_PASSWORD);
  await page.getByLabel('Herhaal wachtwoord').fill(NEW_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Je wachtwoord is gewijzigd.')).toBeVisible();

  await page.getByRole('link', { name: 'Uitloggen' }).click();
  await page.getByLabel('Ingelogd blijven').check();
  await page.getByLabel('E-mailadres').fill('daan@example.com');
  await page.getByLabel('Wachtwoord').fill(NEW_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Wat wil je doen?' })).toBeVisible();
  const { expires } = (await page.context().cookies()).find(({ name }) => name === 'lamel_session');
  expect(expires).toBeGreaterThan(performance.timeOrigin / 1000 + 29 * 86_400);

  await page.goto('/email-bevestigen/oud');
  await expect(page.getByRole('alert')).toContainText('verlopen of al gebruikt');
  await expectAccessible(page);
  await page.goto('/uitnodiging/gebruikt');
  await page.getByRole('link', { name: 'Inloggen met je wachtwoord' }).click();
  await expect(page.getByRole('heading', { name: 'Wat wil je doen?' })).toBeVisible();
});

test('2FA is set up, outlives a password reset, and is turned off', async ({ page, logIn }) => {
  await logIn('dealer');
  await page.goto('/mijn-gegevens');
  await button(page, '2FA instellen').click();
  const secret = await page.getByRole('dialog').locator('code').innerText();
  await page.getByLabel('2FA code').fill('12345');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Code is onjuist');
  await expectAccessible(page);
  await page.getByLabel('2FA code').fill(totp(secret).replace(/.../, '$& '));
  await page.keyboard.press('Enter');
  await expect(page.getByText('2FA is succesvol ingesteld.')).toBeVisible();
  const codes = await page.getByRole('list', { name: 'Herstelcodes' }).getByRole('listitem').allInnerTexts();
  await expectAccessible(page);
  await page.mouse.click(5, 5);
  await button(page, 'Terug').click();
  await button(page, 'Ik heb ze bewaard').click();

  await page.getByRole('link', { name: 'Uitloggen' }).click();
  await page.getByRole('link', { name: 'Wachtwoord vergeten?' }).click();
  await expect(page.getByRole('heading', { name: 'Wachtwoord vergeten' })).toBeVisible();
  await page.getByLabel('E-mailadres').fill('dealer@example.com');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Als er een account is')).toBeVisible();
  await expectAccessible(page);
  await openMail(page, 'Kies een nieuw wachtwoord', 'Nieuw wachtwoord kiezen');
  await expect(page.getByLabel('E-mailadres')).toHaveValue('dealer@example.com');
  await expect(page.getByLabel('E-mailadres')).not.toBeEditable();
  await expectAccessible(page);
  await page.getByLabel('Nieuw wachtwoord').fill(NEW_PASSWORD);
  await page.getByLabel('Herhaal wachtwoord').fill(NEW_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/login$/);

  const enter = async () => {
    await page.getByLabel('E-mailadres').fill('dealer@example.com');
    await page.getByLabel('Wachtwoord').fill(NEW_PASSWORD);
    await page.keyboard.press('Enter');
  };
  await enter();
  await expect(page.getByLabel('2FA code')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Gebruik een herstelcode').click();
  await page.getByLabel('Onthoud dit apparaat').check();
  await page.getByLabel('Herstelcode').fill(` ${codes[0].toUpperCase().replaceAll('-', ' ')} `);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Uitloggen' }).click();
  await enter();

  await page.getByRole('link', { name: 'Mijn gegevens' }).click();
  await expect(page.getByText('Je hebt nog 7 ongebruikte codes.')).toBeVisible();
  await button(page, 'Alle vergeten').click();
  await button(page, 'Dit apparaat onthouden').click();
  await page.getByLabel('2FA code').fill(totp(secret, Date.now() + 30_000));
  await page.keyboard.press('Enter');
  await expect(page.getByText('2FA succesvol geverifieerd')).toBeVisible();
  await button(page, '2FA uitschakelen').click();
  await button(page, 'Ja').click();
  await expect(page.getByText('2FA is uitgeschakeld.')).toBeVisible();
  await expect(button(page, '2FA instellen')).toBeVisible();
});
