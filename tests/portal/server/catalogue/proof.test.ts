import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { changeDraft, withDraft } from '../../../../portal/server/catalogue/admin/draft.ts';
import { DAY } from '../../../../portal/server/core/services.ts';
import * as api from '../../../../shared/api/catalogue/admin.ts';
import * as cases from '../../../../shared/api/catalogue/cases.ts';
import { listChangedAmounts, previewRaise, priceTrialOrder } from '../../../../shared/api/catalogue/proof.ts';
import { priceLines } from '../../../../shared/api/lines/products.ts';
import { createOrder } from '../../../../shared/api/orders/orders.ts';
import { addDays, dayOf } from '../../../../shared/text/dates.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { chargedCatalogue, paintedLine } from '../../../support/charged-catalogue.ts';
import { refusal } from '../../../support/client.ts';
import { toOrderItem } from '../../../support/order-items.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { backOffice, fileOf, GRID } from './back-office.ts';

blankPdfs();

const office = backOffice();
const BAND = { breedte: 2000, hoogte: 2000, bediening: 'BAND' };
const REMOTE = { ...BAND, bediening: 'MOTOR', zender: 'EEN' };
const SMALL = { ...BAND, breedte: 1000, hoogte: 1000 };

const plain = (value) => JSON.parse(JSON.stringify(value).replaceAll('\u00a0', ' '));
const review = async () => plain(await office.review());
const doubted = ({ doubts }) => doubts.flatMap(({ lines }) => lines.map(({ text }) => text));
const priceOf = async (answers, product = 'luik') =>
  (await office.dealer(priceLines, { lines: [smallLine({ answers, product })] })).lines[0].consumer_cents;
const keepCase = (answers, price) => office.admin(cases.saveCase, { product: 'luik', answers, price });

async function publishWith(change) {
  const catalogue = smallCatalogue();
  change(catalogue.products[0], catalogue);
  await office.server.publish(catalogue);
}
async function setCell(cents: number) {
  const { grid, revision } = await office.admin(api.getDraftGrid, { name: GRID });
  grid.cents[1][1] = cents;
  await office.admin(api.saveDraftGrid, { name: GRID, revision, grid });
}
/** As the dialog asks it. */
async function raiseOf(slug: string, fields = {}) {
  const { products, grids, revision } = await office.overview();
  const product = products.find((one) => one.slug === slug);
  const own = grids.filter(({ name }) => product.grids.includes(name));
  const items = [
    { item: api.productItem(slug), revision: product.revision },
    ...own.map((grid) => ({ item: api.gridItem(grid.name), revision: grid.revision })),
  ];
  return { items, revision, basis_points: 1000, whole_euros: false, ...fields };
}
const raise = async (slug = 'luik', fields = {}) => office.admin(api.raisePrices, await raiseOf(slug, fields));
async function planRaise() {
  await raise();
  return (await office.publish({ live_on: addDays(dayOf(office.server.services.now()), 2), confirmed: [] })).version;
}
async function letTheDayPass() {
  office.server.advance(3 * DAY);
  await office.logIn();
}
const addSolar = (product) => {
  product.features[2].options.push({ code: 'ZON', title: 'Zonnemotor' });
  product.price.push({ label: 'Zonnemotor', amount: '400', when: "cfd(bediening) == 'ZON'" });
};

describe('the review', () => {
  it('asks nothing about a plain raise, and gives old and new of every amount', async () => {
    await raise();
    const found = await review();
    expect(found).toMatchObject({ findings: [], doubts: [], base_proven: true });
    expect(found.amounts).toMatchObject([
      { item: 'product:luik', rows: [{ place: 'Zender', before: '€ 76,00', after: '€ 83,60', odd: false }] },
      { item: 'grid:luik.csv', count: 4, used_by: ['Luik'] },
    ]);
    expect(found.effects[0].range.map((share) => share.toFixed(3))).toEqual(['0.100', '0.100']);
    expect(found.samples.map(({ origin }) => origin)).toEqual(expect.arrayContaining(['Basisprijs', 'Zender']));
    const { version } = await office.publish({ confirmed: [] });
    const listed = await office.admin(listChangedAmounts, { item: 'grid:luik.csv', version, search: '2000 × 2000' });
    expect(plain(listed.data)).toContainEqual(expect.objectContaining({ before: '€ 993,00', after: '€ 1.092,30' }));
  });

  it('prices the charges of past orders again, also when only their table changes', async () => {
    await office.server.publish(chargedCatalogue());
    const place = (quantity) =>
      office.dealer(createOrder, { customer_name: 'Jansen', lines: [paintedLine({ quantity })] });
    const [small] = [await place(4), await place(10), await place(11)];
    await withDraft(office.server.services, (draft, tx) =>
      changeDraft(tx, null, draft, [['table:bad', chargedCatalogue({ bath: 55 }).tables.bad]]),
    );
    const { effects, samples } = await review();
    expect(effects).toMatchObject([{ title: 'Toeslagen per bestelling', tried: 3, changed: 1 }]);
    // 16 m², and € 45 of freight.
    expect(samples).toMatchObject([
      { origin: `Bestelling ${small.number}`, before: { price: 84_500 }, after: { price: 92_500 } },
    ]);
  });

  it('shows −510 for −51, also within a raise, and publishes it only when it is confirmed', async () => {
    await publishWith((product) =>
      product.price.push({ label: 'Band', amount: '-51', when: "cfd(bediening) == 'BAND'" }),
    );
    await office.dealer(createOrder, { items: [toOrderItem(await office.line())], customer_name: 'Jansen' });
    await raise();
    await office.edit((product) => (product.price[2].amount = '-510'));
    const found = await review();
    expect(doubted(found)[0]).toBe('Band: € -51,00 wordt € -510,00 (+900%).');
    expect(found.samples).toContainEqual(
      expect.objectContaining({
        ordered: true,
        sizes: '2000 × 2000 mm',
        before: expect.objectContaining({ price: 94_200 }),
        after: expect.objectContaining({ price: 58_230 }),
      }),
    );
    const refused = await refusal(office.publish({ confirmed: ['another'] }));
    expect(refused).toMatchObject({ status: 409, message: expect.stringContaining('Luik') });

    // A confirmation is of what was seen.
    await office.edit((product) => (product.price[2].amount = '-500'));
    expect((await refusal(office.publish({ confirmed: found.doubts.map(({ id }) => id) }))).status).toBe(409);
    expect(await priceOf(BAND)).toBe(94_200);
    await office.publish({ confirmed: (await review()).doubts.map(({ id }) => id) });
    expect(await priceOf(BAND)).toBe(59_230);
  });

  it.each([
    [true, 422],
    [false, 409],
  ])('stops a new option without its grid rule (marked as base: %s)', async (base, status) => {
    await publishWith((product) => {
      product.features[3].filter = "cfd(bediening) != 'BAND'";
      Object.assign(product.price[0], { when: "cfd(bediening) IN ('BAND', 'MOTOR')", ...(base && { base }) });
    });
    await office.edit((product) => product.features[2].options.push({ code: 'ZON', title: 'Zonnemotor' }));
    const found = await review();
    expect(found.base_proven).toBe(false);
    const told = [...doubted(found), ...found.findings.map(({ message }) => message)];
    expect(told).toContainEqual(expect.stringMatching(/geen basisprijs bij .*bediening=ZON/));
    expect((await refusal(office.publish({ confirmed: [] }))).status).toBe(status);
  });

  it.each([
    ['a typing error in a cell', () => setCell(993_000), '2000 × 2000 mm: € 993,00 wordt € 9.930,00 (+900%).'],
    [
      'a price rule that is gone',
      () => office.edit((p) => p.price.pop()),
      'Zender, als Zender is 1 kanaal: € 76,00 vervalt.',
    ],
    [
      'another VAT basis',
      () => office.edit((p) => (p.prices_include_vat = false)),
      'Luik: de meeste prijzen gaan +21%. Dat is precies de BTW.',
    ],
    [
      'a limit',
      () => office.edit((p) => (p.rules = [{ require: 'Pantseroppervlak < 3.9', reason: 'Te groot' }])),
      /is niet meer te maken.*Te groot/,
    ],
    ['an option that is gone', () => office.edit((p) => p.features[3].options.shift()), /niet meer te maken.*Zender/],
    [
      'a thousands separator',
      () => office.edit((p) => p.price.push({ label: 'Kraan', amount: '1.100' })),
      /Prijsregel Kraan: .*1\.100/,
    ],
  ])('asks about %s', async (_, change, text) => {
    await change();
    expect(doubted(await review())).toContainEqual(typeof text === 'string' ? text : expect.stringMatching(text));
  });

  it('finds the product behind a changed cell of a table, and follows a renamed code', async () => {
    const tables = (cell) => ({
      toeslag: {
        headings: ['breedte', 'prijs'],
        cells: [
          ['t/m 1500', '10'],
          ['t/m 1520', cell],
          ['*', '30'],
        ],
      },
    });
    const withTable = (product, catalogue) => {
      catalogue.tables = tables('20');
      product.price.push({ label: 'Toeslag', amount: "lookup(toeslag, 'prijs', fd(breedte))" });
    };
    await publishWith(withTable);
    const { product, revision } = await office.admin(api.getDraftProduct, { slug: 'luik' });
    await office.admin(api.saveDraftProduct, {
      slug: 'luik',
      revision,
      product: JSON.parse(JSON.stringify(product).replaceAll('MOTOR', 'IO')),
    });
    expect(await review()).toMatchObject({ doubts: [], samples: [], effects: [{ changed: 0 }] });

    await withDraft(office.server.services, (draft, tx) =>
      changeDraft(tx, null, draft, [['table:toeslag', tables('200').toeslag]]),
    );
    const { samples, amounts } = await review();
    expect(amounts[1].rows).toEqual([{ place: 't/m 1520 › prijs', before: '20', after: '200', share: 9, odd: true }]);
    expect(samples[0].after.price - samples[0].before.price).toBe(18_000);
  });
});

it('finds what a slightly lower limit in a table no longer makes', async () => {
  const limits = (cell: string) => ({
    headings: ['breedte', 'BAND', 'MOTOR'],
    cells: [
      ['t/m 1500', '1900', '1900'],
      ['t/m 1510', '1900', cell],
      ['*', '1900', '1900'],
    ],
  });
  await publishWith((product, catalogue) => {
    catalogue.tables = { grens: limits('1900') };
    product.rules = [{ require: 'fd(hoogte) <= lookup(grens, cfd(bediening), fd(breedte))', reason: 'Te hoog' }];
  });
  await withDraft(office.server.services, (draft, tx) =>
    changeDraft(tx, null, draft, [['table:grens', limits('1890')]]),
  );
  expect(doubted(await review())).toEqual([
    expect.stringMatching(/^15\d\d × 1900 mm .* is niet meer te maken.*Te hoog/),
  ]);
});

describe('a planned raise', () => {
  it('keeps an option that is published before its day, with its price', async () => {
    await planRaise();
    await office.edit(addSolar);
    expect((await office.publish({ confirmed: [] })).overruled).toEqual([]);
    await letTheDayPass();
    expect([await priceOf({ ...BAND, bediening: 'ZON' }), await priceOf(REMOTE)]).toEqual([149_230, 117_590]);
  });

  it('raises a cell that is corrected before its day from the corrected price, and its case too', async () => {
    await keepCase(BAND, 99_300);
    await planRaise();
    await setCell(100_000);
    await keepCase(BAND, 100_000);
    const found = await review();
    expect(found.doubts).toEqual([]);
    expect(found.amounts[0].rows).toMatchObject([{ before: '€ 993,00', after: '€ 1.000,00', later: '€ 1.100,00' }]);
    await office.publish({ confirmed: [] });
    expect([await priceOf(BAND), await priceOf(SMALL)]).toEqual([100_000, 65_200]);
    await letTheDayPass();
    expect([await priceOf(BAND), await priceOf(SMALL)]).toEqual([110_000, 71_720]);
    expect((await office.admin(cases.listCases, {})).data).toMatchObject([{ price: 110_000, holds: true }]);
  });

  it('stays in the other cells when a correction is published after its day, which is asked about', async () => {
    await planRaise();
    await setCell(100_000);
    await letTheDayPass();
    const found = await review();
    expect(found.amounts).toMatchObject([{ count: 1, rows: [{ before: '€ 1.092,30', after: '€ 1.000,00' }] }]);
    expect(doubted(found)).toEqual([expect.stringContaining('intussen hetzelfde gewijzigd')]);
    await office.publish({ confirmed: [found.doubts[0].id] });
    expect([await priceOf(BAND), await priceOf(SMALL)]).toEqual([100_000, 71_720]);
  });

  it.each([true, false])('can be withdrawn beside later edits (published: %s)', async (published) => {
    await planRaise();
    await office.edit(addSolar);
    await setCell(100_000);
    if (published) await office.publish();
    await office.admin(api.withdrawVersion, { id: (await office.overview()).planned.id });
    expect(await priceOf(SMALL)).toBe(65_200);
    await office.publish({ confirmed: [] });
    const prices = [SMALL, REMOTE, { ...SMALL, bediening: 'ZON' }].map((answers) => priceOf(answers));
    expect(await Promise.all(prices)).toEqual([71_720, 118_360, 111_720]);
  });

  it('asks first when it would replace a later edit with an amount of its own', async () => {
    await setCell(105_000);
    await office.publish({ live_on: addDays(dayOf(office.server.services.now()), 2) });
    await setCell(100_000);
    const found = await review();
    expect(found.amounts[0].rows[0].later).toBe('€ 1.050,00');
    expect(doubted(found)).toEqual([expect.stringContaining('De geplande versie wijzigt dit ook')]);
  });
});

describe('a raise', () => {
  it('reaches a copy and not its original, once', async () => {
    const { product } = await office.admin(api.getDraftProduct, { slug: 'luik' });
    const copy = { ...product, slug: 'kopie', title: 'Kopie', isp_code: 'KOPIE' };
    await office.admin(api.saveDraftProduct, { slug: 'kopie', revision: api.ABSENT, product: copy });
    const input = await raiseOf('kopie', { basis_points: 400, whole_euros: true });
    expect(await office.admin(previewRaise, input)).toMatchObject({
      count: 5,
      notes: [expect.stringMatching(/^Voor Luik blijft de prijstabel luik zoals die is.*luik-kopie/)],
    });
    await office.admin(api.raisePrices, input);
    expect((await refusal(office.admin(api.raisePrices, input))).status).toBe(409);
    await office.publish({ confirmed: [] });
    expect([await priceOf(REMOTE), await priceOf(REMOTE, 'kopie')]).toEqual([106_900, 111_200]);
  });

  it('takes along the cases that held, also for a caller that publishes only the grid', async () => {
    await keepCase(BAND, 99_300);
    await office.publish();
    await office.raise(1000);
    const { changes } = await office.overview();
    await office.publish({ items: changes.filter(({ item }) => item === api.gridItem(GRID)) });
    await keepCase(SMALL, 70_000);
    await raise();
    const { data } = await office.admin(cases.listCases, {});
    expect(data.map(({ price, holds }) => [price, holds])).toEqual([
      [70_000, false],
      [120_153, true],
    ]);
  });
});

describe('cases', () => {
  const SHEET =
    'product;antwoorden;prijs\nluik;breedte=2000 hoogte=2000 bediening=BAND;993\nluik;breedte=500 bediening=MOTOR;niet leverbaar';
  async function importSheet(text = SHEET, replace = false) {
    const input = { file: fileOf(text), replace };
    const { revision } = await office.admin(cases.importCases, input);
    return office.admin(cases.importCases, { ...input, revision });
  }

  it('stop a publication with both amounts, until they are renewed in one step', async () => {
    expect(await importSheet()).toMatchObject({ added: 2, failed: 0 });
    await office.publish({ confirmed: [] });
    await raise('luik', { renew_cases: false });
    expect((await review()).cases).toMatchObject({ count: 2, failed: 1, rows: [{ price: 99_300, found: 109_230 }] });
    for (const fields of [{}, { confirmed: [] }]) {
      expect(plain((await refusal(office.publish(fields))).message)).toContain(
        'is € 993,00, maar er komt € 1.092,30 uit',
      );
    }
    const { changes: items } = await office.overview();
    const renew = () => office.admin(cases.renewCases, { items }, { idempotencyKey: 'renew' });
    for (const _ of [1, 2]) expect(await renew()).toMatchObject({ renewed: 1, removed: 0 });
    await office.publish({ confirmed: [] });
  });

  it('are imported whole or not at all, removed, and exported with the catalogue', async () => {
    const refused = await refusal(importSheet(`${SHEET}\nluik;breedte=1000 kleur=WIT;600`));
    expect(refused.body.faults).toEqual([{ place: 'rij 4, kolom 2 (B)', message: "De stap 'kleur' bestaat niet." }]);
    await keepCase(SMALL, 65_200);
    expect(await importSheet(SHEET.replace('993', '939'), true)).toMatchObject({ added: 2, removed: 1, failed: 1 });
    const zip = await (await office.admin.fetch('/api/admin/catalogue/export')).arrayBuffer();
    expect(Buffer.from(unzipSync(new Uint8Array(zip))['cases.csv']).toString()).toContain('bediening=BAND;939,00');

    const before = await office.admin(cases.listCases, {});
    await office.admin(cases.removeCases, { keys: before.data.map(({ key }) => key) });
    const { changes, revision } = await office.overview();
    expect(changes).toEqual([]);
    const { warnings } = await office.admin(api.importCatalogue, { file: fileOf(zip, 'catalogus.zip'), revision });
    expect(warnings).toEqual([expect.stringContaining('939,00')]);
    expect(await office.admin(cases.listCases, {})).toEqual(before);
  });

  it('refuse an answer that the product does not have', async () => {
    expect((await refusal(keepCase({ ...BAND, bediening: 'HAND' }, 'unmakeable'))).status).toBe(422);
    expect((await refusal(keepCase(BAND, 0))).status).toBe(422);
  });
});

it('prices a trial order by the draft, with its charges', async () => {
  await publishWith((_, catalogue) => {
    catalogue.charges = [
      { label: 'Instellen', prices_include_vat: false, amount: 'if(sum(1) < 5, 50, 0)' },
      { label: 'Vracht', prices_include_vat: false, amount: 'if(delivered, 20, 0)', net: true, dealer_only: true },
    ];
  });
  await setCell(121_000);
  const order = {
    lines: [{ product: 'luik', answers: BAND, quantity: 2 }],
    discount_basis_points: 4000,
    delivered: true,
  };
  expect(await office.admin(priceTrialOrder, order)).toMatchObject({
    lines: [{ list_cents: 121_000, purchase_cents: 60_000 }],
    charges: [{ purchase_cents: 3000 }, { purchase_cents: 2000 }],
    purchase_cents: 125_000,
    consumer_cents: 248_050,
  });
});

it("gives an editor who comes second the colleague's item to join with", async () => {
  const { product, revision } = await office.admin(api.getDraftProduct, { slug: 'luik' });
  const saved = await office.edit(addSolar);
  const late = office.admin(api.saveDraftProduct, { slug: 'luik', revision, product: { ...product, title: 'Later' } });
  expect((await refusal(late)).body.current).toMatchObject({
    ...saved,
    content: { price: [{}, {}, { amount: '400' }] },
  });
});
