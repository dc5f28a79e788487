import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { readBook } from '../../../../portal/server/catalogue/book/read-book.ts';
import { describeSheetFault } from '../../../../portal/server/core/sheets/sheet.ts';
import { workbook } from '../core/sheets/workbook.ts';

const TOLD = { unit: 'cm', vatIncluded: true };
const page = (text) => ({ name: 'Luik.csv', content: text.replaceAll(' // ', '\n') });
const read = (text, answers = {}) => readBook([page(text)], { ...TOLD, ...answers });
const said = (faults) => faults.map((fault) => describeSheetFault(fault, 'en'));

/** `name: columns | rows | euros ?question`, with sizes in centimetres. */
function brief({ kind, name, grid, questions }) {
  const sizes = (axis) => axis.map((size) => (typeof size === 'number' ? size / 10 : size)).join(' ');
  const euros = grid?.cents.map((row) => row.map((cents) => (cents === null ? '-' : cents / 100)).join(' '));
  const content = grid ? `${sizes(grid.columns)} | ${sizes(grid.rows)} | ${euros.join(', ')}` : kind;
  return [`${name}: ${content}`, ...questions.map(({ ask }) => `?${ask}`)].join(' ');
}

const BAND = '100 120 | 100 120 | 1 2, 3 4';
const MOTOR = '100 120 | 100 120 | 5 6, 7 8';

// biome-ignore format: a page a line
describe('a page', () => {
  it.each([
    ['under each other', 'Band // HxB;100;120 // 100;1;2 // 120;3;4 // Motor // HxB;100;120 // 100;5;6 // 120;7;8'],
    ['between remarks', 'Prijslijst 2027 // Band // HxB;100;120 // 100;1;2* // 120;3;4 // * Met versterkte as //  // Motor // Prijzen incl. btw // HxB;100;120 // 100;5;6 // 120;7;8 // 1) Zonder zender'],
    ['side by side', 'Band;;;;Motor // HxB;100;120;;HxB;100;120 // 100;1;2;;100;5;6 // 120;3;4;;120;7;8'],
    ['that touch', 'Band;;;Motor // HxB;100;120;HxB;100;120 // 100;1;2;100;5;6 // 120;3;4;120;7;8'],
    ['with their widths down the side', 'Band // B \\ H;100;120 // 100;1;3 // 120;2;4 // Motor // B \\ H;100;120 // 100;5;7 // 120;6;8'],
    ['with the axes named outside', 'Band // ;;Breedte // ;;100;120 // Hoogte;100;1;2 // ;120;3;4 //  // Motor // ;;Breedte // ;;100;120 // Hoogte;100;5;6 // ;120;7;8'],
    ['with sizes on all sides', 'Band // HxB;100;120 // 100;1;2;100 // 120;3;4;120 // ;100;120 //  // Motor // HxB;100;120 // 100;5;6;100 // 120;7;8;120'],
    ['that go on further down', 'Band // HxB;100 // 100;1 // 120;3 // Motor // HxB;100 // 100;5 // 120;7 // Band (vervolg) // HxB;120 // 100;2 // 120;4 // Motor // HxB;120 // 100;6 // 120;8'],
    ['copied from a PDF', 'Band // H x B 100 120 // 100 1 2 // 120 3 4 // Motor // H x B 100 120 // 100 5 6 // 120 7 8'],
  ])('holds two grids %s', async (_, text) => {
    expect((await read(text)).found.map(brief)).toEqual([`Band: ${BAND}`, `Motor: ${MOTOR}`]);
  });

  it.each([
    ['a row each', 'Hoogte;Type;100;120 // 100;Band;1;2 // 100;Motor;5;6 // 120;Band;3;4 // 120;Motor;7;8'],
    ['a row each under one size', 'Hoogte;Type;100;120 // 100;Band;1;2 // ;Motor;5;6 // 120;band;3;4 // ;Motor;7;8'],
    ['their names on the left', 'Type;HxB;100;120 // Band;100;1;2 // ;120;3;4 // Motor;100;5;6 // ;120;7;8'],
    ['their names on the right', 'HxB;100;120;Type // 100;1;2;Band // 100;5;6;Motor // 120;3;4;Band // 120;7;8;Motor'],
    ['a column each', 'Breedte;100;;120; // Hoogte;Band;Motor;Band;Motor // 100;1;5;2;6 // 120;3;7;4;8'],
    ['one side for both', ';Band;;Motor // HxB;100;120;100;120 // 100;1;2;5;6 // 120;3;4;7;8'],
    ['one top for both', 'HxB;100;120 // Band // 100;1;2 // 120;3;4 //  // Motor // 100;5;6 // 120;7;8'],
    ['a slash', 'HxB;100;120 // 100;€ 1,00 / € 5,-;2/6 // 120;3 / 7;4 | 8 // Prijzen: Band / Motor'],
    ['two lines a cell', 'Luik (Band / Motor) // HxB;100;120 // 100;"1\n5";"2\n6" // 120;"3\n7";"4\n8"'],
    ['a row per price', 'Type;Breedte;Hoogte;Prijs // Band;100;100;1 // Band;120;100;2 // Band;100;120;3 // Band;120;120;4 // Motor;100;100;5 // Motor;120;100;6 // Motor;100;120;7 // Motor;120;120;8'],
  ])('holds two prices a size, with %s', async (_, text) => {
    expect((await read(text)).found.map(brief)).toEqual([`Luik Band: ${BAND}`, `Luik Motor: ${MOTOR}`]);
  });

  it.each([
    ['a page of its own', 'Kleur meerprijs // B;100;120 // RAL;9;8 // Trend;7;6', 'Kleur meerprijs: RAL Trend | 100 120 | 9 7, 8 6'],
    ['sizes down the side', 'Volant // Breedte;Prijs // t/m 200;20 // t/m 300;30', 'Volant: Prijs | 200 300 | 20, 30'],
    ["the grid's widths", 'Meerprijs RAL;94;114', 'Luik Meerprijs RAL: Meerprijs RAL | 100 120 | 94, 114'],
    ['no word of prices', 'Volant;20;24', 'Luik Volant: Volant | 100 120 | 20, 24 ?kind'],
  ])('holds a surcharge with %s', async (_, text, found) => {
    const book = await read(`HxB;100;120 // 100;1;2 // 120;3;4 //  // ${text}`);
    expect(book.found.map(brief)).toEqual([`Luik: ${BAND}`, found]);
  });

  it('holds lists and tables too, each in its place', async () => {
    const { found, unread } = await read(
      'HxB;100;120;Kast;;code;titel // 100;1;2;137;;W;Wit // 120;3;4;150;;Z;Zwart // Zender;76 //  // Maximale hoogte // Lamel;137;150 // A37;1500;1900 //  // Gewicht // lamel;kg // A37;3,4 // Los // code;naam;eenheid;prijs // P;Plug;stuk;1',
    );
    expect(found.map((one) => `${brief(one)} at ${one.places[0].range}`)).toEqual([
      `Luik: ${BAND} at A1:D3`,
      'Luik (2): list at F1:G3',
      'Maximale hoogte: table ?kind at A7:C8',
      'Gewicht: table at A11:B12',
      'Los: parts at A14:D15',
    ]);
    expect(found[1].list.options).toEqual([{ code: 'W', title: 'Wit' }, { code: 'Z', title: 'Zwart' }]);
    expect(found[2].table).toEqual({ headings: ['Lamel', '137', '150'], cells: [['A37', '1500', '1900']] });
    expect(said([...found[0].doubts, ...unread])).toEqual([
      "columns not read: 'Kast' (D)",
      "row 4, column 1 (A): 'Zender 76' belongs to no table, and was not read",
    ]);
  });

  it('holds a collection under its own headings, far down and with its faults in place', async () => {
    const collection = `${' // '.repeat(80)}Doeken // Dessin;Naam;Prijsgroep;Toeslag // Uni // U1;Ecru;A; //  // Streep // S1;Blok;B;12,50`;
    const [{ name, list, doubts }] = (await read(collection)).found;
    expect([name, list.options]).toEqual(['Doeken', [
      { code: 'U1', title: 'Ecru', group: 'Uni', properties: { Prijsgroep: 'A' } },
      { code: 'S1', title: 'Blok', group: 'Streep', price: '12.5', properties: { Prijsgroep: 'B' } },
    ]]);
    expect(said(doubts)).toContain("row 82, column 4 (D): the column 'Toeslag' was read as 'meerprijs'");
    const [{ faults }] = (await read(`${collection} // ;Kaal;A`)).found;
    expect(said(faults)).toEqual(["row 88, column 1 (A): 'code' is empty"]);
  });

  it('keeps which prices are on request', async () => {
    const { found } = await read('HxB;100;120 // 100;1 / 5;2 / op aanvraag');
    expect(found.map(({ grid }) => grid.requests)).toEqual([undefined, [[1000, 1200]]]);
  });

  it.each([
    ['HxB;1OO;120;140 // 100;1;2;3', "row 5, column 2 (B): '1OO' is not a size"],
    ['HxB;;120;140 // 100;1;2;3', 'row 5, column 2 (B): the size is missing'],
    ['HxB;100;120;vanaf 140 // 100;1;2;3', "row 5, column 4 (D): 'vanaf 140' is not a size"],
    ['HxB;100;100;140 // 100;1;2;3', "row 5, column 3 (C): the size '100' appears twice"],
    ['HxB;100;120 // l00;1;2 // 120;3;4', "row 6, column 1 (A): 'l00' is not a size"],
    ['HxB;100;120 // 100;1;2 // ;3;4 // 140;5;6', 'row 7, column 1 (A): the size is missing'],
    ['HxB;100;120 // 100;1;2 // 120;3;4 // 100;5;6 // 160;7;8', "row 8, column 1 (A): the size '100' appears twice"],
    ['HxB;100;120 // 100;4l2;2', "row 6, column 2 (B): '4l2' is not an amount"],
    ['HxB;100;120;140 // 100;"412\n380";2;3', 'row 6, column 2 (B)'],
    ['HxB;100;120;140 // 100;1/5;2/6;3', "row 6, column 4 (D): '3' is not 2 prices"],
    [`${' // '.repeat(12)}100;1;2;3 // 120;4;5;6`, 'row 17, column 1 (A): these numbers have no sizes'],
  ])('is not read past %j', async (text, fault) => {
    const [first, second] = (await read(`HxB;100;120 // 100;1;2 // 120;3;4 // Motor // ${text}`)).found;
    expect([brief(first), second.grid, said(second.faults)]).toEqual([`Luik: ${BAND}`, undefined, [expect.stringContaining(fault)]]);
  });
});

describe('what is ambiguous', () => {
  it.each([
    ['turned', ';100;120 // 100;1;3 // 120;2;4', { turned: true }, `Luik: ${BAND}`],
    ['name', 'HxB;100;120 // 100;1;2 // ;5;6 // 120;3;4 // ;7;8', { name: 'Band' }, `Band: ${BAND}`],
    ['unit', 'HxB;1000;2000 // 1000;1;2', { unit: 'mm' }, 'Luik: 100 200 | 100 | 1 2'],
    ['decimal', 'HxB;100;120 // 100;1,038;2', { decimal: '.' }, 'Luik: 100 120 | 100 | 1038 2'],
    ['kind', 'Gewicht // HxB;100;120 // 100;1;2 // 120;3;4', { kind: 'grid' }, `Gewicht: ${BAND}`],
  ])('is asked as %s, and settled by the answer', async (ask, text, answer, settled) => {
    const [{ id, questions }] = (await read(text)).found;
    expect(questions.map((question) => question.ask)).toEqual([ask]);
    expect(brief((await read(text, { found: { [id]: answer } })).found[0])).toBe(settled);
  });

  it('is the unit and VAT only where neither the page nor the book says', async () => {
    const text =
      'Een // HxB;100 // 100;1 //  // Twee // Maten in mm, excl. btw // HxB;1000 // 1000;2 //  // Drie // HxB;100 // 100;3';
    const open = await readBook([page(text)]);
    expect(open.found.map(({ questions }) => questions.map(({ ask }) => ask).join())).toEqual([
      'unit,vatIncluded',
      '',
      'unit,vatIncluded',
    ]);
    const { found } = await read(text);
    expect(found.map(({ grid }) => [grid.rows[0], grid.vat_included])).toEqual([
      [1000, true],
      [1000, false],
      [1000, true],
    ]);
  });
});

describe('a book', () => {
  const tab = (sheet, width, price) => ({
    sheet,
    data: [
      ['HxB', width, width + 10],
      [100, price, price + 1],
    ],
  });

  it('of several files has names from its sheets, and says what it left', async () => {
    const cover = { sheet: 'Voorblad', data: [['Alle maten in cm, prijzen excl. btw']] };
    const content = await writeXlsxFile([
      cover,
      tab('Screen 1', 100, 1),
      tab('Screen 2', 120, 3),
      tab('Blad3', 100, 5),
    ]).toBuffer();
    const files = [
      { name: 'Zip 2027.xlsx', content },
      { name: 'scan.pdf', content: Buffer.from('%PDF-1.7') },
      page('Beste klant'),
    ];
    const book = await readBook(files);
    expect(book.found.map(brief)).toEqual([
      'Screen 1: 100 110 | 100 | 1 2',
      'Screen 2: 120 130 | 100 | 3 4 ?continues',
      'Zip 2027: 100 110 | 100 | 5 6',
    ]);
    expect(book.found[0]).toMatchObject({ slug: 'screen-1', grid: { vat_included: false } });
    expect([...book.faults, ...book.unread].map(({ file, cause }) => `${file}: ${cause.en}`)).toEqual([
      expect.stringContaining('scan.pdf: this is a PDF'),
      "Zip 2027.xlsx: sheets not read: 'Voorblad'",
      'Luik.csv: no grid, list or table was found here',
    ]);

    const [, second, third] = book.found;
    const { found } = await readBook(files, {
      found: { [second.id]: { continues: true }, [third.id]: { kind: 'skip' } },
    });
    expect(found.map(brief)).toEqual(['Screen 1: 100 110 120 130 | 100 | 1 2 3 4']);
    expect(found[0].places.map(({ sheet, range }) => `${sheet}!${range}`)).toEqual([
      'Screen 1!A1:C2',
      'Screen 2!A1:C2',
    ]);
  });

  it('joins a grid over three sheets', async () => {
    const content = await writeXlsxFile([tab('Een', 100, 1), tab('Twee', 120, 3), tab('Drie', 140, 5)]).toBuffer();
    const files = [{ name: 'a.xlsx', content }];
    const found = Object.fromEntries((await readBook(files, TOLD)).found.map(({ id }) => [id, { continues: true }]));
    expect((await readBook(files, { ...TOLD, found })).found.map(brief)).toEqual([
      'Een: 100 110 120 130 140 150 | 100 | 1 2 3 4 5 6',
    ]);
  });

  it('has merged sizes and names, and hidden rows', async () => {
    const rows = [
      ['Hoogte', 'Type', 100, 120],
      [100, 'Band', 1, 2],
      [null, 'Motor', 5, 6],
      [120, 'Band', 3, null],
      [null, 'Motor', 7, 8],
    ];
    const content = workbook(rows, { merges: ['A2:A3', 'A4:A5', 'C4:D4'], hiddenRows: [5] });
    const { found } = await readBook([{ name: 'a.xlsx', content }], TOLD);
    expect(found.map(brief)).toEqual([
      'Luik & screen Band: 100 120 | 100 120 | 1 2, 3 3',
      `Luik & screen Motor: ${MOTOR}`,
    ]);
    expect(said(found[0].doubts)).toEqual(["sheet 'Luik & screen': hidden rows that were read too: 5"]);
  });

  it('gives back any grids, however they are laid out', async () => {
    const axis = fc.tuple(fc.integer({ min: 7, max: 30 }), fc.integer({ min: 2, max: 5 }));
    const price = fc.oneof(
      { weight: 6, arbitrary: fc.integer({ min: 20, max: 999 }) },
      { weight: 1, arbitrary: fc.constant(null) },
    );
    const grid = fc.record({
      axes: fc.tuple(axis, axis),
      prices: fc.array(price, { minLength: 25, maxLength: 25 }),
      corner: fc.constantFrom('', 'H x B', 'Hoogte \\ Breedte', 'cm'),
      none: fc.constantFrom('', '-', 'n.v.t.'),
      repeated: fc.boolean(),
      footnote: fc.boolean(),
      down: fc.nat(2),
      beside: fc.integer({ min: 1, max: 2 }),
    });
    const book = fc.array(fc.array(grid, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(book, fc.nat(2), async (bands, margin) => {
        const rows = [];
        const expected = {};
        for (const band of bands) {
          let [top, left] = [rows.length + band[0].down, margin];
          for (const { axes, prices, corner, none, repeated, footnote, beside } of band) {
            const [widths, heights] = axes.map(([first, length]) =>
              Array.from({ length }, (_, at) => (first + at) * 10),
            );
            const euros = heights.map((_, y) => widths.map((_, x) => (x + y === 0 ? 500 : prices[y * 5 + x])));
            const name = `Model ${'ABCDEFGHI'[Object.keys(expected).length]}x`;
            const body = heights.map((size, y) => [
              size,
              ...euros[y].map((cell) => cell ?? none),
              ...(repeated ? [size] : []),
            ]);
            [[name], [corner, ...widths], ...body, ...(footnote ? [['* Op aanvraag leverbaar']] : [])].forEach(
              (cells, y) => {
                rows[top + y] = Object.assign(
                  rows[top + y] ?? [],
                  Object.fromEntries(cells.map((cell, x) => [left + x, cell])),
                );
              },
            );
            expected[name] = [widths, heights, euros];
            left += body[0].length + beside;
          }
        }
        const { found } = await read(Array.from(rows, (row = []) => row.join(';')).join('\n'));
        const scaled = (numbers, by) => numbers.map((number) => number && number / by);
        const grids = found.map(({ name, grid: { columns, rows: sizes, cents } }) => [
          name,
          [scaled(columns, 10), scaled(sizes, 10), cents.map((row) => scaled(row, 100))],
        ]);
        expect(Object.fromEntries(grids)).toEqual(expected);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe('lists and tables as books print them', () => {
  const only = async (text: string) => (await read(text)).found[0];

  it.each([
    ['Doeknr.;Dessin // 6020;Grège', [{ code: '6020', title: 'Grège' }]],
    ['Art.-Nr.;Bezeichnung;Mehrpreis // 3140;Uni;35,00', [{ code: '3140', title: 'Uni', price: '35' }]],
    [
      'RAL;Kleur;Toeslag // 7016;Grijs;standaard // 9005;Zwart;€ 1.100',
      [
        { code: '7016', title: 'Grijs' },
        { code: '9005', title: 'Zwart', price: '1100' },
      ],
    ],
    [
      'Omschrijving;Meerprijs // Oximo io;€ 145,00 // Band;-/- 51,00',
      [
        { code: 'OXIMO-IO', title: 'Oximo io', price: '145' },
        { code: 'BAND', title: 'Band', price: '-51' },
      ],
    ],
  ])('reads the list %s', async (text, options) => {
    expect((await only(text)).list.options).toEqual(options);
  });

  it('refuses a percentage as a surcharge, at its cell', async () => {
    expect((await only('Code;Naam;Toeslag // A;Wit;0 // B;Zwart;+ 8%')).faults).toMatchObject([{ row: 3, column: 3 }]);
  });

  it.each([
    ['1-4;5-9;10 en meer', 'vanaf 1;vanaf 5;vanaf 10'],
    ['0 - 5 m²;5,1 - 10 m²', 't/m 5;t/m 10'],
    ['1-4;10-12', '1-4;10-12'],
    ['0-5;5-10', '0-5;5-10'],
  ])('reads the tiers %s as %s', async (tiers, bounds) => {
    const text = ['Staffel;Prijs', ...tiers.split(';').map((tier) => `${tier};12,50`)].join(' // ');
    const { id } = await only(text);
    const [{ table }] = (await read(text, { found: { [id]: { kind: 'table' } } })).found;
    expect(table.cells.map(([key]) => key).join(';')).toBe(bounds);
  });

  it('points at a dash that may mean 0, and at labels that stand apart', async () => {
    const found = await only(
      'Doeken 2027 // Prijzen per m² excl. btw // Prijsgroep;Meerprijs per m² // A;- // B;12,50',
    );
    expect([found.name, ...said(found.doubts)]).toEqual(['Doeken', expect.stringContaining('write 0')]);
    const { unread } = await read('kast;;as;140;160 // RONDO;;40;2040;2750 // PENTO;;60;1750;2250');
    expect(said(unread)).toEqual([expect.stringContaining('kast, RONDO, PENTO')]);
  });
});
