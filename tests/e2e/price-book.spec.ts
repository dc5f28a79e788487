import { readFile } from 'node:fs/promises';
import writeXlsxFile from 'write-excel-file/node';
import * as api from '../../shared/api/catalogue/admin.ts';
import { loggedIn } from '../support/client.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { installed, logInAt, PASSWORD } from './installed.ts';

const button = (within, name: string | RegExp) => within.getByRole('button', { name, exact: true });
const field = (within, label: string) => within.getByLabel(label, { exact: true });
const choose = (within, label: string, option: string) => field(within, label).first().selectOption({ label: option });
const chosen = (within, label: string) => field(within, label).locator('option:checked');
const cell = (within, text: string) => within.getByRole('cell', { name: text, exact: true }).first();
const xlsx = async (name: string, sheets: Record<string, unknown[][]>) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: await writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer(),
});
const csv = (name: string, rows: unknown[][]) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(rows.map((row) => row.join(';')).join('\n')),
});

/** As Ctrl+V does, without asking for the clipboard. */
const paste = (page, text: string) =>
  page.evaluate((copied) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', copied);
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

const sizes = [100, 150, 200, 250, 300];
const gridFrom = (euros: number) => [
  ['Hoogte \\ Breedte', ...sizes],
  ...sizes.map((height) => [height, ...sizes.map((width) => euros + width + height)]),
];
const BOOK = {
  ...Object.fromEntries(Array.from({ length: 19 }, (_, at) => [`Rolluik ${at + 38}`, gridFrom(300 + 10 * at)])),
  Doeken: [
    ['Artikelnr', 'Naam', 'Prijsgroep'],
    ...Array.from({ length: 300 }, (_, at) => [`D${at + 1}`, `Dessin ${at + 1}`, 'ABC'[at % 3]]),
  ],
  Doekprijzen: [
    ['Prijsgroep', 'Prijs per m²'],
    ['A', 0],
    ['B', 12.5],
    ['C', 21],
  ],
  'Maximale hoogte': [
    ['Breedte', 'Motor', 'Band'],
    ['t/m 1500', 3000, 2200],
    ['t/m 3000', 2400, '-'],
  ],
};

installed(
  'from one workbook to a published shutter, without a formula; and each slip after that',
  async ({ page, baseURL }) => {
    test.slow();
    const dialog = page.getByRole('dialog').last();
    const add = async (what: string, kind: string) => {
      await button(page, what).click();
      await button(dialog, new RegExp(`^${kind} `)).click();
    };
    await logInAt(page, '/beheer/prijslijsten');

    await test.step('19 grids, a list and two tables, with three questions', async () => {
      await button(page, 'Prijsboek inlezen').click();
      await field(dialog, 'Bestanden').setInputFiles(await xlsx('Prijsboek 2027.xlsx', BOOK));
      await expect(dialog.getByText('Gevonden: 19 prijstabellen, 1 keuzelijst, 2 opzoektabellen.')).toBeVisible();
      await choose(dialog, 'De maten zijn in', 'Centimeters');
      await choose(dialog, 'De prijzen zijn', 'Exclusief BTW');
      await button(dialog, '1 wacht op je').click();
      await choose(dialog, 'Soort', 'Opzoektabel');
      await expect(dialog.getByText('Nieuw', { exact: true })).toHaveCount(22);
      await expectAccessible(page);
      await button(dialog, 'In het concept zetten').click();
      await expect(page.getByRole('row')).toHaveCount(23);
      await expectAccessible(page);
    });

    await test.step('a shutter from its template, with the collection as a step', async () => {
      await page.getByRole('navigation').getByRole('link', { name: 'Producten' }).click();
      await button(page, 'Nieuw product').click();
      await field(dialog, 'Naam').fill('Rolluik');
      await choose(dialog, 'Begin met', 'Een rolluik');
      await choose(dialog, 'De prijzen zijn', 'Exclusief BTW');
      await button(dialog, 'Product maken').click();
      await button(page, 'Stap toevoegen').click();
      await field(dialog, 'Naam').fill('Doek');
      await choose(dialog, 'Kiezen uit', 'Keuzelijst Doeken');
      await button(dialog, 'Stap toevoegen').click();
      await choose(page, 'Staat klaar', 'Dessin 2');
      await expectAccessible(page);
    });

    await test.step('the limits table is read as its headings suggest', async () => {
      await page.getByRole('tab', { name: 'Regels' }).click();
      await add('Regel toevoegen', 'Grens uit een tabel');
      await choose(page, 'Tabel', 'Maximale hoogte');
      await expect(chosen(page, 'Zoek in ‘Breedte’ op')).toHaveText('Breedte');
      await expect(chosen(page, 'Lees de kolom')).toHaveText('Die van Bediening');
      await page.getByLabel('Reden voor de dealer').fill('Te groot voor deze bediening');
      await expectAccessible(page);
    });

    await test.step('a grid, and a price per group with a minimum, which reopens in its form', async () => {
      await page.getByRole('tab', { name: 'Prijs' }).click();
      await add('Prijsregel toevoegen', 'Prijstabel');
      await choose(page, 'Prijstabel', 'Rolluik 38');
      await button(page, 'Prijsregel toevoegen').click();
      await expectAccessible(page);
      await button(dialog, /^Per prijsgroep /).click();
      await field(page, 'Omschrijving').fill('Doek');
      await choose(page, 'Tabel', 'Doekprijzen');
      await choose(page, 'Berekend', 'Per m²');
      await page.getByLabel('Minimaal').fill('4,5');
      await expect(page.getByText('Opgeslagen')).toBeVisible();
      await page.reload();
      await expect(chosen(page.getByRole('tabpanel').getByRole('listitem'), 'Prijs')).toHaveText('Per prijsgroep');
      await expect(page.getByLabel('Minimaal')).toHaveValue('4,5');

      const bench = page.locator('lamel-configurator');
      for (const title of ['Breedte', 'Hoogte', 'Bedieningszijde', 'Kleur kast', 'Kleur lamellen', 'Doek']) {
        // No band is this wide, so the motor is chosen.
        await expect(bench.locator('[aria-current=step] .step-title')).toHaveText(title);
        if (/^(Breedte|Hoogte)$/.test(title)) await bench.locator('[aria-current=step] input').fill('2000');
        await button(bench.locator('[aria-current=step]'), 'Volgende stap').press('Enter');
      }
      // 700, and 4,5 m² at 12,50.
      await expect(bench.locator('[part=price]')).toContainText('€ 756,25');
      await expect(page.getByRole('list', { name: 'Opbouw van de prijs' }).getByRole('listitem')).toHaveText([
        /^Basisprijs€\s700,00Prijstabel Rolluik 38: cel 2000 × 2000 mm$/,
        /^Doek€\s56,2512,5 × max\(4,5; 4\).*Tabel Doekprijzen: B › Prijs per m²/,
      ]);
      await button(page, 'Bewaar als controleprijs').click();
      await expect(page.getByRole('link', { name: 'Bekijk de controleprijzen' })).toBeVisible();
      await button(page, 'In proefbestelling').click();
      await dialog.getByLabel(/^Aantal Rolluik/).fill('2');
      await expect(dialog.getByRole('row').nth(1)).toContainText('1.512,50');
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expectAccessible(page);
    });

    await test.step('a material, with its size for the product on the bench', async () => {
      await page.getByRole('tab', { name: 'Materialen' }).click();
      await button(page, 'Materiaal toevoegen').click();
      await field(page, 'Naam').fill('Lamel');
      await choose(page, 'Lengte in mm: soort', 'Breedte');
      await button(page, 'Reken verder: Lengte in mm').click();
      await field(page, 'min').fill('66');
      await expect(page.locator('.editor-cuts')).toContainText('Lamel1 st., 1934 mm');
      await expect(page.locator('.editor-cuts')).toBeInViewport();
      await expectAccessible(page);
    });

    await test.step('a set-up charge per cloth, up to four pieces', async () => {
      await page.getByRole('tab', { name: 'Prijs' }).click();
      await add('Prijsregel toevoegen', 'Eenmalig per bestelling');
      await expect(field(page, 'Rolluik')).toBeChecked();
      await field(page, 'Omschrijving').fill('Instelkosten');
      await choose(page, 'Reken één keer per', 'Doek');
      await field(page, 'Bedrag').fill('1.100');
      await choose(page, 'Vervalt bij genoeg', 'Aantal stuks');
      await field(page, 'Vervalt vanaf').fill('5');
      await expect(button(page, /^Instelkosten €\s1\.100,00 vervalt vanaf 5 stuks · Rolluik$/)).toBeVisible();
      await expectAccessible(page);
    });

    const go = (name: string) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
    async function publish(outcome: string) {
      await button(page, 'Publiceren').click();
      await button(dialog, 'Publiceren').click();
      await expect(page.getByText(outcome)).toBeVisible();
    }
    await page.getByRole('link', { name: 'Naar publiceren' }).click();
    await expect(page.getByText('De controleprijs komt uit.')).toBeVisible();
    await publish('Versie 1 staat live');

    // What the forms have shown above is done over the API from here on.
    const desk = await loggedIn(baseURL, 'fabriek@example.com', PASSWORD);
    const saved = async (slug = 'rolluik') => (await desk(api.getDraftProduct, { slug })).product;
    async function edit(change) {
      const { product, revision } = await desk(api.getDraftProduct, { slug: 'rolluik' });
      change(product);
      await desk(api.saveDraftProduct, { slug: 'rolluik', revision, product });
    }
    async function publishAll(fields = {}) {
      const { changes, live_version } = await desk(api.getCatalogueDraft, {});
      await desk(api.publishDraft, { items: changes, live_version, note: '', ...fields });
    }
    async function raise(percent: string, only: string) {
      await page.goto('/beheer/prijslijsten');
      await button(page, 'Prijzen verhogen').click();
      await field(dialog, 'Percentage').fill(percent);
      await choose(dialog, 'Afronden op', "Hele euro's");
      await field(dialog, 'Alles').uncheck();
      await field(dialog, only).check();
      await expect(dialog).toContainText('bedragen veranderen');
    }

    await test.step('six pasted columns are options, and pieces are priced per piece', async () => {
      await go('Producten');
      await page.getByRole('link', { name: 'Rolluik' }).click();
      await page.getByRole('tab', { name: 'Stappen' }).click();
      await button(page, 'Stap toevoegen').click();
      await field(dialog, 'Naam').fill('Motor');
      await field(dialog, 'Opties').fill(
        'Code\tNaam\tOmschrijving\tMeerprijs\tWerkdagen\tMerk\nIO\tRadio\tStil\t\t5\tA\nWT\tBedraad\tMet schakelaar\t-51\t5\tB',
      );
      await button(dialog, 'Stap toevoegen').click();
      await choose(page, 'Staat klaar', 'Bedraad');
      await page.getByLabel('Vraag dit niet aan consumenten').check();
      await expect(button(page, /^Motor 2 opties · niet voor consumenten/)).toBeVisible();
      await button(page, 'Stap toevoegen').click();
      await field(dialog, 'Naam').fill('Zenders');
      await choose(dialog, 'Soort', 'Aantal');
      await button(dialog, 'Stap toevoegen').click();
      await page.getByRole('tab', { name: 'Prijs' }).click();
      await add('Prijsregel toevoegen', 'Maal een aantal');
      await field(page, 'Bedrag').fill('76');
      await expect.poll(async () => (await saved()).price.at(-1).amount).toBe('76 * fd(zenders)');
    });

    await test.step('a formula says what it would misread, and names an unknown word', async () => {
      await choose(page.getByRole('tabpanel').getByRole('listitem'), 'Prijs', 'Eigen berekening');
      await button(page.getByRole('group', { name: 'Bedrag in euro’s' }), 'Als formule').click();
      const formula = page.getByRole('textbox', { name: 'Bedrag in euro’s' });
      for (const [typed, said] of [
        ['1.100', /'1.100' wordt gelezen als 1,1/],
        ['max(14,40, fd(zenders))', /'14,40' wordt gelezen als twee waarden/],
        ['76 * zenderz', /zenderz/],
      ] as const) {
        await formula.fill(typed);
        await expect(formula).toHaveAccessibleDescription(said);
      }
      await formula.fill('76 * fd(zenders)');
      await page.getByRole('link', { name: 'Naar publiceren' }).click();
    });

    await test.step('a case that differs stops publishing, until it is renewed', async () => {
      await expect(page.getByRole('row', { name: /Rolluik 2000 × 2000 mm/ })).toContainText(/756,25.*705,25/);
      await expect(button(page, 'Publiceren')).toBeDisabled();
      await button(page, 'Controleprijzen vernieuwen').click();
      await button(dialog, 'Vernieuwen').click();
      await expect(page.getByText('De controleprijs komt uit.')).toBeVisible();
      await publishAll();
    });

    await test.step('an option without its grid is stopped, and −510 for −51 is shown', async () => {
      await edit((product) => (product.price[0].when = "cfd(bediening) == 'MOTOR'"));
      await page.reload();
      await expect(page.getByRole('alert')).toContainText(/Er geldt geen basisprijs bij .*Band/i);
      await expect(button(page, 'Publiceren')).toBeDisabled();
      await edit((product) => {
        product.price[0].when = undefined;
        product.features.at(-2).options[1].price = '-510';
      });
      await page.reload();
      await expect(page.getByText(/Motor › Bedraad: €\s-51,00 wordt €\s-510,00/)).toBeVisible();
      await expect(button(page, 'Publiceren')).toBeDisabled();
      await expectAccessible(page);
      await page.getByRole('tab', { name: 'Effect op de prijzen' }).click();
      const outliers = page.getByRole('table', { name: 'Grootste afwijkingen eerst' }).getByRole('row');
      await expect(outliers.nth(1)).toContainText(/505,25.*46,25.*Valt op/);
      await expectAccessible(page);
      await edit((product) => (product.features.at(-2).options[1].price = '-51'));
    });

    await test.step('a raise of a copy leaves its original, and is in whole euros', async () => {
      const original = await saved();
      const product = { ...original, slug: 'kopie', title: 'Kopie', isp_code: 'KOPIE' };
      await desk(api.saveDraftProduct, { slug: 'kopie', revision: api.ABSENT, product });
      await raise('4', 'Kopie');
      await expect(dialog).toContainText('Voor Rolluik blijft de prijstabel Rolluik 38 zoals die is');
      await expectAccessible(page);
      await button(dialog, 'Verhogen in het concept').click();
      await expect(dialog).toHaveCount(0);
      const copy = await saved('kopie');
      expect([copy.features.at(-2).options[1].price, copy.price.at(-1).amount]).toEqual(['-53', '79 * fd(zenders)']);
      const { changes } = await desk(api.getCatalogueDraft, {});
      expect(changes.map(({ state }) => state)).toEqual(['new', 'new', 'new']);
      await desk(api.discardDraft, { items: changes });
    });

    await test.step('a planned raise takes in a new option and a corrected cell, and can be withdrawn', async () => {
      await raise('10', 'Rolluik');
      await button(dialog, 'Verhogen in het concept').click();
      await expect(dialog).toHaveCount(0);
      await publishAll({ live_on: '2098-01-01' });
      await edit((product) => {
        product.features.at(-2).options.push({ code: 'ZON', title: 'Zonnemotor', properties: { Merk: 'A' } });
        product.price.push({ label: 'Zonnemotor', amount: '400', when: "cfd(motor) == 'ZON'" });
      });
      const name = 'Rolluik 38.csv';
      const { grid, revision } = await desk(api.getDraftGrid, { name });
      grid.cents[0][0] = 51_000;
      await desk(api.saveDraftGrid, { name, revision, grid });
      await go('Versies');
      await expect(page.getByRole('list', { name: 'Gewijzigde bedragen in Prijstabel Rolluik 38' })).toContainText(
        /500,00.*510,00.*Vanaf 01-01-2098: €\s561,00/,
      );
      await expectAccessible(page);
      await publish('staat live');
      await button(page.getByRole('row', { name: /^Versie 5 Gepland/ }), 'Intrekken').click();
      await button(dialog, 'Intrekken').click();
      await expect(field(page, 'Prijstabel Rolluik 38')).toBeChecked();
      expect((await desk(api.getDraftGrid, { name })).grid.cents[0].slice(0, 2)).toEqual([56_100, 60_500]);
      expect((await saved()).price.slice(-2).map(({ amount }) => amount)).toEqual(['84 * fd(zenders)', '400']);
    });

    await go('Controleprijzen');
    await expect(page.getByRole('row', { name: /Rolluik 2000 × 2000 mm/ })).toContainText('Klopt');
    await expectAccessible(page);
  },
);

test('a list is edited like a spreadsheet', async ({ page, logIn, lamel }) => {
  await logIn('beheer');
  const colleague = await lamel.api('beheer');
  const stored = async (item: string) => (await colleague(api.getSharedItem, { item })).content;
  const option = async (code: string) => (await stored('list:acryldoeken')).options.find((one) => one.code === code);
  const dialog = page.getByRole('dialog');
  await page.goto('/beheer/prijslijsten');
  await page.getByRole('link', { name: 'acryldoeken' }).click();

  await test.step('typing, and a cell that is refused', async () => {
    await cell(page, 'Antraciet').click();
    await page.keyboard.type('Nacht');
    for (const _ of [1, 2]) await page.keyboard.press('Tab');
    await page.keyboard.type('rood\n');
    await expect(page.getByRole('alert')).toContainText('Rij 1, Kleur Vul een kleur in');
    await page.keyboard.press('Escape');
    await expect.poll(() => option('AU01')).toMatchObject({ title: 'Nacht', hex: '#3b3f43' });
  });

  await test.step('pasted columns go by code, and the check points at what a new cloth lacks', async () => {
    await paste(page, 'Artikelnr\tNaam\tToeslag\r\nAU02\tGrafiet\t€ 1.100\r\nN1\tNieuw doek\t12,50\r\n');
    await expect(page.getByText('Geplakt: 1 nieuw, 1 gewijzigd.')).toBeVisible();
    await page
      .getByRole('link', { name: /Lijst acryldoeken › N1/ })
      .first()
      .click();
    await expect(page.getByRole('textbox', { name: /^Rij \d+, (prijsgroep|max_uitval)$/ })).toBeFocused();
    await expectAccessible(page);
    await button(page, '1 rij verwijderen').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect([await option('N1'), (await option('AU02')).price]).toEqual([undefined, '1100']);
  });

  await test.step('a price for all cloths of a group', async () => {
    await choose(page, 'Filter in', 'In Groep');
    await page.getByRole('searchbox').fill('waterdicht');
    await expect(cell(page, 'AU02')).toHaveCount(0);
    await page.getByRole('columnheader').getByText('Meerprijs').click();
    await button(page, 'Selectie wijzigen').click();
    await field(dialog, 'Nieuwe inhoud').fill('45');
    await page.keyboard.press('Enter');
    const priced = async () => (await stored('list:acryldoeken')).options.filter(({ price }) => price === '45');
    await expect.poll(async () => [...new Set((await priced()).map(({ group }) => group))]).toEqual(['Waterdicht']);
    await button(page, 'Ongedaan maken').click();
    await expect.poll(priced).toEqual([]);
  });

  await test.step('2,000 rows in a new table, of which only those in view are drawn', async () => {
    await page.getByRole('main').getByRole('link', { name: 'Prijslijsten' }).click();
    await button(page, 'Nieuwe opzoektabel').click();
    await field(dialog, 'Naam').fill('Groot');
    await page.keyboard.press('Enter');
    await page.getByRole('cell').first().click();
    await paste(
      page,
      ['maat\tprijs', ...Array.from({ length: 2000 }, (_, at) => `t/m ${at + 1}\t${at},50`)].join('\n'),
    );
    await button(page, 'Sorteer op prijs').dblclick();
    await expect(page.getByRole('row').nth(1)).toHaveText('2000t/m 20001999,50');
    expect(await page.getByRole('row').count()).toBeLessThan(60);
    await cell(page, '1999,50').click();
    await page.keyboard.press('Control+ArrowDown');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.type('7\n');
    await expect(cell(page, '7')).toBeInViewport();
    await expect.poll(async () => (await stored('table:Groot')).cells[0]).toEqual(['t/m 1', '7']);
  });
});

/** A grid of the demo, 10% dearer. */
async function nextYear(name: string) {
  const lines = (await readFile(`examples/catalogue/grids/${name}.csv`, 'utf8')).trim().split(/\r?\n/);
  return lines.map((line, row) =>
    line.split(';').map((text, column) => (row && column && Number(text) ? (Number(text) * 11) / 10 : text)),
  );
}

test("the sales desk reads in next year's grids together", async ({ page, logIn, lamel }) => {
  await logIn('beheer');
  const colleague = await lamel.api('beheer');
  const changed = async () => (await colleague(api.getCatalogueDraft, {})).changes.map(({ item }) => item).sort();
  const dialog = page.getByRole('dialog');
  const line = (name: string) => dialog.getByRole('listitem', { name, exact: true });
  const mistyped = await nextYear('rolluik-44');
  mistyped[2][2] = 81;

  await page.goto('/beheer/prijslijsten');
  await button(page, 'Prijsboek inlezen').click();
  await field(dialog, 'Bestanden').setInputFiles([
    csv('Rolluik 38 (2027).csv', await nextYear('rolluik-38')),
    csv('rolluik-44.csv', mistyped),
    csv('kade.csv', [['Prijzen incl. BTW'], ['Uitval \\ Breedte (cm)', 250, 300], [150, 2420, 2541]]),
    csv('rolluik-52.csv', [
      ['H \\ B', 100, 120],
      [100, '9o0', 950],
    ]),
    await xlsx('Screens.xlsx', {
      'screen-open': await nextYear('screen-open'),
      'screen-lak': await nextYear('screen-lak'),
    }),
  ]);
  await expect(line('rolluik-52')).toContainText("'9o0' is geen bedrag");
  await expect(line('Rolluik 38 (2027)')).toContainText(/Wacht op je antwoord.*Vervangt prijstabel rolluik-38/);
  await choose(dialog, 'De prijzen zijn', 'Inclusief BTW');
  await expect(line('rolluik-44')).toContainText('verdachte prijs');
  await expect(line('screen-lak')).toContainText('prijzen gewijzigd (+10%)');

  await button(dialog, 'kade bekijken').click();
  await choose(line('kade'), 'Vervangt', 'rolluik-44');
  await expect(dialog.getByText('Een andere tabel in deze lijst komt op dezelfde plek')).toHaveCount(2);
  await choose(line('kade'), 'Vervangt', 'zonnescherm-kade');
  await expect(line('kade')).toContainText(/BTW omgerekend.*Er vervallen maten/);
  await button(dialog, 'In het concept zetten').click();
  await expect(dialog.getByText('Er is niets overgenomen. Beantwoord de vragen')).toBeInViewport();
  await expectAccessible(page);
  expect(await changed()).toEqual([]);

  await line('rolluik-52').getByRole('checkbox').uncheck();
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  const { grid, revision } = await colleague(api.getDraftGrid, { name: 'screen-open.csv' });
  grid.cents[0][0] = 100;
  await colleague(api.saveDraftGrid, { name: 'screen-open.csv', revision, grid });
  await button(dialog, 'In het concept zetten').click();
  await expect(dialog.getByRole('alert')).toContainText('iemand anders');
  await expect(line('screen-open')).toContainText('Vervangt een wijziging in het concept');
  expect(await changed()).toEqual(['grid:screen-open.csv']);
  await button(dialog, 'In het concept zetten').click();
  await expect(dialog).toHaveCount(0);
  const names = ['rolluik-38', 'rolluik-44', 'screen-lak', 'screen-open', 'zonnescherm-kade'];
  expect(await changed()).toEqual(names.map((name) => `grid:${name}.csv`));
  const stored = async (name: string) => (await colleague(api.getDraftGrid, { name })).grid;
  const shutter = await stored('rolluik-38.csv');
  expect([shutter.columns[0], shutter.rows[0], shutter.cents[0][0]]).toEqual([1000, 1000, 68_310]);
  expect(await stored('zonnescherm-kade.csv')).toMatchObject({ columns: [2500, 3000], cents: [[200_000, 210_000]] });
});
