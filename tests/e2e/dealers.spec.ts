import { getDealer } from '../../shared/api/accounts/dealers.ts';
import { startSmtp } from '../support/smtp.ts';
import { totp } from '../support/totp.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const PASSWORD = 'drie blauwe markiezen';
const button = (page, name: string) => page.getByRole('button', { name, exact: true });

test('the sales desk invites a dealer, sets its terms, works as its user and shuts it out', async ({
  page,
  logIn,
  lamel,
  browser,
}) => {
  const smtp = await startSmtp();
  await lamel.restart({ SMTP_URL: smtp.url });
  await logIn('beheer');
  await page.goto('/beheer/dealers');
  await expect(page.getByRole('link', { name: 'Schaduwrijk (demo)' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Dealer uitnodigen').click();
  await page.getByLabel('Bedrijfsnaam').fill('Şahin Zonwering');
  await page.getByLabel('Korting').fill('37,5');
  await page.getByLabel('Voornaam').fill('Emre');
  await page.getByLabel('E-mailadres').fill('dealer@example.com');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Er is al een account met dit e-mailadres.');
  await expectAccessible(page);
  await page.getByLabel('E-mailadres').fill('emre@example.com');
  await page.keyboard.press('Enter');
  await button(page, 'Klaar').click();

  await button(page, 'Kortingen bewerken').click();
  await page.getByLabel('Rolluik').fill('45');
  await page.keyboard.press('Enter');
  await expect(page.getByText('45%')).toBeVisible();
  await page.getByLabel('Leads').uncheck();
  await page.getByLabel('Milan Monteur').check();
  const admin = await lamel.api('beheer');
  const dealerUrl = page.url();
  await expect
    .poll(() => admin(getDealer, { id: Number(dealerUrl.split('/').at(-1)) }))
    .toMatchObject({
      discount_basis_points: 3750,
      product_discounts: { rolluik: 4500 },
      leads_enabled: false,
      partners: expect.arrayContaining([expect.objectContaining({ name: 'Milan Monteur', chosen: true })]),
    });
  await expectAccessible(page);

  await page.getByRole('link', { name: 'emre@example.com' }).click();
  await button(page, 'Gegevens bewerken').click();
  await page.getByLabel('2FA verplichten').check();
  await expectAccessible(page);
  await button(page, 'Opslaan').click();
  await expect(page.getByText('Verplicht', { exact: true })).toBeVisible();

  const invitation = () => smtp.received.find(({ recipients }) => recipients[0] === 'emre@example.com');
  await expect.poll(invitation).toBeTruthy();
  const emre = await (await browser.newContext({ viewport: { width: 390, height: 800 } })).newPage();
  await emre.goto(/http\S+/.exec(invitation().text)[0]);
  await emre.getByLabel('Nieuw wachtwoord').fill(PASSWORD);
  await emre.getByLabel('Herhaal wachtwoord').fill(PASSWORD);
  await expectAccessible(emre);
  await button(emre, 'Account activeren').click();
  await expect(emre).toHaveURL(/\/login$/);
  await emre.getByLabel('E-mailadres').fill('emre@example.com');
  await emre.getByLabel('Wachtwoord').fill(PASSWORD);
  await emre.keyboard.press('Enter');
  const secret = await emre.locator('code').innerText();
  await expectAccessible(emre);
  await emre.getByLabel('2FA code').fill(totp(secret));
  await emre.keyboard.press('Enter');
  await expect(emre.getByRole('list', { name: 'Herstelcodes' })).toBeVisible();
  // Back from a password manager, the codes are still there.
  await Promise.all([
    emre.waitForResponse('**/api/authentication'),
    emre.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  ]);
  await button(emre, 'Ik heb ze bewaard').click();
  await expect(emre.getByRole('heading', { name: 'Wat wil je doen?' })).toBeVisible();

  await page.goto('/beheer/gebruikers?search=sahin');
  await expect(page.getByRole('row')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Werken als Emre').click();
  await expect(page.getByText('Je werkt als Emre van Şahin Zonwering.')).toBeVisible();
  await page.getByRole('link', { name: 'Mijn gegevens' }).click();
  await expect(page.getByText('beheert alleen de gebruiker zelf')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Terug naar beheer' }).click();
  await expect(page.getByRole('list', { name: 'Geschiedenis' })).toContainText(/gestart.*door Bo Beheerder/);

  await button(page, '2FA wissen').click();
  await button(page, 'Ja').click();
  await expect(page.getByText('2FA is gewist.')).toBeVisible();
  await page.goto(dealerUrl);
  await button(page, 'Deactiveren').click();
  await button(page, 'Ja').click();
  await expect(page.getByText('Deze dealer is gedeactiveerd')).toBeVisible();
  await emre.reload();
  await expect(emre).toHaveURL(/\/login$/);
  await emre.context().close();
  await smtp.stop();
});

test('the sales desk imports dealers and their old orders', async ({ page, logIn }) => {
  const upload = (text: string) =>
    page
      .getByLabel('Bestand', { exact: true })
      .setInputFiles({ name: 'lijst.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await logIn('beheer');
  await page.goto('/beheer/dealers/importeren');
  await upload('Bedrijfsnaam;Korting;E-mail\nMarkies & Co;veel;mo@example.com');
  await expect(page.getByRole('alert')).toContainText("rij 2, kolom 2 (B) 'veel' is geen percentage");
  await expectAccessible(page);
  await button(page, 'Andere kiezen').click();
  await upload('Bedrijfsnaam;Korting;E-mail;Fax\nMarkies & Co;37,5;mo@example.com;geen');
  await expect(page.getByText("Kolommen die niet zijn ingelezen: 'Fax' (D).")).toBeVisible();
  await expect(page.getByRole('cell', { name: '37,5%' })).toBeVisible();
  await button(page, '1 dealer inlezen').click();
  await expect(page.getByText('1 dealer ingelezen.')).toBeVisible();

  await page.getByRole('tab', { name: 'Oude bestellingen' }).click();
  await upload('Ordernummer;Dealer;Datum;Product;Aantal;Stukprijs\n5001;Markies & Co;14-03-2024;Rolluik;2;323,31');
  await expect(page.getByRole('cell', { name: '646,62' })).toBeVisible();
  await expectAccessible(page);
  await button(page, '1 bestelling inlezen').click();
  await expect(page.getByText('1 bestelling ingelezen.')).toBeVisible();

  await page.goto('/beheer/gebruikers');
  await button(page, 'Nu uitnodigen').click();
  await button(page, 'Ja').click();
  await expect(page.getByRole('row', { name: 'mo@example.com' })).toContainText('Uitgenodigd');
  await page.goto('/demo/postvak');
  await page.getByRole('link', { name: 'Account activeren' }).click();
  await page.getByLabel('Nieuw wachtwoord').fill(PASSWORD);
  await page.getByLabel('Herhaal wachtwoord').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Mijn bestellingen' }).click();
  await button(page, 'OUD-5001').click();
  await expect(page.getByRole('dialog')).toContainText('oude dealerportaal');
});
