import { expect, it } from 'vitest';
import { readSheets } from '../../../../../portal/server/core/sheets/read.ts';
import { readGrid } from '../../../../../portal/server/core/sheets/read-grid.ts';
import { writeSheet } from '../../../../../portal/server/core/sheets/write.ts';

const read = async (source, options) => readGrid(await readSheets(source), { unit: 'cm', ...options });
const lines = (text) => text.replaceAll(' / ', '\n');

const GRID = {
  columns: [800, 1250, 2000],
  rows: [900, 1800],
  cents: [
    [41230, 56000, 123456],
    [null, 103800, null],
  ],
};

it.each([
  ['plain', ',80,125,200 / 90,412.29999999999995,560,1234.56 / 180,,1038,'],
  [
    'a Dutch book',
    'Prijzen;2027 / Incl. btw, af fabriek /  / H x B;80;125;200 / 90;€ 412,30;560,-;1.234,56* / 180;n.v.t.;€ 1.038;— / * Met versterkte as',
  ],
  ['English amounts', '\t80\t125\t200 / 90\t412.30\t560.00\t1,234.56 / 180\tx\t1,038\t-'],
  ['footnote marks', ';80;125;200 / 90;412,30¹;560 (2);1234,56 a) / 180;op aanvraag*;1038**;'],
  ['widths down the side', 'Breedte \\ Uitval;90;180 / 80;412,3; / 125;560;1038 / 200;1234,56;'],
  ['axis names outside the corner', ';;Hoogte / ;;90;180 / Breedte;80;412,3; / ;125;560;1038 / ;200;1234,56;'],
  ['axis names on two rows', 'Breedte;80;125;200 / Hoogte / 90;412,3;560;1234,56 / 180;;1038'],
  ['arrows', 'Breedte → Hoogte ↓;80;125;200 / 90;412,3;560;1234,56 / 180;;1038'],
  ['labels on all sides', 'cm;80;125;200;cm / 90;412,3;560;1234,56;90 / 180;;1038;;180 / cm;80;125;200'],
  ['sizes with words', ';t/m 80;81-125;2 m / 90 cm;412,3;560;1234,56 / 180 cm;;1038'],
  ['falling sizes', ';200;125;80 / 180;;1038; / 90;1234,56;560;412,3'],
  ['two blocks', ';80;125 / 90;412,3;560 / 180;;1038 /  / Vervolg / ;200 / 90;1234,56'],
  ['blocks side by side', 'HxB;80;125;;HxB;200 / 90;412,3;560;;90;1234,56 / 180;;1038;;180;x'],
  ['a row per price', 'Prijs (€);Uitval;Breedte (cm) / 1038;180;125 / 412,3;90;80 / 560;90;125 / 1234,56;90;200'],
  ['text copied from a PDF', 'HxB 80 125 200 / 90 412,30 560,00 1.234,56 / 180 - 1.038,00 -'],
])('reads %s', async (_, text) => {
  expect((await read(lines(text))).grid).toEqual(GRID);
});

it('reads a workbook, and asks which sheet when several hold a grid', async () => {
  const bytes = await writeSheet(
    [
      [null, 80, 125, 200],
      [90, 412.29999999999995, 560, '1.234,56'],
      [180, null, 1038],
    ],
    'xlsx',
  );
  const [sheet] = await readSheets(bytes);
  const cover = { name: 'Voorblad', rows: [['Prijslijst']] };
  expect(readGrid([cover, sheet], { unit: 'cm' }).grid).toEqual(GRID);
  expect(() => readGrid([sheet, { ...sheet, name: 'Oud' }])).toThrow("several sheets hold a table ('Blad1', 'Oud')");
  expect(
    readGrid(
      [
        {
          name: 'Oud',
          rows: [
            ['', 1],
            [1, 1],
          ],
        },
        sheet,
      ],
      { unit: 'cm', sheet: 'Blad1' },
    ).grid,
  ).toEqual(GRID);
});

it.each([
  ['down the side', 'Breedte;Motor;Band / cm;€;€ / 100;80;-/- 26,00 / 200;90;-'],
  ['in another column', 'Motor;Breedte;Band / 80;100;-26 / 90;200;'],
  ['along the top', 'Breedte;100;200 / Motor;80;90 / Band;-26;x'],
])('reads one axis with its sizes %s', async (_, text) => {
  expect((await read(lines(text))).grid).toEqual({
    columns: ['Motor', 'Band'],
    rows: [1000, 2000],
    cents: [
      [8000, -2600],
      [9000, null],
    ],
  });
});

it('tells what the file states, and what it left out', async () => {
  const reading = await read(lines('Prijzen excl. 21% BTW / H x B (cm);80;90 / 90;1;2 / Meerprijs motor;239'));
  expect(reading).toMatchObject({ labelled: true, statedUnit: 'cm', statedVat: false, notes: [{ row: 4 }] });
});

it.each([
  [';80;125 / 90;4l2;560 / 180;500;6OO', "row 2, column 2 (B): '4l2' is not an amount\nrow 3, column 3 (C): '6OO'"],
  [';80;80 / 90;1;2', "row 1, column 3 (C): the size '80' appears twice"],
  [';80;1250;200 / 90;1;2;3', "row 1, column 4 (D): the size '200' is out of order after '1250'"],
  [';8O;125;200 / 90;1;2;3 / 99;4;5;6', "row 1, column 2 (B): '8O' is not a size"],
  [';80;125 / 9O;100;200 / 180;300;400', "row 2, column 1 (A): '9O' is not a size"],
  [';80;125 / 90;100;200 / l80;300;400', "row 3, column 1 (A): 'l80' is not a size"],
  [';80;125 / 90;100;200 / ;300;400 / 200;500;600', 'row 3, column 1 (A): the size is missing'],
  [';80;125 / 90;100;200;300', 'row 1, column 4 (D): the size is missing'],
  ['Breedte;Trend;RAL / ?;100;200 / 200;150;250', "row 2, column 1 (A): '?' is not a size"],
  ['breedte;hoogte;prijs / ?;100;200 / 100;150;250', "row 2, column 1 (A): '?' is not a size"],
  ['breedte;hoogte;prijs / 80;90;200 / 80;90;250', 'row 3, column 3 (C): this size already has another price in row 2'],
  [';80;125 / 90;#REF!;2', 'a formula without a result'],
  [';80;125 / 90;900,00;1,038', "row 2, column 3 (C): '1,038' can be read as thousands or as decimals"],
  [';80;125 / 90;900.50;1.038', 'thousands or as decimals'],
  [';800 mm;1250 mm / 900 mm;1;2', 'in mm, not in cm'],
  [';80,25;125 / 90;1;2', 'not a whole number of millimetres'],
  [';80;125 / 90;x;x', 'holds no price'],
  ['Beste klant, / hierbij de prijzen', 'no price grid found'],
])('refuses %s', async (text, message) => {
  await expect(read(lines(text))).rejects.toThrow(message);
});

it('takes the decimal mark as an answer', async () => {
  expect((await read(lines(';80;125 / 90;900;1,038'), { decimal: '.' })).grid.cents).toEqual([[90000, 103800]]);
});
