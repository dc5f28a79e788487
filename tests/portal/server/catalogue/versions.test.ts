import { describe, expect, it } from 'vitest';
import { liveCatalogue } from '../../../../portal/server/catalogue/live.ts';
import { publishCatalogue } from '../../../../portal/server/catalogue/publish.ts';
import { DAY } from '../../../../portal/server/core/services.ts';
import { addCartLines, getCart } from '../../../../shared/api/cart/cart.ts';
import * as api from '../../../../shared/api/catalogue/admin.ts';
import { addDays, dayOf, startOfDay } from '../../../../shared/text/dates.ts';
import { refusal } from '../../../support/client.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { backOffice, GRID } from './back-office.ts';

const office = backOffice();
const inDays = (days) => addDays(dayOf(office.server.services.now()), days);
const titled = (title) => (product) => Object.assign(product, { title });

describe('the draft', () => {
  it('reaches nobody until it is published, and then a cart says what changed', async () => {
    await office.dealer(addCartLines, { lines: [smallLine()] });
    await office.raise();
    expect((await office.overview()).changes).toMatchObject([
      {
        title: 'Prijstabel luik',
        state: 'changed',
        details: ['4 prijzen gewijzigd (+5%)'],
        author: expect.any(String),
      },
    ]);
    expect((await office.line()).consumer_cents).toBe(99_300);
    await office.publish({ note: 'Nieuwe prijzen' });
    expect((await office.line()).consumer_cents).toBe(104_265);
    expect((await office.overview()).changes).toEqual([]);
    expect((await office.dealer(getCart, {})).lines[0].notice).toMatch(/492,40.*517,02/);
  });

  it('holds a product with errors, which cannot be published but holds no other change up', async () => {
    await office.edit((product) => {
      product.features[2].options[1].filter = 'fd(diepte) > 1';
    });
    await office.raise();
    const refused = await refusal(office.publish());
    expect(refused.status).toBe(422);
    expect(refused.body.findings).toMatchObject([{ item: 'product:luik', place: 'Luik › Stap Bediening › Motor' }]);
    expect((await office.line()).consumer_cents).toBe(99_300);

    const { changes } = await office.overview();
    await office.publish({ items: changes.filter(({ item }) => item === api.gridItem(GRID)) });
    expect((await office.line()).consumer_cents).toBe(104_265);
    const left = (await office.overview()).changes;
    expect(left).toMatchObject([{ details: ['Stappen gewijzigd: Bediening'] }]);
    await office.admin(api.discardDraft, { items: left });
    expect((await office.overview()).changes).toEqual([]);
  });

  it('lets one of two editors win, tells the other, and takes a repeated save', async () => {
    const { product, revision } = await office.admin(api.getDraftProduct, { slug: 'luik' });
    const save = (title) =>
      office.admin(api.saveDraftProduct, { slug: 'luik', revision, product: { ...product, title } });
    const outcomes = await Promise.allSettled(['A', 'B', 'C'].map(save));
    expect(outcomes.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 409, 409]);
    const winner = 'ABC'[outcomes.findIndex(({ value }) => value)];
    await save(winner);
    expect((await office.overview()).products[0].title).toBe(winner);
  });

  it('publishes, raises and discards only what the editor saw, once', async () => {
    await office.raise();
    const { changes: items, live_version } = await office.overview();
    const raise = () => office.admin(api.raisePrices, { items, basis_points: 1000, whole_euros: true });
    await raise();
    for (const call of [raise(), office.publish({ items }), office.admin(api.discardDraft, { items })].map(refusal)) {
      expect((await call).status).toBe(409);
    }
    const input = { items: (await office.overview()).changes, live_version, note: '' };
    const outcomes = await Promise.allSettled([1, 2, 3].map(() => office.admin(api.publishDraft, input)));
    expect(outcomes.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 409, 409]);
    expect((await office.line()).consumer_cents).toBe(114_700);
  });

  it('repeats the answer to a raise or a publication whose answer was lost', async () => {
    const { revision } = await office.admin(api.getDraftGrid, { name: GRID });
    const raise = { items: [{ item: api.gridItem(GRID), revision }], basis_points: 1000, whole_euros: true };
    for (const _ of [1, 2]) await office.admin(api.raisePrices, raise, { idempotencyKey: 'raise' });
    const { changes: items, live_version } = await office.overview();
    const publish = () => office.admin(api.publishDraft, { items, live_version, note: '' }, { idempotencyKey: 'live' });
    expect(await publish()).toEqual(await publish());
    expect((await office.line()).consumer_cents).toBe(109_200);
  });

  it('takes in what goes live under it, and says where it undoes that', async () => {
    await office.edit(titled('Concept'));
    await office.raise();
    const imported = smallCatalogue(100_000);
    imported.products[0].delivery_time = '3 weken';
    await office.server.publish(imported);
    const { product } = await office.admin(api.getDraftProduct, { slug: 'luik' });
    expect(product).toMatchObject({ title: 'Concept', delivery_time: '3 weken' });
    expect((await office.overview()).changes.map(({ item, overrules }) => [item, overrules])).toEqual([
      ['product:luik', false],
      ['grid:luik.csv', true],
    ]);
  });

  it.each([
    [null],
    [[]],
    [{ slug: 'luik' }],
    [{ slug: 'anders', features: [], price: [] }],
    [{ slug: 'luik', features: [null], price: [] }],
    [{ slug: 'luik', features: [{ options: Array(1001).fill(null) }], price: [] }],
    [{ slug: 'luik', features: [], price: [], option_lists: { a: 5 } }],
  ])('refuses what is no product (%#)', async (product) => {
    const { revision } = await office.admin(api.getDraftProduct, { slug: 'luik' });
    expect((await refusal(office.admin(api.saveDraftProduct, { slug: 'luik', revision, product }))).status).toBe(422);
  });

  it('can list, check and export a product that has hardly been begun', async () => {
    await office.edit((product) =>
      Object.assign(product, {
        title: '',
        image_path: 5,
        features: [{ min: 'x', options: [{}] }],
        price: [{ grid: '' }, { amount: '' }],
      }),
    );
    const { changes } = await office.overview();
    const { findings } = await office.admin(api.checkDraft, { items: changes });
    expect(findings).toContainEqual(expect.objectContaining({ place: 'luik › Stap 1', path: ['features', 0, 'min'] }));
    expect((await office.admin.fetch('/api/admin/catalogue/export')).status).toBe(200);
  });
});

describe('versions', () => {
  it('rolls back as a new version', async () => {
    const { live_version: id } = await office.overview();
    await office.raise();
    const { version } = await office.publish();
    expect((await refusal(office.admin(api.restoreVersion, { id, live_version: id }))).status).toBe(409);
    const restore = () => office.admin(api.restoreVersion, { id, live_version: version }, { idempotencyKey: 'back' });
    const restored = await restore();
    expect(await restore()).toEqual(restored);
    expect((await office.line()).consumer_cents).toBe(99_300);
    expect((await office.admin(api.listVersions, {})).data.slice(0, 2)).toMatchObject([
      { id: restored.version, status: 'live', note: `Terug naar versie ${id}` },
      { id: version, status: 'past' },
    ]);
    expect(await office.admin(api.getVersionChanges, { id: restored.version })).toMatchObject([
      { details: ['4 prijzen gewijzigd (-4,8%)'] },
    ]);
  });

  it('is seen by another process, also when its clock runs behind', async () => {
    const { services } = office.server;
    const other = {
      ...services,
      catalogues: { live: null, checkedAt: 0 },
      now: () => new Date(services.now() - 60_000),
    };
    await office.raise();
    const { version } = await office.publish();
    expect((await liveCatalogue(other)).version).toBe(version);
    await publishCatalogue(other, null, smallCatalogue(120_000));
    expect((await office.overview()).live_version).toBeGreaterThan(version);
    expect((await office.line()).consumer_cents).toBe(120_000);
  });

  it('gives the changes of a withdrawn version back', async () => {
    await office.raise();
    expect((await refusal(office.publish({ live_on: inDays(0) }))).errors).toHaveProperty('live_on');
    const { version: id } = await office.publish({ live_on: inDays(5) });
    await office.raise(100);
    expect((await refusal(office.publish({ live_on: inDays(9) }))).message).toContain('al een versie gepland');
    const { changes: items } = await office.overview();
    await office.admin(api.discardDraft, { items });
    await office.admin(api.withdrawVersion, { id });
    expect(await office.overview()).toMatchObject({
      planned: null,
      changes: [{ details: ['4 prijzen gewijzigd (+5%)'] }],
    });
  });

  it('leaves a planned version alone when the two together would not pass the checks', async () => {
    await office.edit((product) => Object.assign(product, { rules: [{ require: "cfd(zender) != 'GEEN'" }] }));
    const { version } = await office.publish({ live_on: inDays(5) });
    await office.edit((product) =>
      Object.assign(product, { features: product.features.slice(0, 3), price: [product.price[0]] }),
    );
    expect((await office.publish()).overruled).toEqual(['Luik']);
    expect((await office.overview()).planned.id).toBe(version);
  });

  it('goes live on its day, with what was published in the meantime', async () => {
    await office.raise();
    await office.edit((product) => Object.assign(product.price[1], { amount: '80' }));
    await office.publish({ live_on: inDays(2) });
    await office.edit(titled('Rolluik'));
    expect((await office.publish()).overruled).toEqual([]);
    expect(await office.line()).toMatchObject({ title: 'Rolluik', consumer_cents: 99_300 });

    const { planned } = await office.overview();
    office.server.advance(3 * DAY);
    await office.logIn();
    expect(await office.line()).toMatchObject({ title: 'Rolluik', consumer_cents: 104_265 });
    expect((await office.admin(api.getDraftProduct, { slug: 'luik' })).product.price[1].amount).toBe('80');
    expect((await refusal(office.admin(api.withdrawVersion, { id: planned.id }))).status).toBe(409);
  });

  it.each([
    ['2027-01-01', '2026-12-31T23:00:00.000Z'],
    ['2027-03-28', '2027-03-27T23:00:00.000Z'],
    ['2027-03-29', '2027-03-28T22:00:00.000Z'],
    ['2027-10-31', '2027-10-30T22:00:00.000Z'],
  ])('begins %s at Dutch midnight', (day, moment) => expect(startOfDay(day)).toBe(moment));
});
