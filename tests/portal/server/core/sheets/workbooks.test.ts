import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readParts } from '../../../../../portal/server/catalogue/parts-sheet.ts';
import { readSheets } from '../../../../../portal/server/core/sheets/read.ts';
import { readGrid } from '../../../../../portal/server/core/sheets/read-grid.ts';
import { describeSheetFault } from '../../../../../portal/server/core/sheets/sheet.ts';
import { unzip } from '../../../../../portal/server/core/sheets/unzip.ts';
import { readDealers } from '../../../../../portal/server/office/import/dealers-sheet.ts';
import { readOrders } from '../../../../../portal/server/office/import/orders-sheet.ts';
import { workbook } from './workbook.ts';

const sheetsOf = (...given: Parameters<typeof workbook>) => readSheets(workbook(...given));
const shown = (value: number, format: string) => ({ value, format });
const NOT_FOUND = { xml: ' t="e"><f>VLOOKUP(A1,X:Y,2,0)</f><v>#N/A</v>' };

describe('a grid in a workbook', () => {
  const TOP = ['H \\ B', 100, 120, 140];
  async function read(rows, options = {}) {
    const { grid, notes, unread } = readGrid(await sheetsOf([TOP, ...rows], options), { unit: 'cm' });
    return {
      cents: grid.cents.flat(),
      notes: [...notes, ...unread].map((note) => describeSheetFault({ ...note, sheet: null }, 'en')),
    };
  }

  it.each([undefined, 'chart', 'hidden'])('gives a merged price to each size, after a %s tab', async (before) => {
    const rows = [
      [100, 5, null, 7],
      [120, 6, 7, null],
      [140, 8, null, 9],
      ['Prijzen per stuk', null, null, null],
    ];
    expect(await read(rows, { merges: ['B2:C2', 'D2:D3', 'A5:D5'], before })).toEqual({
      cents: [500, 500, 700, 600, 700, 700, 800, null, 900],
      notes: before === 'hidden' ? ["hidden sheets not read: 'Oud'"] : [],
    });
  });

  it('takes the results of formulas, and a raised digit as a footnote', async () => {
    const formula = { xml: '><f t="shared" si="0"/><v>400</v>' };
    const nothing = { xml: ' t="str"><f>IF(A1,"",2)</f><v></v>' };
    const runs = '<r><t>412</t></r><r><rPr><vertAlign val="superscript"/><sz val="9"/></rPr><t>1</t></r>';
    const { cents } = await read([[100, formula, { xml: ` t="inlineStr"><is>${runs}</is>` }, nothing]]);
    expect(cents).toEqual([40_000, 41_200, null]);
  });

  it('takes a unit from the format, and no percentage for euros', async () => {
    const sheets = await sheetsOf([
      ['H \\ B', shown(112.5, '0.0" cm"')],
      [shown(100, '0\\ "cm"'), 1],
    ]);
    expect(readGrid(sheets)).toMatchObject({ statedUnit: 'cm', grid: { columns: [1125], rows: [1000] } });
    await expect(read([[100, 1, 2, shown(0.15, '0%')]])).rejects.toThrow("'15%' is not an amount");
  });

  it('says where it holds other prices than it shows', async () => {
    const accounting = '_ "€"\\ * #,##0.00_ ;_ "€"\\ * \\-#,##0.00_ ;_ "€"\\ * "-"??_ ;_ @_ ';
    const rows = [
      [100, shown(0, accounting), shown(652.05, '#,##0'), 700],
      [120, shown(0, '0.00'), shown(660, '#,##0'), 710],
    ];
    expect(await read(rows, { hiddenRows: [3], hiddenColumns: [4] })).toEqual({
      cents: [0, 65_205, 70_000, 0, 66_000, 71_000],
      notes: [
        expect.stringMatching(/^row 2, column 2 .*read as free \(1\)/),
        expect.stringMatching(/^row 2, column 3 .*hold cents, which were read too \(1\)/),
        'hidden rows that were read too: 3',
        "hidden columns that were read too: '140' (D)",
      ],
    });
  });
});

describe('a list in a workbook', () => {
  const PARTS = ['code', 'naam', 'categorie', 'eenheid', 'prijs', 'netto'];
  const DEALERS = ['Klantnummer', 'Bedrijfsnaam', 'Korting', 'Huisnummer'];
  const ORDERS = ['Ordernummer', 'Klantnummer', 'Datum', 'Aantal', 'Stukprijs'];
  const parts = async (rows, options = {}) => readParts(await sheetsOf([PARTS, ...rows], options));
  const dealers = async (rows) =>
    readDealers(await sheetsOf([DEALERS, ...rows]), { companies: [], emails: new Set(), products: [] }).dealers;
  const present = { companies: [{ id: 1, name: 'Zon', customer_number: '7' }], orders: [], today: '2027-01-01' };
  const orders = async (rows, options = {}) => readOrders(await sheetsOf(rows, options), present, {}).orders;

  it('keeps merged values and leading zeros, past a heading and a total', async () => {
    const rows = [
      ['Motoren'],
      [shown(120, '00000'), 'Buismotor', 'Motor', 'stuk', 100, 'ja'],
      ['B', 'Zender', null, 'stuk', 20, null],
      ['Totaal', null, null, null, 120],
    ];
    expect(await parts(rows, { merges: ['A2:F2', 'C3:C4', 'F3:F4'] })).toEqual([
      { code: '00120', name: 'Buismotor', category: ['Motor'], unit: 'ST', price: '100', net: true },
      { code: 'B', name: 'Zender', category: ['Motor'], unit: 'ST', price: '20', net: true },
    ]);
    const lines = [ORDERS, [1, 7, '2025-01-02', 2, 5], [null, null, null, 3, 6]];
    expect(await orders(lines, { merges: ['A2:A3', 'B2:B3', 'C2:C3'] })).toMatchObject([
      {
        number: 'OUD-1',
        lines: [
          { quantity: 2, cents: 500 },
          { quantity: 3, cents: 600 },
        ],
      },
    ]);
  });

  it.each([
    ['false', 45_659],
    ['true', 44_197],
    ['1', 44_197],
  ])('reads a date with date1904="%s"', async (date1904, serial) => {
    const found = await orders([ORDERS, [1, 7, shown(serial, 'dd-mm-yyyy'), 1, 5]], { date1904 });
    expect(found[0].day).toBe('2025-01-02');
  });

  it('reads a discount as it is shown', async () => {
    const found = await dealers([
      [1, 'Zon', shown(0.375, '0.00%')],
      [2, 'Wind', 35],
      [null, 'Totaal', 35.375],
    ]);
    expect(found.map(({ company }) => company.discount_basis_points)).toEqual([3750, 3500]);
  });

  it.each([
    [/^[^\n]*column 2 \(B\): '#N\/A' is a formula[^\n]*$/, () => parts([['A', NOT_FOUND, '', 'stuk', 1]])],
    [/^[^\n]*column 5 \(E\): '#N\/A' is a formula[^\n]*$/, () => parts([['A', 'a', '', 'stuk', NOT_FOUND]])],
    [/into the date '2026-02-01'/, () => parts([[shown(46_054, 'd-mmm'), 'a', '', 'stuk', 1]])],
    [/into the date '2026-02-12'/, () => dealers([[1, 'Zon', 40, shown(46_065, 'd-mmm')]])],
    [/'prijs' is hidden/, () => parts([['A', 'a', '', 'stuk', 1]], { hiddenColumns: [5] })],
    [/amounts with VAT/, () => orders([['Bedragen incl. BTW'], ORDERS, [1, 7, '2025-01-02', 1, 121]])],
  ])('is refused with %s', async (message, read) => {
    await expect(read()).rejects.toThrow(message);
  });
});

describe('a zip', () => {
  const zip = (name = 'a.csv') => Buffer.from(zipSync({ [name]: Buffer.from('1') }));

  it('from Windows has backslashes and the code page of DOS', async () => {
    const bytes = Buffer.from(
      zip('Map\\grids\\cr?me.csv').toString('latin1').replaceAll('cr?me', 'cr\x8ame'),
      'latin1',
    );
    expect([...(await unzip(bytes, () => true)).keys()]).toEqual(['Map/grids/crème.csv']);
  });

  it('from macOS has UTF-8 that it does not declare', async () => {
    const bytes = zip('/grids/crème.csv');
    bytes.writeUInt16LE(0, bytes.lastIndexOf('PK\x01\x02') + 8);
    expect([...(await unzip(bytes, () => true)).keys()]).toEqual(['/grids/crème.csv']);
  });

  it.each([
    ['has a password', 8, 1],
    ["usual method, 'Deflate'", 10, 14],
  ])('is refused with "%s"', async (message, field, value) => {
    const bytes = zip();
    bytes.writeUInt16LE(value, bytes.lastIndexOf('PK\x01\x02') + field);
    await expect(unzip(bytes, () => true)).rejects.toThrow(message);
  });
});
