import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { readFolder } from '../../../../portal/server/catalogue/read-folder.ts';
import { gridRows, writeFolder } from '../../../../portal/server/catalogue/write-folder.ts';
import { readSheets } from '../../../../portal/server/core/sheets/read.ts';
import { readGrid } from '../../../../portal/server/core/sheets/read-grid.ts';
import { writeSheet } from '../../../../portal/server/core/sheets/write.ts';
import * as api from '../../../../shared/api/catalogue/admin.ts';
import { listProducts } from '../../../../shared/api/lines/products.ts';
import { fetchBytes, refusal } from '../../../support/client.ts';
import { demoCatalogue } from '../../../support/server.ts';
import { backOffice, fileOf, GRID } from './back-office.ts';

const office = backOffice();

describe('a grid', () => {
  const preview = (content, options = {}) => office.admin(api.previewGrid, { file: fileOf(content), ...options });

  it('is read with what the file states, and leaves open what it does not', async () => {
    expect(await preview('Prijzen excl. btw\nBreedte \\ Hoogte (cm);100;150\n80;1;2\n90;3;4')).toMatchObject({
      grid: {
        columns: [800, 900],
        rows: [1000, 1500],
        cents: [
          [100, 300],
          [200, 400],
        ],
      },
      stated_unit: 'cm',
      stated_vat: false,
      labelled: true,
    });
    expect(await preview(';100;112,5\n100;1;2')).toMatchObject({
      stated_unit: null,
      stated_vat: null,
      labelled: false,
    });
  });

  it('lists every fault, and asks what is ambiguous', async () => {
    expect((await refusal(preview(';100;200\n100;1o;2\n200;3;#REF!'))).body).toMatchObject({
      count: 2,
      faults: [{ place: 'rij 2, kolom 2 (B)', message: "'1o' is geen bedrag." }, { place: 'rij 3, kolom 3 (C)' }],
    });
    const mixed = ';100;200\n100;1,038;2,500';
    expect((await refusal(preview(mixed))).body.ask).toBe('decimal');
    expect((await preview(mixed, { decimal: '.' })).grid.cents).toEqual([[103_800, 250_000]]);
    expect((await refusal(preview('%PDF-1.7'))).message).toContain('Dit is een pdf');
  });

  it('asks which sheet of a workbook', async () => {
    const sheet = (name, price) => ({
      sheet: name,
      data: [
        [null, 100, 200],
        [100, price, 9],
      ],
    });
    const workbook = await writeXlsxFile([sheet('Smal', 1), sheet('Breed', 2)]).toBuffer();
    expect((await refusal(preview(workbook))).body).toMatchObject({ ask: 'sheet', sheets: ['Smal', 'Breed'] });
    expect((await preview(workbook, { sheet: 'Breed' })).grid.cents).toEqual([[200, 900]]);
  });

  it('is replaced together with others, or not at all', async () => {
    const { grid, revision } = await office.admin(api.getDraftGrid, { name: GRID });
    const other = await office.admin(api.saveDraftGrid, { name: 'ander.csv', revision: api.ABSENT, grid });
    const dearer = { ...grid, cents: grid.cents.map((row) => row.map((cents) => cents && cents + 100)) };
    const first = { name: GRID, revision, grid: dearer };
    const second = { name: 'ander.csv', revision: other.revision, grid: dearer };
    const save = (changes = {}) => office.admin(api.saveDraftGrids, { grids: [first, { ...second, ...changes }] });
    const before = await office.overview();
    for (const [changes, status] of [
      [{ revision: 'eerder' }, 409],
      [{ name: 'weg.csv' }, 409],
      [{ name: '../nieuw', revision: api.ABSENT }, 404],
      [{ name: GRID }, 422],
      [{ grid: { ...grid, cents: [[1]] } }, 422],
    ]) {
      expect((await refusal(save(changes))).status).toBe(status);
    }
    expect(await office.overview()).toEqual(before);
    await save();
    // As after a lost answer.
    await save();
    for (const { name } of [first, second])
      expect((await office.admin(api.getDraftGrid, { name })).grid).toEqual(dearer);
  });

  it('is stored only when whole and under a free name, and removed only when unused', async () => {
    const { grid, revision } = await office.admin(api.getDraftGrid, { name: GRID });
    const save = (name, changes = {}) =>
      office.admin(api.saveDraftGrid, { name, revision: api.ABSENT, grid: { ...grid, ...changes } });
    for (const changes of [
      { rows: [2000, 1000] },
      { cents: [[1]] },
      {
        cents: [
          [1, 0.5],
          [1, 1],
        ],
      },
      { columns: [1, 'a'] },
    ]) {
      expect((await refusal(save('b.csv', changes))).errors).toHaveProperty('grid');
    }
    for (const name of ['LUIK.xlsx', '../b.csv', 'b'])
      expect((await refusal(save(name))).errors).toHaveProperty('name');
    await save('b.csv');
    await office.admin(api.removeDraftItem, { item: 'grid:b.csv', revision });
    expect(
      (await refusal(office.admin(api.removeDraftItem, { item: api.gridItem(GRID), revision }))).message,
    ).toContain('Luik');
    expect((await office.overview()).changes).toEqual([]);
  });

  it('warns when it is on another VAT basis than its product', async () => {
    const { grid, revision } = await office.admin(api.getDraftGrid, { name: GRID });
    await office.admin(api.saveDraftGrid, { name: GRID, revision, grid: { ...grid, vat_included: false } });
    const { findings } = await office.admin(api.checkDraft, { items: (await office.overview()).changes });
    expect(findings).toMatchObject([{ severity: 'warning', message: expect.stringContaining('Dat scheelt 21%') }]);
  });

  it('comes back the same from its export', async () => {
    const sizes = fc
      .uniqueArray(fc.integer({ min: 1, max: 100_000 }), { minLength: 1, maxLength: 5 })
      .map((all) => all.sort((a, b) => a - b));
    const headings = fc.uniqueArray(fc.constantFrom('RAL', 'Trend; mat', '=Led', 'Prijs'), { minLength: 1 });
    const cell = fc.option(fc.integer({ min: -500_000, max: 5_000_000 }));
    const grids = fc
      .tuple(sizes, fc.oneof(sizes, headings))
      .chain(([rows, columns]) =>
        fc.record(
          {
            rows: fc.constant(rows),
            columns: fc.constant(columns),
            cents: fc.tuple(...rows.map(() => fc.tuple(...columns.map(() => cell)))),
          },
          { noNullPrototype: true },
        ),
      )
      .filter(({ cents }) => cents.flat().some((cents) => cents !== null));
    const choices = [
      fc.constantFrom('mm', 'cm'),
      fc.constantFrom('hoogte', 'breedte'),
      fc.constantFrom('csv', 'csv', 'xlsx'),
    ];
    await fc.assert(
      fc.asyncProperty(grids, ...choices, async (grid, unit, rows, format) => {
        const file = await writeSheet(gridRows({ ...grid, vat_included: false }, [{ unit, rows }]), format);
        expect(readGrid(await readSheets(file))).toMatchObject({ grid, statedVat: false, notes: [] });
      }),
      { seed: 8, numRuns: 200 },
    );
  });
});

describe('parts', () => {
  const send = (content, options = {}) =>
    office.admin(api.importParts, { file: fileOf(content), vat_included: false, replace: false, ...options });
  const parts = async (query = {}) => (await office.admin(api.listDraftParts, query)).data;

  it('are previewed, then merged, keeping what the file has no column for', async () => {
    const list = 'Artikelnr;Naam;Eenheid;Prijs\nzender;Handzender;stuk;500,00\nPLUG;Plug;stuk;0,125';
    const preview = await send(list);
    expect(preview).toMatchObject({ added: 1, changed: 1, same: 1, removed: 0, suspects: 1 });
    expect(await send(list, { replace: true })).toMatchObject({ same: 0, removed: 1 });
    expect(await parts()).toHaveLength(2);
    await send(list, { revision: preview.revision });
    expect(await parts()).toMatchObject([
      { code: 'ZENDER', category: 'Bediening', price: '500', live_price: '50', state: 'changed' },
      { code: 'AS', price: '11.37', unit: 'meter', state: 'live' },
      { code: 'PLUG', price: '0.125', state: 'new' },
    ]);
    expect((await refusal(send(list, { revision: preview.revision }))).status).toBe(409);
  });

  it('come in all or not at all', async () => {
    const { revision } = (await office.overview()).parts;
    const refused = await refusal(send('code;naam;eenheid;prijs\nA;Goed;stuk;1\nB;;doos;gratis', { revision }));
    expect(refused.body.faults.map(({ place }) => place)).toEqual(
      ['2 (B)', '3 (C)', '4 (D)'].map((at) => `rij 3, kolom ${at}`),
    );
    expect((await office.overview()).changes).toEqual([]);
  });

  it('lose their VAT only when that is asked, and never against the file', async () => {
    const list = 'code;naam;eenheid;Prijs (incl. btw)\nA;Koord;stuk;9,95';
    expect((await refusal(send(list))).message).toContain('inclusief BTW');
    expect((await send(list, { vat_included: true })).rows[0].part.price).toBe('8.2231');
    await expect(readFolder(new Map([['parts.csv', Buffer.from(list)]]))).rejects.toThrow('include VAT');
  });

  it('are edited one by one, by several people', async () => {
    const [remote, axle] = await parts();
    await office.admin(api.saveDraftPart, { ...remote, name: '=1+1', price: '1.234,5' });
    await office.admin(api.removeDraftPart, axle);
    expect((await refusal(office.admin(api.saveDraftPart, { ...remote, price: '7' }))).status).toBe(409);
    expect((await refusal(office.admin(api.saveDraftPart, { ...remote, revision: api.ABSENT }))).errors).toHaveProperty(
      'code',
    );
    expect((await refusal(office.admin(api.saveDraftPart, { ...axle, price: '0' }))).errors).toHaveProperty('price');
    expect(await parts({ search: 'BEDIENING' })).toMatchObject([{ price: '1234.5' }]);
    const workbook = await fetchBytes(office.admin, '/api/admin/catalogue/parts/export');
    expect((await readSheets(workbook))[0].rows[1]).toEqual(['ZENDER', '=1+1', 'Bediening', 'stuk', 1234.5, 'nee']);
    expect(await send(workbook, { replace: true })).toMatchObject({ same: 1, changed: 0, added: 0, removed: 0 });
  });
});

describe('the whole catalogue', () => {
  const importZip = async (bytes) =>
    office.admin(api.importCatalogue, {
      file: fileOf(bytes, 'catalogus.zip'),
      revision: (await office.overview()).revision,
    });

  it('survives the folder format', async () => {
    const demo = await demoCatalogue();
    demo.parts.push({
      code: '007',
      name: '+ "Plug"; 6 mm',
      category: ['-A', 'B'],
      unit: 'MM',
      price: '0.001234',
      net: true,
    });
    demo.grids['Los (2027).xlsx'] = { ...demo.grids['screen-lak.csv'], vat_included: true };
    demo.products.reverse().forEach((product, position) => {
      product.position = position;
    });
    expect(await readFolder(await writeFolder(office.server.services, demo))).toEqual({
      catalogue: demo,
      warnings: [],
      locate: expect.any(Function),
    });
  });

  it('serves an uploaded picture to any site, and carries it through a zip', async () => {
    const photo = sharp({ create: { width: 3000, height: 1500, channels: 3, background: 'red' } }).withMetadata({
      orientation: 6,
    });
    const upload = (content) => office.admin(api.uploadCatalogueImage, { file: fileOf(content, 'Gevel.jpg') });
    const { address } = await upload(await photo.jpeg().toBuffer());
    expect((await refusal(upload('tekst'))).status).toBe(422);
    expect((await refusal(upload(Buffer.from('ffd8ff00', 'hex')))).status).toBe(422);
    await office.edit((product) => Object.assign(product, { image_path: `${address}.png` }));
    expect((await refusal(office.publish())).message).toContain('ontbreekt');
    await office.edit((product) => Object.assign(product, { image_path: address }));
    const { version } = await office.publish();

    const [{ image_path }] = await office.dealer(listProducts, {});
    const response = await fetch(office.server.url + image_path);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'image/webp',
      'access-control-allow-origin': '*',
      'content-security-policy': expect.stringContaining('sandbox'),
    });
    expect(await sharp(await response.arrayBuffer()).metadata()).toMatchObject({ width: 600, height: 1200 });
    expect((await fetch(`${office.server.url}/catalogue-images/weg.png`)).status).toBe(404);

    const files = Object.entries(
      unzipSync(await fetchBytes(office.admin, `/api/admin/catalogue/export?version=${version}`)),
    );
    await office.raise();
    await office.server.db.deleteFrom('catalogue_images').execute();
    const inFolder = files.flatMap(([name, bytes]) => [
      [`Mijn map/${name}`, bytes],
      [`__MACOSX/${name.replace(/[^/]+$/, '._$&')}`, bytes],
    ]);
    expect(await importZip(zipSync(Object.fromEntries(inFolder)))).toEqual({ changes: 0, warnings: [] });
    expect((await fetch(office.server.url + image_path)).status).toBe(200);
  });

  it('loses the metadata of its pictures once, and names the files that it did not read', async () => {
    const files = unzipSync(await fetchBytes(office.admin, '/api/admin/catalogue/export'));
    const photo = sharp({ create: { width: 40, height: 20, channels: 3, background: 'red' } })
      .withExif({ IFD0: { Artist: 'Geheim' } })
      .withMetadata({ orientation: 6 });
    const svg = '<svg xmlns="http://www.w3.org/2000/svg"><metadata>Geheim</metadata><g/></svg>';
    const pictures = { jpg: await photo.jpeg().toBuffer(), png: await photo.png().toBuffer(), svg: Buffer.from(svg) };
    for (const [kind, bytes] of Object.entries(pictures)) {
      expect(bytes.includes('Geheim')).toBe(true);
      const product = { ...JSON.parse(Buffer.from(files['products/luik.json'])), image_path: `images/a.${kind}` };
      const own = { 'products/luik.json': Buffer.from(JSON.stringify(product)), [`images/a.${kind}`]: bytes };
      const { warnings } = await importZip(zipSync({ ...files, ...own, 'grid/x.csv': bytes, '.DS_Store': bytes }));
      expect(warnings).toEqual(["Bestanden die niet zijn ingelezen: 'grid/x.csv'."]);
      const { image_path } = (await office.admin(api.getDraftProduct, { slug: 'luik' })).product;
      const served = Buffer.from(await (await fetch(office.server.url + image_path)).arrayBuffer());
      expect([image_path.slice(-3), served.includes('Geheim')]).toEqual([kind, false]);
      if (kind !== 'svg') expect(await sharp(served).metadata()).toMatchObject({ width: 20, height: 40 });
      const { revision } = await office.overview();
      await importZip(await fetchBytes(office.admin, '/api/admin/catalogue/export'));
      expect((await office.overview()).revision).toBe(revision);
    }
  });

  it('takes back the export of a list of parts that grows past 10 MB', async () => {
    const category = Array(6).fill('è'.repeat(190)).join('>');
    const rows = Array.from({ length: 4600 }, (_, n) => `A${n};${'é'.repeat(200)};${category};stuk;1\n`);
    const list = Buffer.from(`code;naam;categorie;eenheid;prijs\n${rows.join('')}`, 'latin1');
    const input = { file: fileOf(list), vat_included: false, replace: true };
    await office.admin(api.importParts, { ...input, revision: (await office.overview()).parts.revision });
    const { revision } = await office.overview();
    const zip = await fetchBytes(office.admin, '/api/admin/catalogue/export');
    expect([list.length < 10e6, unzipSync(zip)['parts.csv'].length > 10e6]).toEqual([true, true]);
    await importZip(zip);
    expect((await office.overview()).revision).toBe(revision);
    const more = fileOf(Buffer.from(list.toString('latin1').replaceAll('\nA', '\nB'), 'latin1'));
    const refused = await refusal(office.admin(api.importParts, { ...input, file: more, replace: false }));
    expect(refused.message).toContain('langer dan 18 MB');
  });

  it('deletes a picture after a week in which no version or draft came to show it', async () => {
    const upload = async (name) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" id="${name}"/>`;
      return (await office.admin(api.uploadCatalogueImage, { file: fileOf(svg, `${name}.svg`) })).address;
    };
    const show = (image_path) => office.edit((product) => Object.assign(product, { image_path }));
    const addresses = [];
    for (const name of ['oud', 'live', 'concept', 'los']) addresses.push(await upload(name));
    for (const address of addresses.slice(0, 2)) await show(address).then(() => office.publish());
    await show(addresses[2]);
    const statuses = async (days) => {
      office.server.advance(days * 86_400_000);
      await office.server.runJob('remove unused catalogue pictures');
      return Promise.all(addresses.map(async (address) => (await fetch(office.server.url + address)).status));
    };
    expect(await statuses(6)).toEqual([200, 200, 200, 200]);
    expect(await statuses(2)).toEqual([200, 200, 200, 404]);
    await office.server.db.deleteFrom('catalogue_drafts').execute();
    expect(await statuses(0)).toEqual([200, 200, 404, 404]);
    await office.logIn();
  });

  it('refuses a bad zip by its cause, and keeps the draft', async () => {
    await office.raise();
    const before = await office.overview();
    const good = unzipSync(await fetchBytes(office.admin, '/api/admin/catalogue/export'));
    for (const [bytes, message] of [
      ['geen zip', 'geen zip-bestand'],
      [zipSync(good).subarray(0, 200), 'beschadigd'],
      [zipSync({ ...good, 'products/b.json': Buffer.from('{\n"a" 1}') }), 'products/b.json, regel 2: Ongeldige JSON'],
      [zipSync({ a: good, b: good }), 'meer dan één catalogus'],
      [zipSync({ 'parts.csv': new Uint8Array(61e6) }, { level: 1 }), 'uitgepakt groter'],
    ]) {
      expect(await refusal(importZip(bytes))).toMatchObject({ status: 422, message: expect.stringContaining(message) });
    }
    const stale = office.admin(api.importCatalogue, { file: fileOf(zipSync(good)), revision: 'eerder' });
    expect((await refusal(stale)).status).toBe(409);
    expect(await office.overview()).toEqual(before);
  });
});
