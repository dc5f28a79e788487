import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { compileCatalogue, readVersion } from '../../../../portal/server/catalogue/live.ts';
import { readFolder } from '../../../../portal/server/catalogue/read-folder.ts';
import { writeFolder } from '../../../../portal/server/catalogue/write-folder.ts';
import { writeSheet } from '../../../../portal/server/core/sheets/write.ts';
import * as api from '../../../../shared/api/catalogue/admin.ts';
import { listArticles } from '../../../../shared/api/lines/parts.ts';
import { getPrice, getProduct, priceLines } from '../../../../shared/api/lines/products.ts';
import { compileProduct } from '../../../../shared/catalogue/compile-product.ts';
import { door, doorFiles, plainDoor } from '../../../support/book.ts';
import { fetchBytes, refusal } from '../../../support/client.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { backOffice, fileOf } from './back-office.ts';

const bytesOf = (files) =>
  Object.entries(files).flatMap(([name, content]) => (content ? [[name, Buffer.from(content)]] : []));
const read = (changes = {}, product = door()) => readFolder(new Map(bytesOf({ ...doorFiles(product), ...changes })));
const faultsOf = (...given) =>
  read(...given).then(
    ({ warnings }) => warnings.map(({ file, place, cause }) => `${file}: warning: ${place?.en}: ${cause.en}`),
    ({ message }) => message.split('\n'),
  );
async function compiled(...given) {
  const { catalogue, locate } = await read(...given);
  return compileProduct(catalogue.products[0], catalogue, locate);
}

it('says where each cent comes from, and what the piece is made of', async () => {
  const product = await compiled();
  const answers = { ...plainDoor, breedte: 1100, gaas: 'PET', kleur: 'LAK:6009', luik: 'JA', grepen: 2 };
  const { list_cents, lines } = product.price(answers, { formulas: true });
  expect(lines.map(({ label, cents, source, formula }) => [label, cents, source, formula])).toEqual([
    ['Kleur: Gelakt', 6050, 'lists/kleuren.csv D4 (LAK: meerprijs)', '5.5 * 1100 / 100'],
    [
      'Kattenluik: Ja',
      8317,
      expect.stringMatching(/^products\/hordeur.json:\d+ \(features\[4].options\[1].price\)$/),
      undefined,
    ],
    ['Deur', 51_700, 'grids/deur.csv C2 (2000 × 2200)', undefined],
    ['Gaas', 3945, 'tables/gaasprijs.csv B3 (GRB: prijs)', '2.2 * 17.93'],
    ['Greep', 1290, 'parts.csv D2 (GR-1)', '2 * 6.45'],
  ]);
  expect([list_cents, product.leadDays(answers), product.leadDays(plainDoor)]).toEqual([71_302, 25, 10]);
  expect(product.materials(answers)).toMatchObject([
    {
      label: 'Staander',
      part: 'PR-1',
      quantity: 2,
      length_mm: 1963,
      width_mm: null,
      colour: 'LAK:6009',
      colour_title: 'RAL 6009 (Gelakt)',
    },
    { label: 'Greep', part: 'GR-1', quantity: 2, length_mm: null, colour: null },
  ]);
  expect([product.materials(plainDoor).length, product.price(plainDoor).lines.at(-1).label]).toEqual([1, 'Gaas']);
});

it.each([
  ['PR-1', 'fd(hoogte) / 1000', false, 1960],
  ['sc-1', '8', false, 100],
  ['GS-1', 'Pantseroppervlak', true, 1936],
  ['SP-1', '1', false, undefined],
])('prices the part %s × %s', async (part, quantity, prices_include_vat, cents) => {
  const price = [door().price[0], { label: 'Deel', part, quantity }];
  const { lines, on_request } = (await compiled({}, { ...door(), prices_include_vat, price })).price(plainDoor);
  expect([lines[1]?.cents, on_request]).toEqual([cents, cents ? undefined : true]);
});

it("puts a grid's cell on request only where the product takes requests", async () => {
  const large = { ...plainDoor, breedte: 2500, hoogte: 2500 };
  expect((await compiled()).price(large)).toMatchObject({
    list_cents: null,
    requests: [{ source: 'grids/deur.csv D3 (3000 × 3000)' }],
  });
  expect((await compiled({}, { ...door(), takes_requests: false })).engine.check(large).ok).toBe(false);
});

describe('a sheet', () => {
  const sizes = [
    ['breedte', 'STD', 'PET', 'RVS'],
    ['t/m 1200', 3000, 2800, 2400],
    ['t/m 2000', 3000, 2500, '-'],
    ['*', 2900, null, '–'],
  ];
  it.each([
    ['under titles', { 'tables/maten.csv': `Maten 2027;;;\n;Gaas;;\n\n${doorFiles()['tables/maten.csv']}\n\n` }],
    [
      'under a title as wide as itself',
      { 'tables/gaasprijs.csv': `Prijslijst;2027\n\n${doorFiles()['tables/gaasprijs.csv']}` },
    ],
    ['in capitals', { 'tables/gaasprijs.csv': 'GROEP;Prijs (€)\ngra;0\ngrb;€ 17,93\ngrc;41,29*' }],
    [
      'with thousands and an empty corner',
      { 'tables/maten.csv': ';std;pet;rvs\nT/M 1.200 mm;3.000;2.800;2.400\n<=2.000;3.000;2.500;n.v.t.\n*;2.900;x;' },
    ],
    ['in English', { 'tables/gaasprijs.csv': 'groep,prijs\nGRA,0.00\nGRB,17.93\nGRC,41.29' }],
    ['in a workbook', { 'tables/maten.csv': null, 'tables/Maten.xlsx': writeSheet(sizes, 'xlsx') }],
    [
      'with its columns in another order',
      {
        'lists/gaas.csv':
          'Collectie\n\nPrijsgroep;Kg m²;Titel;Code\nGRA;1,5;Standaard;STD\nGRB;2,25;Huisdiergaas;PET\nGRC;3;Roestvrij staal;RVS',
      },
    ],
  ])('reads the same %s', async (_, files) => {
    const changes = Object.fromEntries(
      await Promise.all(Object.entries(files).map(async ([name, content]) => [name, await content])),
    );
    const told = ({ engine, price, values }) =>
      [900, 1201, 2001].flatMap((breedte) =>
        [2400, 2501, 2801].flatMap((hoogte) =>
          ['STD', 'PET', 'RVS'].map((gaas) => {
            const answers = { ...plainDoor, breedte, hoogte, gaas };
            return engine.check(answers).ok && [price(answers).list_cents, values(answers)];
          }),
        ),
      );
    expect(await faultsOf(changes)).toEqual([]);
    expect(told(await compiled(changes))).toEqual(told(await compiled()));
  });

  const edited = (file: string, from: string, to: string) => ({ [file]: doorFiles()[file].replace(from, to) });
  it.each([
    [
      edited('lists/gaas.csv', 'GRB', ''),
      "lists/gaas.csv: error: row 3, column 5 (E): option 'PET' lacks 'prijsgroep'",
    ],
    [
      edited('lists/gaas.csv', 'RVS;', 'PET;'),
      "lists/gaas.csv: error: row 4, column 1 (A): the code 'PET' is used twice",
    ],
    [edited('lists/gaas.csv', 'Huisdiergaas', ''), "lists/gaas.csv: error: row 3, column 2 (B): 'titel' is empty"],
    [
      edited('lists/gaas.csv', 'inkoop', 'meerprys'),
      "lists/gaas.csv: warning: row 2, column 6 (F): nothing reads the column 'meerprys'",
    ],
    [
      edited('lists/kleuren.csv', 'fd(breedte)', 'breedte'),
      "lists/kleuren.csv: error: row 4, column 4 (D): unknown name 'breedte'",
    ],
    [
      edited('lists/kleuren.csv', '12,34', '1.100'),
      "lists/kleuren.csv: error: row 3, column 4 (D): '1.100' is read as 1.1",
    ],
    [edited('lists/kleuren.csv', '12,34', '-'), 'lists/kleuren.csv: warning: row 3, column 4 (D): a dash'],
    [edited('lists/kleuren.csv', ';ja', ';misschien'), "lists/kleuren.csv: error: row 4, column 6 (F): 'misschien'"],
    [
      edited('tables/maten.csv', '2500', '25OO'),
      "tables/maten.csv: error: row 3, column 3 (C): '25OO' is not a number",
    ],
    [edited('tables/maten.csv', 't/m 2000', '<= 1200'), 'tables/maten.csv: error: row 3, column 1 (A): the row'],
    [
      edited('tables/maten.csv', 'RVS', 'pet'),
      "tables/maten.csv: error: row 1, column 4 (D): more than one column could be 'pet'",
    ],
    [
      edited('tables/gaasprijs.csv', 'GRC', 'GCR'),
      "tables/gaasprijs.csv: warning: row 4, column 1 (A): no option, property or expression has the code 'GCR'",
    ],
    [
      edited('charges.json', 'ral(kleur)', 'ral(lak)'),
      "charges.json:10:8: error: [0].per[0], position 1: unknown step 'lak'",
    ],
    [
      edited('products/hordeur.json', '"83.17"', '1.100'),
      "error: features[4].options[1].price, position 1: '1.100' is read as 1.1",
    ],
    [{ 'tables/notities.csv': 'Alleen een zin' }, 'nothing uses this file, so it is left out'],
  ])('with the slip %j is named by file and cell', async (changes, fault) => {
    expect(await faultsOf(changes)).toContainEqual(expect.stringContaining(fault));
  });
});

describe('on the server', () => {
  const office = backOffice();
  const importZip = async (bytes) =>
    office.admin(api.importCatalogue, {
      file: fileOf(bytes, 'boek.zip'),
      revision: (await office.overview()).revision,
    });
  const zipOf = (changes = {}) => zipSync(Object.fromEntries(bytesOf({ ...doorFiles(), ...changes })));
  const publishDoor = () => importZip(zipOf()).then(() => office.publish());
  const priced = async (line) =>
    (await office.dealer(priceLines, { lines: [{ id: 'a', product: 'hordeur', quantity: 1, ...line }] })).lines[0];

  it('a book survives an export, the editor and a new import', async () => {
    const { version } = await publishDoor();
    const { catalogue } = await read();
    expect(await readVersion(office.server.services, version)).toEqual(catalogue);
    expect((await readFolder(await writeFolder(office.server.services, catalogue))).catalogue).toEqual(catalogue);

    const { product, revision, book } = await office.admin(api.getDraftProduct, { slug: 'hordeur' });
    expect(book.parts.map(({ code }) => code)).toEqual(['GR-1', 'PR-1']);
    await office.admin(api.saveDraftProduct, { slug: 'hordeur', revision, product });
    const grid = await office.admin(api.getDraftGrid, { name: 'deur.csv' });
    await office.admin(api.saveDraftGrid, { name: 'deur.csv', ...grid });
    for (const row of (await office.admin(api.listDraftParts, {})).data) {
      await office.admin(api.saveDraftPart, {
        ...row,
        unit: row.per ?? row.unit,
        price: row.on_request ? 'Op aanvraag' : row.price,
      });
    }
    expect((await office.overview()).changes).toEqual([]);
    const exported = await fetchBytes(office.admin, '/api/admin/catalogue/export');
    expect(Object.keys(unzipSync(exported)).sort()).toEqual(Object.keys(doorFiles()).sort());
    expect(await importZip(exported)).toEqual({ changes: 0, warnings: [] });
  });

  it('a changed list is a change of its own, and is checked with the products that use it', async () => {
    await publishDoor();
    const files = doorFiles();
    await importZip(
      zipOf({
        'lists/gaas.csv': `${files['lists/gaas.csv']}\nALU;Aluminium;;2;GRD;1`,
        'tables/gaasprijs.csv': `${files['tables/gaasprijs.csv']}GRD;30`,
      }),
    );
    const { changes } = await office.overview();
    expect(changes.map(({ title, details }) => [title, ...details])).toEqual(
      expect.arrayContaining([
        ['Lijst gaas', 'Opties nieuw: ALU'],
        ['Tabel gaasprijs', '1 van de 4 rijen nieuw of gewijzigd'],
      ]),
    );
    const { findings } = await office.admin(api.checkDraft, { items: changes });
    expect(findings).toMatchObject([
      { item: 'list:gaas', place: 'Lijst gaas › ALU', message: expect.stringContaining('nooit') },
    ]);
  });

  it('a removed product takes its charges along', async () => {
    await publishDoor();
    await office.admin(api.removeDraftItem, {
      item: 'product:hordeur',
      revision: (await office.overview()).products[0].revision,
    });
    const { version } = await office.publish();
    expect(await readVersion(office.server.services, version)).not.toHaveProperty('charges');
  });

  it('a dealer gets no amount, price group, source or material', async () => {
    await publishDoor();
    const data = Object.entries({ ...plainDoor, gaas: 'PET' }).map(([feature_code, num_value]) => ({
      feature_code,
      num_value,
    }));
    const product = JSON.stringify(await office.dealer(getProduct, { slug: 'hordeur' }));
    expect(product).not.toMatch(
      /83\.17|12\.34|5\.5|17\.93|41\.29|7[.,]77|GR[ABC-]|prijsgroep|inkoop|Staander|"price"|properties/,
    );
    expect(product).toContain('Scheurt niet');
    expect(JSON.stringify(await office.dealer(getPrice, { product_isp_code: 'HD', data }))).not.toMatch(
      /\.csv|Staander/,
    );
  });

  it('a summary leaves out what was pre-selected as none, and names the option beside its RAL number', async () => {
    await publishDoor();
    const told = async (answers) =>
      (await priced({ answers: { ...plainDoor, ...answers } })).summary
        .slice(3)
        .map(({ title, value }) => `${title}: ${value}`);
    expect(await told({})).toEqual(['Kleur: Wit', 'Gewicht: 3 kg']);
    expect(await told({ kleur: 'LAK:6009', luik: 'JA', grepen: 1 })).toEqual([
      'Kleur: RAL 6009 (Gelakt)',
      'Kattenluik: Ja',
      'Extra grepen: 1 st',
      'Gewicht: 3 kg',
    ]);
  });

  it('a RAL number comes as a value too, and a fifth digit is refused', async () => {
    await publishDoor();
    const others = Object.entries(plainDoor).flatMap(([feature_code, num_value]) =>
      feature_code === 'kleur' ? [] : { feature_code, num_value },
    );
    const send = (num_value) =>
      office.dealer(getPrice, {
        product_isp_code: 'HD',
        data: [...others, { feature_code: 'kleur', option_code: 'LAK', num_value }],
      });
    expect((await send('RAL 7016')).breakdown.list_cents).toBe(46_600);
    for (const typed of ['70166', '17016'])
      expect((await refusal(send(typed))).message).toBe(`RAL ${typed} bestaat niet`);
  });

  it('what is on request has no price, and parts say what a piece is', async () => {
    await publishDoor();
    const unpriced = { purchase_cents: null, consumer_cents: null };
    expect(await priced({ answers: { ...plainDoor, breedte: 2500, hoogte: 2500 } })).toMatchObject(unpriced);
    expect(await priced({ product: 'part', part: { code: 'SP-1' } })).toMatchObject(unpriced);
    expect(await priced({ product: 'part', part: { code: 'SC-1' } })).toMatchObject({
      purchase_cents: 750,
      summary: [{}, { value: 'pak van 100' }],
    });
    const { data } = await office.dealer(listArticles, { sort_by: 'code', sort_order: 'asc' });
    expect(data.map(({ per, on_request }) => per ?? on_request)).toEqual([
      undefined,
      'm²',
      undefined,
      'pak van 100',
      true,
    ]);
  });

  it('a version of a later format is refused, not misread', async () => {
    const { db, services } = office.server;
    const { id } = await db.selectFrom('catalogue_versions').select('id').orderBy('id').executeTakeFirstOrThrow();
    expect((await compileCatalogue(id, await readVersion(services, id))).charges([], {}, true)).toEqual([]);
    const store = (format) =>
      db
        .updateTable('catalogue_versions')
        .set({ data: JSON.stringify({ ...smallCatalogue(), format }) })
        .where('id', '=', id)
        .execute();
    await store(3);
    await expect(readVersion(services, id)).rejects.toThrow('needs a newer Lamel');
    await store(1);
  });
});
