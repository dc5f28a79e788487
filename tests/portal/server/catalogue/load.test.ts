import { describe, expect, it } from 'vitest';
import { loadCatalogue } from '../../../../portal/server/catalogue/load.ts';
import { readParts } from '../../../../portal/server/catalogue/parts-sheet.ts';
import { readSheets } from '../../../../portal/server/core/sheets/read.ts';
import { awning, awningFiles, awningGrids, folderOf } from '../../../support/awning.ts';

function load(change = () => {}, files = {}) {
  const product = awning();
  change(product);
  return loadCatalogue(folderOf({ ...awningFiles(product), ...files }));
}

it('loads a folder, past the files that editors leave behind', async () => {
  const json = `\ufeff// Markies\r\n${JSON.stringify(awning()).replace(/}$/, ',}').replace('"type":"1"', '"type":1').replace(':800', ':"800"').replace('"cm"', '" CM"')}`;
  const loaded = await load(undefined, {
    'products/markies.json': json,
    'products/._markies.json': '\0',
    'grids/~$basis.xlsx': '',
  });
  expect(loaded).toEqual({
    catalogue: { format: 2, products: [awning()], grids: awningGrids(), parts: [] },
    locate: expect.any(Function),
    warnings: [],
  });
});

it('loads the demo catalogue without a warning', async () => {
  expect((await loadCatalogue('examples/catalogue')).warnings).toEqual([]);
});

it.each([
  [
    'an unknown step',
    (p) => (p.features[2].filter = 'fd(hoogte) > 1'),
    /markies\.json:\d+:\d+: error: features\[2\]\.filter, position 1: .*hoogte/,
  ],
  ['a later step', (p) => (p.features[1].filter = "cfd(kleur) == 'WIT'"), /features\[1\]\.filter.*kleur/],
  ['a syntax error', (p) => (p.price[3].amount = '200 + * 2'), /price\[3\]\.amount, position 7/],
  [
    "a syntax error in a grid's condition",
    (p) => (p.price[1].when = 'cfd(kleur) =='),
    /^[^\n]*price\[1\]\.when[^\n]*$/,
  ],
  ['a missing grid', (p) => (p.price[0].grid = 'weg.csv'), /price\[0\]\.grid: the grid 'weg.csv' is missing/],
  ['a grid outside the folder', (p) => (p.price[0].grid = '../x.csv'), /without a folder/],
  ['a missing heading', (p) => (p.price[1].column = 'Mat'), /no column 'Mat', only 'Trend', 'RAL'/],
  ['an axis that is no size', (p) => (p.price[0].rows = 'kleur'), /'kleur' is no size/],
  ['swapped axes', (p) => Object.assign(p.price[0], { rows: 'breedte', columns: 'uitval' }), /widths are the columns/],
  ['the wrong unit', (p) => (p.price[0].unit = 'mm'), /ends at 300 mm.*check the unit/],
  ['a share of a later rule', (p) => (p.price[2].of = ['Motor']), /no earlier rule has the label 'Motor'/],
  ['two kinds in one rule', (p) => (p.price[3].percent = 5), /exactly one of/],
  ['no price', (p) => (p.price = []), /no price rule/],
  ['no VAT basis', (p) => delete p.prices_include_vat, /'prices_include_vat' is required/],
  ['a misspelt key', (p) => (p.features[2].fitler = 'fd(breedte) > 1'), /did you mean 'filter'/],
  ['a product that cannot be made', (p) => (p.rules = [{ require: 'fd(breedte) > 3000' }]), /markies\.json.*error/],
  ['a missing picture', (p) => (p.image_path = 'images/weg.png'), /image_path: the image 'images\/weg.png' is missing/],
  ['a picture that is a script', (p) => (p.image_path = 'javascript:alert(1)'), /expected an https address/],
])('refuses %s', async (_, change, message) => {
  await expect(load(change)).rejects.toThrow(message);
});

it('lists the faults of all files at once, each in its place', async () => {
  const failure = await load(undefined, {
    'products/b.json': '{\n  "slug": "b"\n  "title": "B"\n}',
    'products/c.json': '{\n  "slug": "c",\n  "slug": "d"\n}',
    'products/d.json': '['.repeat(100_000),
    'products/tweede.json': JSON.stringify({ ...awning(), isp_code: 'MK2' }),
    'grids/lak.csv': 'Breedte;RAL\n1500;4x',
    'parts.csv': 'code;omschrijving;eenheid;prijs\nA;As;doos;1',
  }).catch((error) => error);
  expect(failure.message.split('\n').slice(0, 4)).toEqual([
    'products/b.json:3:3: error: invalid JSON: a comma is missing',
    "products/c.json:3:3: error: the key 'slug' appears twice",
    'products/d.json:1:21: error: nested more than 20 levels deep',
    "grids/lak.csv: error: row 2, column 2 (B): '4x' is not an amount",
  ]);
  expect(failure.message).toContain("parts.csv: error: row 2, column 3 (C): 'doos' is not a unit");
  expect(failure.message).toContain("products/tweede.json:1:9: error: slug: 'markies' is used twice");
  expect(failure.message).not.toContain('missing from grids');
});

it('warns of a foreign key, a price that drops and a product that would be free', async () => {
  const { catalogue, warnings } = await load(
    (product) => {
      product.features[0].inkoopprijs = 12;
      product.price.push({ label: 'Actie', amount: '-450' });
    },
    { 'grids/lak.csv': 'Breedte;RAL\n1500;43\n3000;6,5' },
  );
  expect(warnings.map(({ cause }) => cause.en)).toEqual([
    "unknown key 'inkoopprijs' is left out",
    expect.stringContaining('0 or less, so it cannot be sold, for breedte=800'),
    'the price at 3000 mm, RAL is lower than that of a smaller size',
  ]);
  expect(JSON.stringify(catalogue)).not.toContain('inkoopprijs');
});

it('takes pictures along under the hash of their content', async () => {
  const { catalogue } = await load((p) => (p.features[3].options[0].image = 'images/Wit doek.svg'), {
    'images/Wit doek.svg': '<svg />',
  });
  const [[name, content]] = Object.entries(catalogue.images);
  expect([name, atob(content)]).toEqual([expect.stringMatching(/^[\da-f]{16}-wit-doek\.svg$/), '<svg />']);
  expect(catalogue.products[0].features[3].options[0].image).toBe(`/catalogue-images/${name}`);
});

describe('parts', () => {
  const parts = async (...rows) =>
    readParts(await readSheets(['code;omschrijving;categorie;eenheid;prijs;netto', ...rows].join('\n')));

  it('are priced per piece or per millimetre', async () => {
    expect(
      await parts('007;As 60;Assen > Staal;per meter;€ 11,35;', 'M1;Motor;;Stuk;1.234;Ja', 'K;Koord;Los;mm;0,0042;nee'),
    ).toEqual([
      { code: '007', name: 'As 60', category: ['Assen', 'Staal'], unit: 'MM', price: '0.01135' },
      { code: 'M1', name: 'Motor', category: ['Overig'], unit: 'ST', price: '1234', net: true },
      { code: 'K', name: 'Koord', category: ['Los'], unit: 'MM', price: '0.0042', listed_per: 'mm' },
    ]);
  });

  it('are refused with every fault', async () => {
    const { faults } = await parts('A;As;;stuk;0;', 'a;;;stuk;1.250;misschien', '8,71E+12;Kap;;stuk;;').catch(
      (error) => error,
    );
    expect(faults.map(({ row, column }) => `${row}:${column}`)).toEqual([
      '2:5',
      '3:1',
      '3:2',
      '3:5',
      '3:6',
      '4:1',
      '4:5',
    ]);
  });
});
