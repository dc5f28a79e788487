import { expect, it } from 'vitest';
import { TEMPLATES } from '../../../../portal/app/catalogue/products/templates.ts';
import { withTyped } from '../../../../portal/app/catalogue/products/typed-options.ts';
import { arrange, copied, raised, readPasted, withBlock } from '../../../../portal/app/catalogue/sheets/sheet-ops.ts';
import { checkProduct } from '../../../../shared/catalogue/check-product.ts';

const table = {
  headings: ['code', 'groep', 'prijs'],
  cells: [
    ['D10', 'A', '9,5'],
    ['D2', 'AB', ''],
    ['D1', 'A', '10'],
    ['=1+1', 'Twee\nregels', '-2'],
  ],
};

it('sorts numbers by their value, with empty cells last, and filters on a whole cell first', () => {
  const sorted = (column, descending) => arrange(table, { search: '', sort: { column, descending } });
  expect([sorted(2, false), sorted(2, true), sorted(0, false)]).toEqual([
    [3, 0, 2, 1],
    [2, 0, 3, 1],
    [3, 2, 1, 0],
  ]);
  expect([arrange(table, { search: 'a', within: 1 }), arrange(table, { search: 'a d1' })]).toEqual([
    [0, 2],
    [0, 2],
  ]);
});

it('pastes over the rows on screen, and adds the rows and columns that it needs', () => {
  const next = withBlock(table, [2, 0], { row: 1, column: 2 }, readPasted('1\tx\r\n2\ty\r\n'), (at) => `k${at}`);
  expect(next.headings.at(-1)).toBe('k3');
  expect([next.cells[0], next.cells[2], next.cells[4]]).toEqual([
    ['D10', 'A', '1', 'x'],
    ['D1', 'A', '10', ''],
    ['', '', '2', 'y'],
  ]);
});

it('copies cells so that they paste back, and run no formula in a spreadsheet', () => {
  const text = copied(table, { rows: [0, 1, 2, 3], columns: [0, 1, 2] });
  expect(text).toContain("\n'=1+1\t");
  expect(readPasted(text)).toEqual(table.cells);
  expect(readPasted('A37, A44; A52')).toEqual([['A37, A44; A52']]);
});

it('raises numbers to the cent', () => {
  expect(['12,50', '-22', '100', '0,05', 'op aanvraag'].map((cell) => raised(cell, 1000))).toEqual([
    '13,75',
    '-24,20',
    '110',
    '0,06',
    'op aanvraag',
  ]);
});

it('takes pasted columns as options only with their headings', () => {
  const row = 'D1\tZand\tUni\tc9b592\t12,50\tA';
  expect(withTyped([], `Code\tNaam\tGroep\tHex\tMeerprijs\tPrijsgroep\n${row}\n`)).toEqual([
    { code: 'D1', title: 'Zand', group: 'Uni', hex: '#c9b592', price: '12.5', properties: { Prijsgroep: 'A' } },
  ]);
  expect(withTyped([], row)).toContain('Je plakt 6 kolommen');
  expect(withTyped([], 'Code\tHex\nA\trood')).toContain('rij 2, Hex');
  expect(withTyped([], 'Wit, glans, mat\n\nZwart').map(({ title }) => title)).toEqual(['Wit, glans, mat', 'Zwart']);
});

it.each(Object.entries(TEMPLATES))('starts a %s that lacks only its price', (_, template) => {
  const product = {
    ...template,
    slug: 'a',
    title: 'A',
    isp_code: 'A',
    prices_include_vat: true,
    price: [{ label: 'Basis', amount: '1' }],
  };
  expect(checkProduct(product, { grids: {} }).faults).toEqual([]);
});
