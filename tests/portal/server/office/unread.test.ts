import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { readSheets } from '../../../../portal/server/core/sheets/read.ts';
import { readDealers } from '../../../../portal/server/office/import/dealers-sheet.ts';
import { importParts, previewGrid } from '../../../../shared/api/catalogue/admin.ts';
import { importDealers, importOrders } from '../../../../shared/api/office/dealer-import.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { workbook } from '../core/sheets/workbook.ts';

const server = testServer({ catalogue: smallCatalogue() });

test.each([
  [importParts, ['code', 'naam', 'eenheid', 'prijs'], (n) => [`A${n}`, 'Plug', 'stuk', 2]],
  [importDealers, ['Klantnummer', 'Bedrijfsnaam', 'Plaats', 'Korting'], (n) => [`N${n}`, `Nieuw ${n}`, 'Ede', 40]],
  [importOrders, ['Ordernummer', 'Dealer', 'Datum', 'Stukprijs'], (n, dealer) => [n, dealer, '2024-01-02', 5]],
  [previewGrid, ['H \\ B', 100, 120, 140], (n) => [100 * n, 1, 2, 3]],
])('the preview of $path names what it did not read', async (endpoint, headings, row) => {
  const { name } = await server.db.selectFrom('companies').select('name').executeTakeFirstOrThrow();
  const rows = [
    [...headings, 'Notitie'],
    ...[1, 2, 3, 4].map((n) => [...row(n, name), 'zie boek', n > 3 ? 'oud' : null]),
  ];
  const file = new File([workbook(rows, { hiddenRows: [2, 4, 5], before: 'hidden' })], 'lijst.xlsx');
  const admin = await server.as('beheer');
  expect((await admin(endpoint, { file, preview: true, vat_included: false, replace: false })).unread).toEqual([
    "Kolommen die niet zijn ingelezen: 'Notitie' (E), F.",
    'Verborgen of weggefilterde rijen die wél zijn ingelezen: 2, 4-5.',
    "Verborgen bladen die niet zijn ingelezen: 'Oud'.",
  ]);
});

test('other sheets and totals are named, but not the sheets that are read beside it', async () => {
  const grid = [
    [null, 100, 200],
    [100, 1, 2],
  ];
  const parts = [
    ['code', 'naam', 'eenheid', 'prijs'],
    ['A', 'Plug', 'stuk', 2],
    ['Totaal', null, null, 2],
  ];
  const sheets = Object.entries({ Een: grid, Twee: grid, Los: parts }).map(([sheet, data]) => ({ sheet, data }));
  const file = new File([await writeXlsxFile(sheets).toBuffer()], 'boek.xlsx');
  const admin = await server.as('beheer');
  expect((await admin(importParts, { file, vat_included: false, replace: false })).unread).toEqual([
    'Rijen die zijn overgeslagen: 3.',
    "Bladen die niet zijn ingelezen: 'Een', 'Twee'.",
  ]);
  expect((await admin(previewGrid, { file, sheet: 'Een' })).unread).toEqual([
    "Bladen die niet zijn ingelezen: 'Twee', 'Los'.",
  ]);
});

test.each([
  ['Korting rolluiken', { rolluik: 3500 }],
  ['Korting (rolluiken)', { rolluik: 3500 }],
  ['Korting % op markiezen', { markies: 3500 }],
  ['Screenkorting', { zip: 3500 }],
  ['korting onderdeel', { part: 3500 }],
  ['Korting horren', {}],
])("a dealer's column %s", async (heading, discounts) => {
  const titles = { rolluik: 'Rolluik 42', markies: 'Markies', zip: 'Screens', part: 'Onderdelen' };
  const products = Object.entries(titles).map(([slug, title]) => ({ slug, title }));
  const sheets = await readSheets(`Bedrijfsnaam;Korting;${heading}\nZon;40;35`);
  const { dealers, unread } = readDealers(sheets, { companies: [], emails: new Set(), products });
  expect(dealers[0].company).toMatchObject({
    discount_basis_points: 4000,
    product_discounts: JSON.stringify(discounts),
  });
  expect(unread.map(({ cause }) => cause.en)).toEqual(
    heading.endsWith('horren') ? ["columns not read: 'Korting horren' (C)"] : [],
  );
});

test("the preview shows a dealer's discount per product", async () => {
  const file = new File(['Bedrijfsnaam;Korting;Korting luiken\nZon;40;35'], 'lijst.csv');
  const { sample } = await (await server.as('beheer'))(importDealers, { file, preview: true });
  expect(sample[0][3]).toBe('40%\nLuik: 35%');
});
