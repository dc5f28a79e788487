import { beforeEach, expect, test } from 'vitest';
import { addCartLines, changeCartLines, getCart, removeCartLines } from '../../../../shared/api/cart/cart.ts';
import { newId } from '../../../../shared/api/client.ts';
import { checkClearStorage, getConfiguratorData, saveConfiguratorData } from '../../../../shared/api/lines/products.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let tab: Client;
let otherDevice: Client;
const lines = async () => (await tab(getCart, {})).lines;
const part = (code, length_mm, quantity) => ({ id: newId(), product: 'part', part: { code, length_mm }, quantity });

beforeEach(async () => {
  tab ??= await server.as('dealer');
  otherDevice ??= await server.as('dealer');
  await server.publish(smallCatalogue());
  await tab(removeCartLines, {});
});

test('two devices share one cart and keep each other’s changes', async () => {
  const [a, b] = [smallLine(), smallLine()];
  await Promise.all([tab(addCartLines, { lines: [a] }), otherDevice(addCartLines, { lines: [b] })]);
  await Promise.all([
    tab(changeCartLines, { lines: [{ id: a.id, quantity: 3 }] }),
    otherDevice(changeCartLines, { lines: [{ id: a.id, reference: ' Zolder ' }] }),
  ]);
  expect(await lines()).toHaveLength(2);
  expect((await lines()).find(({ id }) => id === a.id)).toMatchObject({ quantity: 3, reference: 'Zolder' });
  expect((await (await server.as('adviseur'))(getCart, {})).lines).toEqual([]);
});

test('lines are added all or none', async () => {
  const narrow = smallLine({ answers: { breedte: 599, hoogte: 1000, bediening: 'MOTOR', zender: 'GEEN' } });
  const error = await refusal(tab(addCartLines, { lines: [smallLine(), narrow] }));
  expect(error.errors).toEqual({ 'lines.1': [expect.stringContaining('Vanaf 600 mm breed')] });
  expect(await lines()).toEqual([]);
});

test('equal parts merge, also only once when the call is repeated', async () => {
  const again = part('AS', 1234, 2);
  await tab(addCartLines, { lines: [part('AS', 1234, 1), part('AS', 500, 1), part('ZENDER', null, 1)] });
  await tab(addCartLines, { lines: [again] });
  await tab(addCartLines, { lines: [again] });
  expect((await lines()).map((line) => [line.quantity, line.purchase_cents])).toEqual([
    [3, 842],
    [1, 341],
    [1, 3000],
  ]);
  expect((await refusal(tab(addCartLines, { lines: [part('ZENDER', null, 9999)] }))).message).toBe(
    'Aantal mag maximaal 9999 zijn.',
  );
});

test('a newer catalogue prices a line again and says so', async () => {
  await tab(addCartLines, { lines: [smallLine()] });
  await server.publish(smallCatalogue(121_000));
  const [line] = await lines();
  expect(line.purchase_cents).toBe(60000);
  expect(line.notice).toMatch(/492,40 naar €\s600,00/);
});

test('a line that can no longer be made stays, without a price', async () => {
  await tab(addCartLines, { lines: [smallLine()] });
  await server.publish(smallCatalogue(null));
  expect(await lines()).toMatchObject([
    { makeable: false, purchase_cents: null, title: 'Luik', notice: expect.stringContaining('niet meer gemaakt') },
  ]);
});

test('a step that a newer catalogue dropped is named', async () => {
  await tab(addCartLines, {
    lines: [smallLine({ answers: { breedte: 2000, hoogte: 2000, bediening: 'MOTOR', zender: 'GEEN' } })],
  });
  const next = smallCatalogue();
  next.products[0].features.pop();
  next.products[0].price.pop();
  await server.publish(next);
  expect(await lines()).toMatchObject([{ makeable: true, notice: expect.stringContaining('Zender vervalt') }]);
});

test('an autosaved configuration is its user’s alone', async () => {
  const { id } = await tab(saveConfiguratorData, { data: '{"a":1}' });
  const other = await server.as('dealer2');
  expect(await other(saveConfiguratorData, { id, data: '{}' })).toEqual({ id: null, status: 'reset' });
  expect(await other(checkClearStorage, { cacheid: String(id) })).toEqual({ clear: true });
  expect((await otherDevice(getConfiguratorData, { id })).data).toBe('{"a":1}');
});
