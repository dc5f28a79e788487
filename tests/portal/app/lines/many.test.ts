// @vitest-environment node
import { describe, expect, test } from 'vitest';
import { changeLine } from '../../../../portal/app/lines/many/change-line.ts';
import { columnsOf, firstRow, planHouse, readRow } from '../../../../portal/app/lines/many/house.ts';
import { createHouseList } from '../../../../portal/app/lines/many/house-list.ts';
import { readPasted } from '../../../../portal/app/lines/many/paste.ts';
import { exampleAnswers } from '../../../../shared/drawing/example.ts';
import { createEngine } from '../../../../shared/engine/engine.ts';
import { toPublicProduct } from '../../../../shared/pricing/public-product.ts';
import { createEditDraft } from '../../../../shared/stores/edit-draft.ts';
import { memoryStorage } from '../../../support/network.ts';
import { demoCatalogue } from '../../../support/server.ts';

const catalogue = await demoCatalogue();
const engines = catalogue.products.map((product) => createEngine(toPublicProduct(product, catalogue)));
const shutter = engines.find(({ product }) => product.slug === 'rolluik');
const finished = (answers = {}) =>
  shutter.resolve({ breedte: 2000, hoogte: 2000, ...answers }, { defaults: true }).answers;
const fields = { reference: 'Keuken', quantity: 1, remark: '', mounting: 'OPMUUR' };
const houseOf = (answers, pinned = [], engine = shutter) =>
  planHouse(engine, engine.resolve(answers), { fields, referenceRequired: true, pinned });
const row = (house, cells) => readRow(house, { '@reference': 'Raam', breedte: '800', hoogte: '900', ...cells });

describe('a row of a house', () => {
  const house = houseOf(finished({ kastvorm: 'RECHT' }));

  test("takes the smallest box that fits and says so, and keeps the user's own choices", () => {
    const { line, differences } = row(house, {});
    expect(line).toMatchObject({ quantity: 1, mounting: 'OPMUUR', answers: { kast: '137', kastvorm: 'RECHT' } });
    expect(differences.map(({ code }) => code)).toEqual(['kast']);
    expect(row(houseOf(finished(), ['kast']), {}).line.answers.kast).toBe('165');
  });

  test('has its own mounting, where the product was asked for one', () => {
    expect(row(house, { '@mounting': 'kozijn' }).line.mounting).toBe('OPKOZIJN');
    const unasked = { ...house, fields: { ...fields, mounting: null } };
    expect(columnsOf(house).length - columnsOf(unasked).length).toBe(1);
    expect(row(unasked, { '@mounting': 'kozijn' }).line.mounting).toBeNull();
  });

  test('never swaps an own choice that does not fit', () => {
    const small = houseOf(finished({ hoogte: 900, kast: '150' }));
    expect(row(small, { hoogte: '2500' }).problem).toMatchObject({ code: 'kast' });
  });

  test('drops the steps that its own control has no use for, also when its cell says so', () => {
    const { answers } = row(houseOf(finished({ zender: '5K' })), { bediening: 'band', kabellengte: 'n.v.t.' }).line;
    expect(answers).not.toHaveProperty('zender');
    expect(row(house, { bediening: 'band', zender: 'geen' }).problem).toBeUndefined();
    expect(row(house, { zender: 'geen' }).line.answers.zender).toBe('GEEN');
  });

  test.each([
    [{ hoogte: '' }, 'hoogte', 'Hoogte is nog niet ingevuld'],
    [{ breedte: '125,5' }, 'breedte', 'Bedoel je 125,5 cm?'],
    [{ breedte: '4001' }, 'breedte', 'tussen 400 en 4000'],
    [{ bediening: 'motor' }, 'bediening', 'meer dan één keuze'],
    [{ bediening: 'band', zender: '5K' }, 'zender', 'Niet van toepassing'],
    [{ '@mounting': 'muur' }, '@mounting', 'meer dan één keuze'],
    [{ '@quantity': '0' }, '@quantity', 'minimaal 1'],
    [{ '@reference': ' ' }, '@reference', 'eferentie'],
  ])('with %j is refused at %s', (cells, code, reason) => {
    expect(row(house, cells).problem).toEqual({ code, reason: expect.stringContaining(reason) });
  });

  test('is, as the first row, exactly the product that it starts from', () => {
    for (const engine of engines) {
      for (let seed = 0; seed < 15; seed++) {
        const answers = exampleAnswers(engine, seed);
        const planned = houseOf(answers, [], engine);
        expect(readRow(planned, firstRow(planned)).line?.answers).toEqual(answers);
      }
    }
  });
});

describe('pasted cells', () => {
  const columns = columnsOf(houseOf(finished()));
  const targets = ['@reference', 'breedte', 'hoogte', '@quantity'].map((code) => columns.find((c) => c.code === code));
  const paste = (text) => readPasted(text, columns, targets);
  const ROW = { '@reference': 'Hal, links', breedte: '1250', hoogte: '1400', '@quantity': '2' };

  test.each([
    'Hal, links\t1250\t1400\t2\r\n',
    'Hal, links; 1250; 1400; 2',
    'Referentie,Breedte,Hoogte,Aantal\n"Hal, links",1250,1400,2\n',
    '"Hal,\nlinks"\t1250\t1400\t2\t\t\n\t\t\n',
    '\ufeffFam. Visser\n\nAantal;HOOGTE [mm];Breedte in mm;Ruimte\n\n2;1400;1250;Hal, links',
    'Ruimte\tBreedte\tHoogte\tAantal\n\tcm\t(cm)\tst\nHal, links\t125\t140\t2\nTotaal\t125\t140\t2',
    'Ref.\tB (cm)\tH (m)\tStuks\nHal, links\t125\t1,4\t2',
  ])('%j is one window', (text) => expect(paste(text)).toEqual({ rows: [ROW] }));

  test('of one column fill that column, and one cell is left to its field', () => {
    expect(readPasted('125,5\n\n900\n', columns, targets.slice(1)).rows).toEqual([
      { breedte: '125,5' },
      { breedte: '' },
      { breedte: '900' },
    ]);
    expect(paste('Hal, links\r\n')).toBeNull();
    expect(paste('"Groot" raam\t900').rows).toEqual([{ '@reference': '"Groot" raam', breedte: '900' }]);
  });

  test('say what is left out', () => {
    expect(paste('Breedte\tHoogte\tKleur\n900\t800\twit').warning).toContain('Kleur');
    expect(paste('1\tHal\t900\t800\t1')).toEqual({ rows: [], warning: expect.stringContaining('meer kolommen') });
    expect(paste('Hal\t900\t800\n'.repeat(501))).toEqual({ rows: [], warning: expect.stringContaining('500') });
  });
});

describe('one answer of a line', () => {
  const change = (answers, code, value, sameColour = true) => changeLine(shutter, answers, { code, value, sameColour });

  test('takes the parts of the same colour along, on request', () => {
    const before = finished({ kleur_lamellen: '9006', kleur_onderlijst: '7016' });
    const white = { kleur_kast: '9010', kleur_geleiders: '9010', kleur_onderlijst: '9010' };
    expect(change(before, 'kleur_kast', '9010').answers).toEqual({ ...before, ...white });
    expect(change(before, 'kleur_kast', '9010', false).answers).toEqual({ ...before, kleur_kast: '9010' });
  });

  test('leaves a part that does not come in the colour as it is', () => {
    const options = (filter) => [
      { code: 'WIT', title: 'Wit' },
      { code: 'ROOD', title: 'Rood', filter },
    ];
    const features = [
      { code: 'breedte', title: 'Breedte', type: '1', min: 400, max: 2000 },
      { code: 'kleur_kast', title: 'Kast', type: '2', options: options() },
      {
        code: 'kleur_lamel',
        title: 'Lamel',
        type: '2',
        options: [...options('fd(breedte) < 1000'), { code: 'GRIJS', title: 'Grijs' }],
      },
      { code: 'kleur_lijst', title: 'Lijst', type: '2', options: options() },
    ];
    const engine = createEngine(
      toPublicProduct({ slug: 'luik', title: 'Luik', features, rules: [], price: [], drawing: undefined }, catalogue),
    );
    const white = { breedte: 1500, kleur_kast: 'WIT', kleur_lamel: 'WIT', kleur_lijst: 'WIT' };
    const { answers } = changeLine(engine, white, { code: 'kleur_kast', value: 'ROOD', sameColour: true });
    expect(answers).toEqual({ ...white, kleur_kast: 'ROOD', kleur_lijst: 'ROOD' });
  });

  test('is refused when it, or an answer that stays, does not fit', () => {
    expect(change(finished(), 'kast', '137').problem.code).toBe('kast');
    expect(change(finished({ hoogte: 900 }), 'hoogte', '2500').problem.code).toBe('kast');
    expect(change({ ...finished(), kastvorm: 'OUD' }, 'kleur_kast', '9010').problem.code).toBe('kastvorm');
  });

  test('replaces a withdrawn colour', () => {
    const old = { ...finished(), kleur_kast: 'OUD', kleur_geleiders: 'OUD' };
    expect(change(old, 'kleur_kast', '7016').answers).toEqual(finished());
  });
});

describe('the list of a house', () => {
  const open = (tab, first = { breedte: '1000' }) => createHouseList(createEditDraft('house', { tab }), first, first);

  test('keeps its rows and their ids over a reload and an edit', () => {
    const tab = memoryStorage();
    const list = open(tab);
    list.write(1, [{ breedte: '1100' }]);
    const reloaded = open(tab);
    reloaded.write(1, [{ breedte: '1200' }]);
    expect(reloaded.$list.get()).toMatchObject({ rows: [{}, { breedte: '1200' }], ids: list.$list.get().ids });
  });

  test('starts from a new product, and offers the old rows back until the user decides', () => {
    const tab = memoryStorage();
    open(tab).write(1, [{ breedte: '1100' }]);
    const other = open(tab, { breedte: '2000' });
    expect(other.$list.get().rows).toEqual([{ breedte: '2000' }]);
    other.reset();
    const third = open(tab, { breedte: '3000' });
    third.settleEarlier(true);
    expect(third.$list.get().rows.map(({ breedte }) => breedte)).toEqual(['3000', '1000', '1100']);
  });

  test('opens the rows that the first release kept', () => {
    const tab = memoryStorage({ 'lamel:1:typed:house': '{"rows":[{"breedte":"900"}],"extra":[],"pinned":[]}' });
    expect(open(tab).$list.get().rows).toEqual([{ breedte: '900' }]);
  });
});
