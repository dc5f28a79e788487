import { expect, it } from 'vitest';
import { readParts } from '../../../../portal/server/catalogue/parts-sheet.ts';
import { readSheets } from '../../../../portal/server/core/sheets/read.ts';
import { partPrice } from '../../../../shared/pricing/parts.ts';

async function read(headings, cells, title = '') {
  const unread = [];
  const [part] = readParts(await readSheets(`${title}\ncode;naam;${headings}\nA;Schroef;${cells}`), { unread });
  return [part.unit, part.pack ? `${part.price} for ${part.pack}` : part.price, ...unread.map(({ cause }) => cause.en)];
}

it.each([
  ['eenheid;per;prijs', 'stuk;100;12,50', 'ST', '12.5 for 100'],
  ['eenheid;Prijs per;prijs', 'meter;1.000;12,50', 'MM', '0.0000125'],
  ['eenheid;prijseenheid;prijs', 'stuk;per 100 st.;12,50', 'ST', '12.5 for 100'],
  ['eenheid;per;prijs', 'stuk;;12,50', 'ST', '12.5'],
  ['eenheid;per;prijs', 'stuk;1;12,50', 'ST', '12.5'],
  ['eenheid;per;prijs', 'stuk;12;10,00', 'ST', '10 for 12'],
  ['per;prijs', '100 stuks;12,50', 'ST', '12.5 for 100'],
  ['per;prijs', 'm1;12,50', 'MM', '0.0125'],
  ['eenheid;prijs (per 100)', 'stuk;12,50', 'ST', '12.5 for 100'],
  ['eenheid;Prijs excl. btw per 100 m', 'meter;12,50', 'MM', '0.000125'],
  ['eenheid;prijs/100', 'stuk;12,50', 'ST', '12.5 for 100'],
  ['eenheid;per;prijs [€ per 100]', 'stuk;100;12,50', 'ST', '12.5 for 100'],
  ['eenheid;prijs (2026/2027)', 'stuk;12,50', 'ST', '12.5'],
  ['eenheid;per;prijs', 'stuk;15-3-2027;12,50', 'ST', '12.5'],
  ['eenheid;prijs (excl. btw, 2027)', 'stuk;12,50', 'ST', '12.5'],
])('reads %s with %s', async (headings, cells, unit, price) => {
  expect(await read(headings, cells)).toEqual([unit, price]);
});

it.each([
  ['eenheid;per;prijs', 'stuk;doos;12,50', "column 4 (D): 'doos' does not say how many"],
  ['eenheid;per;prijs', 'stuk;0;12,50', "'0' does not say how many"],
  ['eenheid;per;prijs', 'stuk;2,5;12,50', "'2,5' does not say how many"],
  ['eenheid;per;prijs (per 100)', 'stuk;10;12,50', 'differ on what the price is for'],
  ['eenheid;prijs (per 100 m)', 'stuk;12,50', 'differ on what the price is for'],
  ['eenheid;prijs per 25 kg', 'stuk;12,50', "no column is headed 'prijs'"],
  ['per;prijs', '100;12,50', "'100' is not a unit"],
])('refuses %s with %s', async (headings, cells, message) => {
  await expect(read(headings, cells)).rejects.toThrow(message);
});

it('names what a heading or a title says of the prices, where it is not applied', async () => {
  expect((await read('eenheid;prijs (in centen)', 'stuk;50'))[2]).toContain("'prijs (in centen)' was not applied");
  for (const heading of ['prijs (per 10-3-2027)', 'prijs (per 10 maart)']) {
    expect(await read(`eenheid;${heading}`, 'stuk;50')).toEqual(['ST', '50', expect.stringContaining('not applied')]);
  }
  expect((await read('eenheid;prijs', 'stuk;50', 'Schroeven per 100'))[2]).toContain("'Schroeven per 100' was not");
});

it('sells a hundred pieces for exactly the price per hundred', async () => {
  const [part] = readParts(await readSheets('code;naam;eenheid;per;prijs\nA;Schroef;stuk;100;12,50'));
  expect([part.pack, partPrice(part, null, 0, 0).purchase_cents]).toEqual([100, 1250]);
});
