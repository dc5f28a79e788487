import { join } from 'node:path';
import { addCartLines, getCart } from '../../shared/api/cart/cart.ts';
import { createOrder } from '../../shared/api/orders/orders.ts';
import { toOrderItem } from '../support/order-items.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { configure, fixedPriceCatalogue, plainLine } from './portal.ts';
import { takeUsual } from './website.ts';

test('the list for many windows can be asked for at once, and opens when one product is finished', async ({
  page,
  logIn,
}) => {
  await logIn('dealer');
  await page.goto('/product/rolluik');
  await page.getByRole('button', { name: 'Meerdere tegelijk' }).click();
  await expect(page.getByText('Stel eerst één product samen')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Breedte' })).toBeFocused();
  await takeUsual(page);
  await expect(page.getByLabel('Breedte, regel 1')).toHaveValue('2000');
  await expect(page.getByLabel('Referentie, regel 1')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Meerdere tegelijk' })).toHaveCount(1);
});

test('a dealer enters a whole house by keyboard, and changes its colour at once', async ({ page, lamel, logIn }) => {
  await logIn('dealer');
  await page.goto('/product/rolluik');
  const { keyboard } = page;
  const open = page.locator('[aria-current=step] .step-title');
  const dialog = page.getByRole('dialog');
  const stored = async () => (await (await lamel.api('dealer'))(getCart, {})).lines;
  async function answerAll(typed) {
    for (let title = ''; title !== 'Aantal'; ) {
      title = await open.innerText();
      await expect(page.locator('[aria-current=step] :focus')).toHaveCount(1);
      await keyboard.type(typed[title] ?? '');
      await keyboard.press('Enter');
      await expect(open.getByText(title, { exact: true })).toHaveCount(0);
    }
    await expect(page.getByRole('button', { name: 'Plaats in winkelwagen' })).toBeFocused();
  }

  await test.step('one product, without the mouse', async () => {
    await expect(page.getByRole('textbox', { name: 'Breedte' })).toBeFocused();
    await keyboard.press('?');
    await expect(dialog).toContainText('Sneltoetsen');
    await keyboard.press('Escape');
    await answerAll({ Breedte: '1.250', Hoogte: '1400', Bedieningszijde: '1', Referentie: 'Hal' });
    await keyboard.press('Control+Enter');
    await expect(page).toHaveURL('/winkelwagen');
    expect(await stored()).toMatchObject([{ answers: { breedte: 1250, bedieningszijde: 'LINKS' } }]);
  });

  await test.step('typed and pasted rows, each with its price or reason', async () => {
    await page.goBack();
    await answerAll({ Breedte: '2000', Hoogte: '2000', Referentie: 'Keuken' });
    await keyboard.press('Tab');
    await keyboard.press('Enter');
    for (const key of 'Toilet\t800\t900\n') await page.keyboard.press(key === '\t' ? 'Tab' : key);
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.activeElement.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }, 'Ruimte\tHoogte (cm)\tBreedte (cm)\tBedieningszijde\tAantal\r\nZolder\t120,5\t150\tlinks\t2\r\nSerre\t200\t900\t\t1\r\n');
    const rows = dialog.locator('tbody');
    await expect(rows.nth(0)).toContainText('€ 514,21');
    await expect(rows.nth(1)).toContainText('Kastmaat: 137 mm');
    await expect(rows.nth(3)).toContainText('Breedte: Vul a.u.b. een getal in tussen 400 en 4000');
    await expect(dialog.getByRole('button', { name: '3 regels toevoegen' })).toBeEnabled();
    await expectAccessible(page);
    await keyboard.press('Control+Enter');
    await expect(page.getByLabel('Referentie, regel 1')).toHaveValue('Serre');
    await page.getByLabel('Breedte, regel 1').fill('3000');
    await dialog.getByRole('button', { name: '1 regel toevoegen' }).click();
    await expect(page).toHaveURL('/winkelwagen');
    expect((await stored())[3]).toMatchObject({
      quantity: 2,
      answers: { breedte: 1500, hoogte: 1205, bedieningszijde: 'LINKS' },
    });
  });

  await test.step('one answer on many lines', async () => {
    await page.getByRole('button', { name: 'Keuze in één keer wijzigen' }).click();
    await page.getByLabel('Welke keuze?').selectOption('Kastmaat');
    await page.getByLabel('Wordt').selectOption('137');
    await expect(dialog).toContainText('2 regels kunnen zo niet');
    await page.getByLabel('Welke keuze?').selectOption('Kleur kast');
    await page.getByLabel('Wordt').selectOption('9010');
    await dialog.getByLabel('Rolluik: Hal').uncheck();
    await expectAccessible(page);
    await dialog.getByRole('button', { name: '4 regels wijzigen' }).click();
    await expect(dialog).toBeHidden();
    const colours = (await stored()).map(({ answers }) => `${answers.kleur_kast} ${answers.kleur_lamellen}`);
    expect(colours).toEqual(['7016 7016', ...Array(4).fill('9010 9010')]);
  });
});

test('a template and a duplicated order reopen the step whose colour was withdrawn', async ({ page, lamel, logIn }) => {
  const dir = join(lamel.dataDir, 'vast');
  await lamel.restart({}, ['--catalogue', await fixedPriceCatalogue(dir, '100')]);
  await logIn('dealer');
  await page.goto('/product/vast');
  await configure(page, { Breedte: 1200, Kleur: 'Groen', Referentie: 'Schuur' });
  await page.getByRole('button', { name: 'Opslaan als sjabloon' }).click();
  await page.getByLabel('Naam van het sjabloon').fill('Tuinhuis');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Omschrijving')).toHaveAccessibleDescription('Dit veld is verplicht.');
  await page.getByLabel('Omschrijving').fill(`${'Groen, zoals de deur. '.repeat(4)}Slotzin.`);
  await page.getByRole('button', { name: 'Opslaan', exact: true }).click();
  await expect(page.getByText('Sjabloon is succesvol opgeslagen!')).toBeVisible();
  const dealer = await lamel.api('dealer');
  const { lines } = await dealer(addCartLines, { lines: [plainLine('Schuur')] });
  const { number } = await dealer(createOrder, { items: lines.map(toOrderItem), customer_name: 'Jansen' });

  await lamel.restart({}, ['--catalogue', await fixedPriceCatalogue(dir, '100', ['Wit', 'Zwart'])]);
  await page.goto('/mijn-sjablonen');
  const card = page.getByRole('listitem').filter({ hasText: 'Tuinhuis' });
  await expect(card).toContainText('Kleur: Deze keuze is niet (meer) leverbaar');
  await expect(card).not.toContainText('Slotzin');
  await card.getByRole('button', { name: 'Meer' }).click();
  await expect(card).toContainText('Slotzin');
  await expectAccessible(page);

  await card.getByRole('link').click();
  const step = page.locator('[aria-current=step]');
  await expect(step).toContainText(/Kleur.*Deze keuzes passen niet meer/);
  await expect(page).toHaveURL('/product/vast');
  await expect(page.getByText('Keuzes bewaard')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button', { name: /Breedte 1200 mm/ })).toBeVisible();

  await page.goto('/mijn-sjablonen');
  await card.getByRole('button', { name: /verwijderen/ }).click();
  await page.getByRole('dialog', { name: 'Weet je het zeker?' }).getByRole('button', { name: 'Ja' }).click();
  await expect(page.getByText('Sjabloon verwijderd')).toBeVisible();
  await expect(card).toHaveCount(0);

  await page.goto('/mijn-bestellingen');
  await page.getByRole('button', { name: `Bestelling ${number} dupliceren` }).click();
  await page
    .getByRole('row')
    .filter({ hasText: 'Kan zo niet meer gemaakt worden' })
    .getByRole('button', { name: 'Aanpassen' })
    .click();
  await expect(step).toContainText(/Kleur.*Deze keuzes passen niet meer/);
});
