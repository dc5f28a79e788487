import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { readSheets } from '../../../../portal/server/core/sheets/read.ts';
import * as api from '../../../../shared/api/catalogue/admin.ts';
import { refusal } from '../../../support/client.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { backOffice, fileOf, GRID } from './back-office.ts';

const office = backOffice();
const rowsOf = (text: string) =>
  text
    .split(' // ')
    .map((row) => row.split(';').map((cell) => (/^-?\d+(\.\d+)?$/.test(cell) ? Number(cell) : cell || null)));
const workbook = async (sheets: Record<string, string | unknown[][]>) => {
  const all = Object.entries(sheets).map(([sheet, data]) => ({
    sheet,
    data: typeof data === 'string' ? rowsOf(data) : data,
  }));
  return fileOf(await writeXlsxFile(all).toBuffer(), 'boek.xlsx');
};
const csv = (name: string, text: string) => fileOf(text.replaceAll(' // ', '\n'), name);
const read = (files, answers = {}) => office.admin(api.importBook, { files, answers });
const save = async (files, answers = {}) =>
  office.admin(api.importBook, { files, answers, revision: (await read(files, answers)).revision });
const changed = async () => (await office.overview()).changes.map(({ item }) => item).sort();
const asks = ({ entries }) => entries.map(({ questions }) => questions.map(({ ask }) => ask).join());
const shared = async (item: string) => (await office.admin(api.getSharedItem, { item })).content;
const grid = async (name: string) => (await office.admin(api.getDraftGrid, { name })).grid;

/** The small catalogue with a list in price groups, a tier table and a charge. */
function withBook() {
  const catalogue = smallCatalogue();
  const [product] = catalogue.products;
  product.features.push({ code: 'doek', title: 'Doek', type: '2', options: 'doeken' });
  product.features[2].options[1].price = '12.50 * max(2, Pantseroppervlak)';
  product.price.push(
    { label: 'Doek', amount: "lookup(doekprijs, 'prijs', attr(doek, prijsgroep), fd(breedte))" },
    { label: 'Spoed', percent: 2.5, of: ['Basisprijs'], when: 'fd(breedte) < 500' },
  );
  const options = [
    { code: '007', title: 'Zand', hex: '#c9b592', price: '26.40', properties: { prijsgroep: 'A', dessin: '6.020' } },
    { code: '10,20', title: '=Streep', properties: { prijsgroep: 'B', dessin: 'T 12' } },
  ];
  const cells = [
    ['A', 't/m 1000', '0'],
    ['A', '*', '12,50'],
    ['B', '*', '30'],
  ];
  return {
    ...catalogue,
    format: 2,
    lists: { doeken: { options } },
    tables: { doekprijs: { headings: ['groep', 'breedte', 'prijs'], cells } },
    charges: [{ label: 'Instellen', prices_include_vat: true, amount: 'if(sum(1) < 5, 45, 0)' }],
  };
}

describe("a supplier's book", () => {
  const book = () =>
    workbook({
      'Luik 2027': 'H \\ B;100;200 // 100;600;610 // 200;700;900',
      Screen: 'Band // H \\ B;100;120 // 100;1;2 // 120;3;4 // ; // Motor // H \\ B;100;120 // 100;5;6 // 120;7;8',
      Doeken: 'Artikelnr;Naam;Prijsgroep // D1;Zand;A // D2;Grijs;B',
      Grenzen: 'lamel;max hoogte // L38;1400 // L44;1100',
      Onderdelen: 'code;omschrijving;eenheid;prijs // ZENDER;Handzender;stuk;55 // PLUG;Plug;stuk;1',
    });

  it('asks unit and VAT once, then makes what is new and replaces what is there', async () => {
    const files = [await book()];
    const first = await read(files);
    expect(first.entries.map(({ item, state }) => `${item} ${state}`)).toEqual([
      'grid:luik.csv changed',
      'grid:Screen Band.csv new',
      'grid:Screen Motor.csv new',
      'list:Doeken new',
      'table:Grenzen new',
      'parts changed',
    ]);
    // The sizes of the grid that is replaced tell its unit.
    expect(asks(first)).toEqual(['vatIncluded', 'unit,vatIncluded', 'unit,vatIncluded', '', '', 'vatIncluded']);
    expect((await refusal(save(files))).status).toBe(422);
    expect(await changed()).toEqual([]);

    const answers = { unit: 'cm', vatIncluded: false };
    const { revision, entries } = await read(files, answers);
    expect(entries[0].warnings).toEqual(['BTW omgerekend']);
    // The second call is the first again, after a lost answer.
    for (const _ of [1, 2]) await office.admin(api.importBook, { files, answers, revision });
    expect(await changed()).toEqual(entries.map(({ item }) => item).sort());
    expect(await grid(GRID)).toMatchObject({
      columns: [1000, 2000],
      cents: [
        [72_600, 73_810],
        [84_700, 108_900],
      ],
    });
    expect(await grid('Screen Motor.csv')).toMatchObject({ rows: [1000, 1200], vat_included: false });
    expect((await shared('list:Doeken')).options[1]).toEqual({
      code: 'D2',
      title: 'Grijs',
      properties: { Prijsgroep: 'B' },
    });
    expect((await office.admin(api.listDraftParts, {})).data.map(({ price }) => price)).toEqual(['55', '11.37', '1']);
  });

  it('adds a sheet of cases, which the review then runs', async () => {
    const cases = 'product;antwoorden;prijs // Luik;breedte=2000 hoogte=2000 bediening=BAND;990';
    expect((await save([csv('controle.csv', cases)])).entries).toMatchObject([{ kind: 'cases', state: 'changed' }]);
    expect((await office.review()).cases.rows).toMatchObject([{ price: 99_000, found: 99_300 }]);
  });

  it('comes in whole or not at all, and names sheet, row, column and cause', async () => {
    const files = [
      await workbook({
        Goed: 'H \\ B;100;120 // 100;1;2',
        Fout: 'H \\ B;100;120 // 100;1;2o',
        Lijst: 'code;titel // A;Een // A;Twee',
      }),
    ];
    const answers = { unit: 'cm', vatIncluded: true };
    const { entries } = await read(files, answers);
    expect(entries.flatMap(({ faults }) => faults)).toEqual([
      { place: "blad 'Fout', rij 2, kolom 3 (C)", message: "'2o' is geen bedrag." },
      { place: "blad 'Lijst', rij 3, kolom 1 (A)", message: "De code 'A' staat er twee keer in." },
    ]);
    expect((await refusal(save(files, answers))).status).toBe(422);
    const found = { [entries[1].id]: { skip: true }, [entries[2].id]: { skip: true } };
    expect((await refusal(save([...files, fileOf('%PDF-1.7', 'boek.pdf')], { ...answers, found }))).status).toBe(422);
    expect(await changed()).toEqual([]);
    await save(files, { ...answers, found });
    expect(await changed()).toEqual(['grid:Goed.csv']);
  });

  it('asks about two for one place, a name that is taken, and axes without names', async () => {
    const files = [
      csv('luik.csv', ';100;200 // 100;1;2 // 200;3;4'),
      csv('Luik (2027).csv', ';100;200 // 100;5;6 // 200;7;8'),
    ];
    const first = await read(files, { vatIncluded: true });
    expect(asks(first)).toEqual(['turned,into', 'turned,into']);
    const answers = (own) => ({ unit: 'cm', vatIncluded: true, turned: true, found: { [first.entries[1].id]: own } });
    expect(asks(await read(files, answers({ into: '', name: 'LUIK' })))).toEqual(['', 'name']);
    await save(files, answers({ into: '', name: 'Luik / solar' }));
    expect((await grid('Luik - solar.csv')).cents).toEqual([
      [500, 700],
      [600, 800],
    ]);
  });

  it("does not go over a colleague's change unseen", async () => {
    const [files, answers] = [
      [csv('prijzen.csv', 'H \\ B;100;200 // 100;700;710 // 200;800;1000')],
      { vatIncluded: true, item: api.gridItem(GRID) },
    ];
    const { revision } = await read(files, answers);
    await office.raise();
    expect((await refusal(office.admin(api.importBook, { files, answers, revision }))).status).toBe(409);
    expect((await read(files, answers)).entries[0].warnings).toEqual(['Vervangt een wijziging in het concept']);
  });

  it('updates a list by code and a table by its keys, and asks about the rows that it lacks', async () => {
    await office.server.publish(withBook());
    const files = [
      csv('doeken.csv', 'code;meerprijs;prijsgroep // 007;30;A // N1;5;B'),
      csv('doekprijs.csv', 'groep;breedte;prijs // B;*;33 // A;*;12,5'),
    ];
    const kinds = (more) =>
      read(files).then(({ entries }) => ({
        found: { [entries[0].id]: { kind: 'list' }, [entries[1].id]: { kind: 'table', ...more } },
      }));
    const first = await read(files, await kinds({}));
    expect(first.entries.map(({ questions }) => questions[0].text)).toEqual([
      '1 rij staat niet in het bestand: 10,20.',
      '1 rij staat niet in het bestand: A t/m 1000.',
    ]);
    await save(files, { drop: false, ...(await kinds({ drop: true })) });
    const [zand, streep] = withBook().lists.doeken.options;
    expect((await shared('list:doeken')).options).toEqual([
      { ...zand, price: '30' },
      streep,
      { code: 'N1', title: 'N1', price: '5', properties: { prijsgroep: 'B' } },
    ]);
    expect((await shared('table:doekprijs')).cells).toEqual([
      ['B', '*', '33'],
      ['A', '*', '12,50'],
    ]);
  });
});

describe('our own workbook', () => {
  const exported = async () => readSheets(await office.admin(api.exportBook, {}));
  /** As a spreadsheet saves it again. */
  const edited = (sheets, change = (cell, _sheet) => cell) =>
    workbook(
      Object.fromEntries(
        sheets.map(({ name, rows }) => [
          name,
          rows.map((row) => row.map((cell) => (cell === '' ? null : change(cell, name)))),
        ]),
      ),
    );

  it('changes nothing when it comes back untouched', async () => {
    await office.server.publish(withBook());
    const { entries, unread } = await save([await edited(await exported())]);
    expect(entries.map(({ kind, state }) => `${kind} ${state}`)).toEqual([
      'grid same',
      'list same',
      'table same',
      'parts same',
      'amounts same',
    ]);
    expect([unread, await changed()]).toEqual([[], []]);
  });

  it('changes just the prices that were changed in it', async () => {
    const before = withBook();
    await office.server.publish(before);
    const prices = { luik: { 993: 999.5 }, doeken: { 26.4: 28 }, doekprijs: { 30: 31 }, Onderdelen: { 50: 51 } };
    await save([await edited(await exported(), (cell, sheet) => prices[sheet]?.[cell] ?? cell)]);
    before.grids[GRID].cents[1][1] = 99_950;
    before.lists.doeken.options[0].price = '28';
    before.tables.doekprijs.cells[2][2] = '31';
    expect([await grid(GRID), await shared('list:doeken'), await shared('table:doekprijs')]).toEqual([
      before.grids[GRID],
      before.lists.doeken,
      before.tables.doekprijs,
    ]);
    expect((await office.admin(api.listDraftParts, {})).data).toMatchObject([{ price: '51' }, { state: 'live' }]);
  });

  const surcharges = (sheets) => sheets.find(({ name }) => name === 'Toeslagen').rows;
  const setting = (changes) => (cell, sheet) => (sheet === 'Toeslagen' && cell in changes ? changes[cell] : cell);

  it('holds the surcharges of options, rules and charges, and takes them back in their formulas', async () => {
    const before = withBook();
    before.products[0].price.push({
      label: 'Steunen',
      amount: 'if(fd(breedte) > 1500, 19.5, -7) + 33 * ceil(fd(hoogte) / 900)',
    });
    await office.server.publish(before);
    const sheets = await exported();
    expect(surcharges(sheets).map((row) => [1, 3, 5, 6].map((at) => row[at]).join('|'))).toEqual(
      expect.arrayContaining([
        'Bediening: Motor|per m², minimaal 2 m²|12.5|',
        'Spoed|van Basisprijs||2.5',
        'Instellen|eenmalig, vervalt vanaf 5 stuks|45|',
      ]),
    );
    const changes = { 12.5: 12.5 * 1.041, 2.5: 3, 45: '€ 1.100', 19.5: 120, '-7': -8.25, 33: 4 };
    const files = [await edited(sheets, setting(changes))];
    expect((await save(files)).entries.at(-1).summary).toEqual(['6 gewijzigd']);
    const { product } = await office.admin(api.getDraftProduct, { slug: before.products[0].slug });
    expect([product.features[2].options[1].price, product.price.at(-2).percent, product.price.at(-1).amount]).toEqual([
      '13.01 * max(2, Pantseroppervlak)',
      3,
      'if(fd(breedte) > 1500, 120, -8.25) + 4 * ceil(fd(hoogte) / 900)',
    ]);
    expect((await shared('charges')).charges[0].amount).toBe('if(sum(1) < 5, 1100, 0)');
    expect((await read(files)).entries.at(-1)).toMatchObject({ state: 'same', questions: [], faults: [] });
  });

  it('leaves a surcharge that was changed in Lamel alone, and asks where both changed it', async () => {
    await office.server.publish(withBook());
    const sheets = await exported();
    const charge = { label: 'Instellen', prices_include_vat: true };
    const put = async (amount: string) => {
      const { revision } = await office.admin(api.getSharedItem, { item: 'charges' });
      await office.admin(api.saveSharedItem, {
        item: 'charges',
        revision,
        content: { charges: [{ ...charge, amount }] },
      });
    };
    await put('if(sum(1) < 5, 50, 0)');
    const last = async (changes, answers = {}) =>
      (await read([await edited(sheets, setting(changes))], answers)).entries.at(-1);
    const was = surcharges(sheets).at(-1)[5];
    expect((await last({})).state).toBe('same');
    expect((await last({ [was]: 60 })).questions).toMatchObject([{ ask: 'overwrite' }]);
    expect((await last({ [was]: 60 }, { overwrite: false })).state).toBe('same');
    expect((await last({ [was]: 'zestig' })).faults[0].place).toMatch(/Toeslagen.*rij \d+, kolom 6/);
    await put('50 * sum(1)');
    expect((await last({ [was]: 60 })).faults[0].message).toContain('anders berekend');
  });

  it('asks before it undoes what was changed after the export', async () => {
    const files = [await edited(await exported())];
    await office.raise();
    expect(asks(await read(files))[0]).toBe('overwrite');
    await save(files, { overwrite: false });
    expect(await changed()).toEqual([api.gridItem(GRID)]);
    await save(files, { overwrite: true });
    expect(await changed()).toEqual([]);
  });
});

describe('a list, a table and the charges in the back office', () => {
  const put = (item, content, revision = api.ABSENT) => office.admin(api.saveSharedItem, { item, revision, content });

  it('are made under a name that a formula can hold, and refused in another shape', async () => {
    const content = { headings: ['a', 'b'], cells: [['1', '2']] };
    const { revision } = await put('table:Max hoogte', content);
    for (const [item, wrong, status] of [
      ['table:max_hoogte', content, 422],
      ['table:a, b', content, 422],
      ['table:Ander', { headings: ['a', 'A'], cells: [] }, 422],
      ['table:Ander', { headings: ['a', 'b'], cells: [[1, 2]] }, 422],
      ['list:Ander', { options: [{ code: 'A' }] }, 422],
      ['charges', { charges: [{ net: 'ja' }] }, 422],
      ['product:luik', content, 404],
    ]) {
      expect([item, (await refusal(put(item, wrong))).status]).toEqual([item, status]);
    }
    await put('table:Max hoogte', { ...content, cells: [] }, revision);
    expect((await refusal(put('table:Max hoogte', { ...content, cells: [['3', '4']] }, revision))).status).toBe(409);
  });

  it('point at the cell that a product cannot read, and stay while something reads them', async () => {
    await office.server.publish(withBook());
    const { content, revision, used_by } = await office.admin(api.getSharedItem, { item: 'list:doeken' });
    expect(used_by).toEqual(['Luik']);
    const saved = await put('list:doeken', { options: [...content.options, { code: 'N', title: 'Nieuw' }] }, revision);
    expect(await office.admin(api.checkSharedItem, { item: 'list:doeken' })).toContainEqual(
      expect.objectContaining({ severity: 'error', item: 'list:doeken', path: [2, 'properties', 'prijsgroep'] }),
    );
    expect((await refusal(office.admin(api.removeDraftItem, { item: 'list:doeken', ...saved }))).message).toContain(
      'Luik',
    );
  });

  it('keep an unfinished charge, which cannot be published', async () => {
    const { revision } = await put('charges', { charges: [{ amount: '?' }] });
    const paths = (await office.admin(api.checkSharedItem, { item: 'charges' })).map(({ path }) => path.join());
    expect(paths).toEqual(['0,label', '0,prices_include_vat']);
    expect((await refusal(office.publish())).status).toBe(422);
    await put('charges', { charges: [] }, revision);
    expect(await changed()).toEqual([]);
  });
});
