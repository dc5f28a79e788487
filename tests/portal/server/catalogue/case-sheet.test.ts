import { expect, it } from 'vitest';
import { caseRows, readCases } from '../../../../portal/server/catalogue/cases/case-sheet.ts';
import { loadCatalogue } from '../../../../portal/server/catalogue/load.ts';
import { readSheets } from '../../../../portal/server/core/sheets/read.ts';
import { writeSheet } from '../../../../portal/server/core/sheets/write.ts';
import { folderOf } from '../../../support/awning.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

function product() {
  const [luik] = smallCatalogue().products;
  luik.features[2].default = 'BAND';
  luik.features.push({ code: 'eigen merk', title: 'Merk', type: '1', text: true });
  return { ...luik, takes_requests: true };
}
const catalogue = { ...smallCatalogue(), products: [product()] };
const load = (rows: string, options?) =>
  loadCatalogue(
    folderOf({
      'products/luik.json': JSON.stringify(product()),
      'grids/luik.csv': 'Hoogte \\ Breedte;1000;2000\n1000;652;op aanvraag\n2000;750;1.093,50',
      'cases.csv': `product;antwoorden;prijs\n${rows}`,
    }),
    options,
  );

it('passes the cases that hold, with pre-selections for what they leave out', async () => {
  const loaded = await load(
    [
      'luik;hoogte=1001 breedte=1000;750',
      'luik;breedte=2000 hoogte=2000 bediening=MOTOR zender=EEN;1.169,50',
      'luik;breedte=2000 hoogte=1000;op aanvraag',
      'luik;breedte=2001 hoogte=1000;niet leverbaar',
      'luik;breedte=500 bediening=MOTOR;niet leverbaar',
    ].join('\n'),
  );
  expect(loaded.catalogue.cases.map(({ price }) => price)).toEqual([
    75_000,
    116_950,
    'on_request',
    'unmakeable',
    'unmakeable',
  ]);
});

it.each([
  ['breedte=1000 hoogte=1000;625', 'row 2, column 3 (C): the case says € 625,00, and the catalogue gives € 652,00'],
  ['breedte=1000 hoogte=1000;niet leverbaar', 'says niet leverbaar, and the catalogue gives € 652,00'],
  ['breedte=500 hoogte=900 bediening=MOTOR;652', 'gives niet leverbaar (Bediening: Vanaf 600 mm breed)'],
  ['breedte=1000;652', "the step 'hoogte' has no answer and no pre-selection"],
  ['breedte=1000 hoogte=1000 bediening=MOTR;niet leverbaar', "column 2 (B): 'MOTR' is no answer to 'bediening'"],
  ['breedte=1000 hogte=1000;niet leverbaar', "unknown step 'hogte'"],
  ['breedte=1000 BREEDTE=900;652', 'answered twice'],
  ['1000 x 1000;652', 'write them as breedte=1200'],
  ['breedte=1000 hoogte=1000;', 'column 3 (C)'],
  ['breedte=1000 hoogte=1000;65o', "'65o' is no price"],
  ['breedte=1000 hoogte=1000;652\nluik;hoogte=1000 breedte=1000;653', 'row 2 gives the same product another price'],
  ['breedte=1000 hoogte=1000;652\nrolluik;breedte=1;1', "row 3, column 1 (A): unknown product 'rolluik'"],
])('fails on %s', (row, message) => expect(load(`luik;${row}`)).rejects.toThrow(message));

it('still prices a catalogue whose cases differ, for whoever wants to know why', async () => {
  const row = 'luik;breedte=1000 hoogte=1000;625';
  expect((await load(row, { cases: 'unread' })).catalogue.cases).toBeUndefined();
  expect((await load(row, { cases: 'warning' })).warnings).toMatchObject([{ file: 'cases.csv' }]);
});

const answers = { breedte: 1200, hoogte: 900, bediening: 'MOTOR', zender: 'EEN', 'eigen merk': 'Van Dijk' };

it.each([
  'product,antwoorden,prijs\nluik,breedte=1200 hoogte=900 bediening=MOTOR zender=EEN eigen merk=Van Dijk,1169.5',
  'Controle 2027\n\nPrijs (€)\tProduct\tAntwoorden\n€ 1.169,50\tLuik\tEigen merk = “Van Dijk”, Zender=1 kanaal, bediening=motor, Hoogte=900 mm, breedte=1.200,',
  'product;antwoorden;prijs\nLUIK;"breedte=1200;\nhoogte=900; bediening=MOTOR; zender=EEN; aantal=1; eigen merk=""Van Dijk""";1169,50',
])('reads a case as people type it (%#)', async (text) => {
  expect(readCases(await readSheets(text), catalogue).cases).toEqual([{ product: 'luik', answers, price: 116_950 }]);
});

it.each(['csv', 'xlsx'] as const)('reads its own %s back', async (format) => {
  const cases = ['a=b c=d', '12" buis, wit;', "'t Hek", ''].map((text, at) => ({
    product: 'luik',
    answers: { ...answers, 'eigen merk': text },
    price: [100_000, 'unmakeable', 'on_request', 1][at],
  }));
  const file = await writeSheet(caseRows({ ...catalogue, cases }), format);
  expect(readCases(await readSheets(file), catalogue).cases).toEqual(cases);
});
