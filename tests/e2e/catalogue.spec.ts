import * as api from '../../shared/api/catalogue/admin.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { installed, logInAt, PASSWORD } from './installed.ts';
import { configure } from './portal.ts';

const button = (within, name: string | RegExp) => within.getByRole('button', { name, exact: true });
const field = (within, label: string) => within.getByLabel(label, { exact: true });
const choose = (within, label: string, option: string) => field(within, label).first().selectOption({ label: option });
const nextStep = (page) => page.locator('.first-steps [aria-current=step]');
const go = (page, name: string) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

/** Adds a row to a condition, and fills it with a number or ticks an option. */
async function addCondition(page, label: string, step: string, value: string, comparison?: string) {
  const group = page.getByRole('group', { name: label, exact: true });
  await button(group, `Voorwaarde toevoegen: ${label}`).click();
  await choose(group, 'Stap', step);
  if (comparison) await choose(group, 'Vergelijking', comparison);
  await (/^\d/.test(value) ? field(group, 'Waarde').fill(value) : field(group, value).check());
}

async function publish(page, outcome: string, day?: string) {
  await button(page, 'Publiceren').click();
  const dialog = page.getByRole('dialog');
  if (day) {
    await field(dialog, 'Op een datum').check();
    await field(dialog, 'Ingangsdatum').fill(day);
    await expectAccessible(page);
  }
  await button(dialog, day ? 'Inplannen' : 'Publiceren').click();
  await expect(page.getByText(outcome)).toBeVisible();
}

installed(
  'from an empty installation to an order, which higher prices leave alone',
  async ({ page, browser, baseURL }) => {
    test.slow();
    await logInAt(page, '/beheer');
    await expect(nextStep(page)).toContainText('Vul je bedrijfsgegevens in');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Verstuur een testmail' }).click();
    await expect(page.getByText('ook geen testmail')).toBeInViewport();
    await field(page, 'Naam').fill('Proeffabriek');
    await field(page, 'Adres').fill('Fabrieksweg 1');
    await field(page, 'E-mailadres').fill('binnendienst@example.com');
    await button(page, 'Opslaan').click();
    await expect(page.getByText('Opgeslagen', { exact: true })).toBeVisible();
    await page.getByRole('link', { name: 'Alle stappen' }).click();
    await nextStep(page).getByRole('link', { name: 'Naar producten' }).click();
    await expect(page.getByText('Nog geen producten')).toBeVisible();
    const dialog = page.getByRole('dialog');

    await test.step('a product with a choice, a condition and a rule', async () => {
      await button(page, 'Nieuw product').click();
      await field(dialog, 'Naam').fill('Rolluik Basis');
      await choose(dialog, 'Begin met', 'Alleen een breedte en een hoogte');
      await choose(dialog, 'De prijzen zijn', 'Inclusief BTW');
      await button(dialog, 'Product maken').click();
      await expect(page.getByRole('alert')).toContainText('Voeg ten minste één prijsregel toe');
      await button(page, 'Stap toevoegen').click();
      await field(dialog, 'Naam').fill('Bediening');
      await field(dialog, 'Opties').fill('Band\nMotor');
      await button(dialog, 'Stap toevoegen').click();
      await button(page, 'Motor').click();
      await addCondition(page, 'Alleen mogelijk als', 'Breedte', '600');
      await page.getByLabel('Reden als het niet kan').fill('Vanaf 600 mm breed');
      await expectAccessible(page);

      await page.getByRole('tab', { name: 'Regels' }).click();
      await button(page, 'Regel toevoegen').click();
      await button(dialog, /^Eigen combinatie/).click();
      await addCondition(page, 'Als', 'Bediening', 'Band');
      await addCondition(page, 'Dan moet gelden', 'Oppervlakte', '2,5');
      await page.getByLabel('Reden voor de dealer').fill('Te zwaar voor een band');
      await expect(page.getByText('Als Bediening is Band: Oppervlakte is hoogstens 2,5 m²')).toBeVisible();
      await expectAccessible(page);
    });

    await test.step('a pasted grid with its widths down the side, and a surcharge', async () => {
      await page.getByRole('tab', { name: 'Prijs' }).click();
      await button(page, 'Prijsregel toevoegen').click();
      await button(dialog, /^Prijstabel/).click();
      await button(page, 'Nieuwe tabel inlezen').click();
      await field(dialog, 'Of plak de tabel').fill('\t100\t200\n100\t€ 605,00\t726,-\n200\t847\t1.210,00\n300\t968\tx');
      await button(dialog, 'Tabel lezen').click();
      await field(dialog, 'Naam').fill('Basis + één (2027)');
      await choose(dialog, 'De maten zijn in', 'Centimeters');
      await choose(dialog, 'De prijzen zijn', 'Inclusief BTW');
      await choose(dialog, 'De breedtes staan', 'In de eerste kolom');
      await expect(dialog.getByRole('row')).toHaveText([
        'Hoogte100020003000',
        '1000605,00847,00968,00',
        '2000726,001.210,00–',
      ]);
      await expectAccessible(page);
      await button(dialog, 'In het concept zetten').click();
      await expect(dialog).toHaveCount(0);

      await button(page, 'Prijsregel toevoegen').click();
      await button(dialog, /^Per meter/).click();
      await field(page, 'Bedrag').fill('60,50');
      await addCondition(page, 'Geldt alleen als', 'Bediening', 'Motor');
      await expect(page.getByRole('alert')).toHaveCount(0);
    });

    await test.step('the test bench', async () => {
      const bench = page.locator('lamel-configurator');
      // It starts anew once the last change is checked.
      await expect(bench).toHaveAttribute('aria-busy', 'false');
      for (const title of ['Breedte', 'Hoogte']) {
        await expect(bench.locator('[aria-current=step] .step-title')).toHaveText(title);
        await bench.locator('[aria-current=step] input').fill('2000');
        await page.keyboard.press('Enter');
      }
      // At 4 m² only the motor is left, so it is chosen.
      await expect(bench.locator('[part=price]')).toContainText('€ 1.331,00');
      await expect(page.getByRole('list', { name: 'Opbouw van de prijs' }).getByRole('listitem')).toHaveText([
        /1\.210,00.*cel 2000 × 2000 mm/,
        /121,00\s*60,5 × 2000 \/ 1000/,
      ]);
      await button(page, 'Bewaar als controleprijs').click();
      await expect(page.getByText('Bewaard als controleprijs')).toBeVisible();
      await expectAccessible(page);
    });

    await page.getByRole('link', { name: 'Naar publiceren' }).click();
    await publish(page, 'Versie 1 staat live');
    await expect(page.getByText('Klaar. Hierna: zet je algemene voorwaarden erin.')).toBeVisible();

    await page.getByRole('link', { name: 'Verder', exact: true }).click();
    await expect(field(page, 'Titel')).toHaveValue('Algemene voorwaarden');
    await go(page, 'Dealers');
    await button(page, 'Dealer uitnodigen').first().click();
    const invited = {
      Bedrijfsnaam: 'Proef Zonwering',
      Korting: '40',
      Voornaam: 'Emre',
      'E-mailadres': 'emre@example.com',
    };
    for (const [label, value] of Object.entries(invited)) await dialog.getByLabel(label).fill(value);
    await page.keyboard.press('Enter');
    const link = await field(dialog, 'Link').inputValue();
    await button(page, 'Klaar').click();

    const dealer = await (await browser.newContext({ baseURL })).newPage();
    async function configureShutter() {
      await dealer
        .getByRole('main')
        .getByRole('link', { name: /^Rolluik Basis/ })
        .first()
        .click();
      await configure(dealer, { Breedte: 2000, Hoogte: 2000, Referentie: 'Keuken' });
    }
    await test.step('the dealer orders it', async () => {
      await dealer.goto(link);
      await dealer.getByLabel('Nieuw wachtwoord').fill(PASSWORD);
      await dealer.getByLabel('Herhaal wachtwoord').fill(PASSWORD);
      await button(dealer, 'Account activeren').click();
      await expect(dealer.getByText('0 van 4 klaar')).toBeVisible();
      await expect(dealer.getByRole('navigation').getByRole('link', { name: /Leads|Puntensaldo/ })).toHaveText([
        'Leads',
      ]);
      await expect(dealer.getByRole('list', { name: 'Producten' }).getByRole('link')).toHaveCount(1);
      await configureShutter();
      await expect(dealer.locator('[part=price]')).toContainText('€ 660,00');
      await button(dealer, 'Plaats in winkelwagen').click();
      await dealer.getByLabel('Klantnaam').fill('Jansen');
      await dealer.getByLabel('Afhalen').check();
      await dealer.getByLabel('Ik ga akkoord').check();
      await button(dealer, 'Bestelling afronden').click();
      await expect(dealer.getByRole('heading', { name: 'Bedankt voor je bestelling' })).toBeVisible();
    });

    await go(page, 'Prijslijsten');
    await button(page, 'Prijzen verhogen').click();
    await field(dialog, 'Percentage').fill('5');
    await expectAccessible(page);
    await button(dialog, 'Verhogen in het concept').click();
    await expect(dialog).toHaveCount(0);
    await page.getByRole('link', { name: 'Basis + één (2027)' }).click();
    await expect(field(page, 'Prijs bij Hoogte 2000, Breedte 2000')).toHaveValue('1.270,50');
    await page.getByRole('link', { name: 'Bekijken en publiceren' }).click();
    await expect(page.getByText('5 prijzen gewijzigd (+5%)')).toBeVisible();
    await publish(page, 'Versie 2 staat live');

    await dealer.goto('/');
    await expect(dealer.getByText('1 van 4 klaar')).toBeVisible();
    await button(dealer, 'Verbergen').click();
    await button(dealer, 'Ja').click();
    await expect(nextStep(dealer)).toHaveCount(0);
    await configureShutter();
    // 1.270,50 + 2 × 63,53, less 40% and VAT.
    await expect(dealer.locator('[part=price]')).toContainText('€ 693,00');
    await dealer.goto('/mijn-bestellingen');
    await expect(dealer.getByRole('row')).toHaveText([/Klantnaam/, /Jansen.*€\s660,00/]);
    await dealer.context().close();
  },
);

test('the sales desk edits a product while a colleague does too', async ({ page, logIn, lamel }) => {
  await logIn('beheer');
  const colleague = await lamel.api('beheer');
  const saved = () => colleague(api.getDraftProduct, { slug: 'rolluik' });
  await page.goto('/beheer/producten');
  await expect(page.getByRole('row')).toHaveCount(5);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Rolluik' }).click();
  await page.getByLabel('Afbeelding').setInputFiles('portal/app/kit/logo.svg');
  await expect(page.locator('.editor-image img')).not.toHaveJSProperty('naturalWidth', 0);
  await expectAccessible(page);

  await test.step('a formula is checked as it is typed, and can be undone', async () => {
    await page.getByRole('tab', { name: 'Stappen' }).click();
    await button(page, /^Kastmaat 6 opties/).click();
    await button(page, /^137 mm als/).click();
    await button(page.getByRole('group', { name: 'Alleen mogelijk als' }), 'Als formule').click();
    await page.getByRole('textbox', { name: 'Alleen mogelijk als' }).fill('fd(hogte) < 1400');
    await expect(page.getByText(/^Teken 1: .*hogte/)).toBeVisible();
    await expect(page.getByRole('link', { name: 'Stap Kastmaat › 137 mm' })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Ongedaan maken').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  await test.step('shared lists, the drawing and the allowances', async () => {
    await page.getByRole('tab', { name: 'Lijsten' }).click();
    await button(page, /^geleiders/).click();
    await button(page, 'Verzwaard, 68 mm').click();
    await page.getByText('Meer instellingen').click();
    await field(page, 'Code').fill('G53');
    await expect(page.getByText('Deze wordt al gebruikt.')).toBeVisible();
    await field(page, 'Code').fill('G70');
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'Tekening' }).click();
    await choose(page, 'Links en rechts zijn', 'Van binnen gezien');
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'Inmeten' }).click();
    await field(page.getByRole('group', { name: /^In de dag/ }), 'Breedte').fill('-6');
    await expect
      .poll(async () => (await saved()).product)
      .toMatchObject({
        image_path: expect.stringMatching(/^\/catalogue-images\//),
        option_lists: { geleiders: [{}, {}, { code: 'G70' }, {}] },
        drawing: { viewpoint: 'inside' },
        measuring: { in_recess: { width: -6 } },
      });
  });

  await test.step('a copied percentage rule, moved up by keyboard', async () => {
    await page.getByRole('tab', { name: 'Prijs' }).click();
    await button(page, /^Ronde kast 8%/).click();
    await button(page, 'Dupliceren').click();
    await field(page, 'Omschrijving').fill('Spoed');
    await field(page, 'Percentage').fill('2,5');
    await button(page, 'Spoed omhoog').press('Enter');
    await expect(button(page, 'Spoed omhoog')).toBeFocused();
    await expect
      .poll(async () => (await saved()).product.price.slice(3, 5))
      .toMatchObject([
        { label: 'Spoed', percent: 2.5 },
        { label: 'Ronde kast', percent: 8 },
      ]);
    await page.getByRole('tab', { name: 'Inmeten' }).click();
  });

  async function meanwhile(change) {
    const { product, revision } = await saved();
    change(product);
    await colleague(api.saveDraftProduct, { slug: 'rolluik', revision, product });
  }
  const height = field(page.getByRole('group', { name: /^In de dag/ }), 'Hoogte');
  await meanwhile((product) => Object.assign(product, { title: 'Rolluik Plus' }));
  await height.fill('-9');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rolluik Plus');
  await expect(button(page, 'Ongedaan maken')).toBeDisabled();
  expect((await saved()).product).toMatchObject({ title: 'Rolluik Plus', measuring: { in_recess: { height: -9 } } });

  await meanwhile(({ measuring }) => Object.assign(measuring.in_recess, { height: -12 }));
  await height.fill('-7');
  await expect(page.getByText('Rolluik Plus is intussen door iemand anders gewijzigd')).toBeInViewport();
  await expectAccessible(page);
  await button(page, 'Herladen').click();
  await expect(height).toHaveValue('-12');
});

test('the sales desk reads in prices and parts, plans them, and goes back', async ({ page, logIn }) => {
  await logIn('beheer');
  const dialog = page.getByRole('dialog');
  const upload = (text: string) =>
    dialog
      .getByLabel(/^Bestand(en)?$/)
      .setInputFiles({ name: 'lijst.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

  await test.step("a supplier's grid, with its faults, its changes and a typing error", async () => {
    await page.goto('/beheer/prijslijsten');
    await page.getByRole('link', { name: 'rolluik-38' }).click();
    await button(page, 'Nieuwe prijzen inlezen').click();
    const table = (price: string) =>
      `Prijzen excl. BTW\nHoogte \\ Breedte (cm);100;120;140\n100;540;565;590\n120;560;${price};620`;
    await upload(table('59o'));
    await expect(dialog.getByRole('alert')).toContainText("rij 4, kolom 3 (C) '59o' is geen bedrag.");
    await expectAccessible(page);
    await button(dialog, 'lijst.csv weghalen').click();
    await upload(table('59'));
    await expect(dialog.getByRole('cell').first()).toHaveText('653,40+5,2%');
    await expect(dialog.getByRole('cell', { name: 'verdacht' })).toHaveText(/^71,39/);
    await expectAccessible(page);
    await button(dialog, 'In het concept zetten').click();
    await expect(dialog).toHaveCount(0);
    await button(page, 'Toon').click();
    await page.keyboard.type('713,9');
    await page.keyboard.press('ArrowUp');
    await expect(field(page, 'Prijs bij Hoogte 1200, Breedte 1200')).toHaveValue('713,90');
    await expect(page.getByText('verdacht')).toHaveCount(0);
    await expectAccessible(page);
  });

  await test.step('parts', async () => {
    await go(page, 'Onderdelen');
    await button(page, 'Onderdelen inlezen').click();
    await upload('Artikelnr;Naam;Eenheid;Prijs\nRLL-1010;Lamel;meter;38,50\nX-1;Proefplug;stuk;0,25');
    await choose(dialog, 'De prijzen zijn', 'Exclusief BTW');
    await expect(dialog.getByRole('row')).toHaveText([/Code/, /RLL-1010.*was 3,85 \(\+900%\)/, /X-1.*Nieuw/]);
    await expectAccessible(page);
    await button(dialog, 'In het concept zetten').click();
    await expect(dialog).toHaveCount(0);
    await expect(page.getByRole('row', { name: 'RLL-1010' })).toContainText('€ 38,50');
    await button(page, 'RLL-1010').click();
    await field(dialog, 'Prijs exclusief BTW').fill('3,95');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('row', { name: 'RLL-1010' })).toContainText('€ 3,95');
    await expectAccessible(page);
  });

  await go(page, 'Versies');
  const [exported] = await Promise.all([page.waitForEvent('download'), button(page, 'Exporteren').click()]);
  await field(page, 'Onderdelen').uncheck();
  await button(page, 'Controleprijzen vernieuwen').click();
  await button(dialog, 'Vernieuwen').click();
  await expect(page.getByText('controleprijzen komen uit')).toBeVisible();
  await page.getByLabel('Dit klopt').check();
  await publish(page, 'Gepland voor 01-01-2098', '2098-01-01');
  await button(page, 'Intrekken').click();
  await button(dialog, 'Intrekken').click();
  await field(page, 'Onderdelen').check();
  await expect(field(page, 'Prijstabel rolluik-38')).toBeChecked();
  await expectAccessible(page);
  await publish(page, 'Versie 3 staat live');
  await button(page, 'Terugzetten').click();
  await button(dialog, 'Terugzetten').click();
  await expect(page.getByText('Terug naar versie 1')).toBeVisible();

  await button(page, 'Inlezen').click();
  await field(dialog, 'Zip-bestand').setInputFiles(await exported.path());
  await expect(dialog).toContainText('Ingelezen, met 2 wijzigingen in het concept.');
});
