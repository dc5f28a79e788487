import { beforeEach, describe, expect, test, vi } from 'vitest';
import { updateDetails } from '../../../../shared/api/accounts/account.ts';
import { addCartLines, changeCartLines, getCart, removeCartLines } from '../../../../shared/api/cart/cart.ts';
import { newId } from '../../../../shared/api/client.ts';
import {
  createOrder,
  duplicateOrder,
  getOrder,
  getOrderPdf,
  listOrders,
} from '../../../../shared/api/orders/orders.ts';
import { createConfigurator } from '../../../../shared/stores/configurator.ts';
import { orderCart } from '../../../../shared/stores/order.ts';
import { createPortalStores } from '../../../../shared/stores/portal.ts';
import { type Client, fetchBytes, refusal } from '../../../support/client.ts';
import { badConnection, memoryStorage } from '../../../support/network.ts';
import { toOrderItem } from '../../../support/order-items.ts';
import { pdfText } from '../../../support/pdf.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
const details = { customer_name: 'Jansen' };
let dealer: Client;
let id: string;

beforeEach(async () => {
  dealer ??= await server.as('dealer');
  await dealer(removeCartLines, {});
  [{ id }] = (await dealer(addCartLines, { lines: [smallLine({ quantity: 3 })] })).lines;
});

const stored = async () => (await dealer(getCart, {})).lines;
const orderCount = async () => (await dealer(listOrders, {})).total;

async function openPage(storage = memoryStorage()) {
  const api = badConnection(dealer);
  const stores = createPortalStores(api, storage);
  await stores.cart.settled();
  return { ...stores, stores, api, order: (key = newId(), given = details) => orderCart(api, stores.cart, given, key) };
}

const priced = (store) => vi.waitFor(() => expect(store.$price.get().status).toBe('ready'), { timeout: 15_000 });

describe.each([
  ['removed', () => dealer(removeCartLines, { ids: [id] })],
  ['given a remark', () => dealer(changeCartLines, { lines: [{ id, remark: 'Kabel links' }] })],
  ['given another reference', () => dealer(changeCartLines, { lines: [{ id, reference: 'Zolder' }] })],
])('a line that was %s on another device', (_, elsewhere) => {
  test('is not ordered from a page left open, whose cart reloads', async () => {
    const page = await openPage();
    await elsewhere();
    expect((await refusal(page.order())).status).toBe(409);
    expect(page.cart.$state.get().lines).toEqual(await stored());
  });

  test('is not ordered as an item either', async () => {
    const items = (await stored()).map(toOrderItem);
    await elsewhere();
    expect((await refusal(dealer(createOrder, { ...details, items }))).status).toBe(409);
  });
});

test('an item that leaves its remark out has that of the cart, and a removed line can be added again', async () => {
  await dealer(removeCartLines, {});
  const [line] = (await dealer(addCartLines, { lines: [smallLine({ id, remark: 'Kabel links' })] })).lines;
  const order = await dealer(createOrder, { ...details, items: [{ ...toOrderItem(line), remark: undefined }] });
  expect((await dealer(getOrder, order)).order_items).toMatchObject([{ remark: 'Kabel links' }]);
});

describe('a quantity that was just typed', () => {
  test('is saved first, and ordered', async () => {
    const page = await openPage();
    page.cart.typeQuantity(id, '1');
    expect((await dealer(getOrder, await page.order())).order_items).toMatchObject([{ quantity: 1 }]);
  });

  test('holds the order back when its save fails, until it is saved', async () => {
    const [page, before] = [await openPage(), await orderCount()];
    page.cart.typeQuantity(id, '1');
    page.api.once(changeCartLines, 'unsent');
    expect((await refusal(page.order())).message).toContain('Geen verbinding');
    expect((await refusal(page.order())).message).toContain('Geen verbinding');
    expect([await orderCount(), page.cart.$typed.get()[id].text]).toEqual([before, '1']);
    page.cart.typeQuantity(id, '1');
    expect((await dealer(getOrder, await page.order())).order_items).toMatchObject([{ quantity: 1 }]);
  });

  test('does not overwrite that of another device unseen', async () => {
    const page = await openPage();
    await dealer(changeCartLines, { lines: [{ id, quantity: 9 }] });
    page.cart.typeQuantity(id, '4');
    expect((await refusal(page.cart.saveQuantity(id))).detail).toBe('Intussen gewijzigd in 9.');
    page.cart.typeQuantity(id, '4');
    await page.cart.saveQuantity(id);
    expect(await stored()).toMatchObject([{ quantity: 4 }]);
  });
});

test('an order whose answer was lost is found, also when the form has changed', async () => {
  const [page, before] = [await openPage(), await orderCount()];
  page.api.once(createOrder, 'unanswered');
  expect((await refusal(page.order('eenmaal'))).message).toContain('geen antwoord');
  const placed = await page.order('eenmaal', { customer_name: 'Anders' });
  expect([placed.earlier, (await dealer(getOrder, placed)).customer_name]).toEqual([true, 'Jansen']);
  expect(await orderCount()).toBe(before + 1);
});

describe('the configurator', () => {
  async function editing(changes) {
    const store = createConfigurator((await openPage()).stores);
    await store.start({ lineId: id });
    await dealer(changeCartLines, { lines: [{ id, ...changes }] });
    store.fill({ breedte: 1000 });
    await priced(store);
    await store.submit();
    return store;
  }

  test('changes the width and leaves the quantity of another tab', async () => {
    await editing({ quantity: 9 });
    expect(await stored()).toMatchObject([{ quantity: 9, answers: { breedte: 1000 } }]);
  });

  test("says so before it replaces another tab's sizes", async () => {
    const store = await editing({ answers: { ...smallLine().answers, hoogte: 1500 } });
    expect(store.$state.get().failure.message).toContain('intussen op een andere plek gewijzigd');
    expect(await stored()).toMatchObject([{ answers: { breedte: 2000, hoogte: 1500 } }]);
    await priced(store);
    await store.submit();
    expect(await stored()).toMatchObject([{ answers: { breedte: 1000, hoogte: 2000 } }]);
  });

  async function addedWithoutAnswer(storage) {
    const page = await openPage(storage);
    const store = createConfigurator(page.stores);
    await store.start({ product: 'luik', answers: smallLine().answers, reference: 'Hal' });
    await priced(store);
    page.api.once(addCartLines, 'unanswered');
    store.setFields({});
    store.flush();
    await store.submit();
    await page.unfinished.load('luik');
    return store;
  }

  test('adds a line once, also after a lost answer and a reload', async () => {
    const storage = memoryStorage();
    await addedWithoutAnswer(storage);
    const reloaded = createConfigurator((await openPage(storage)).stores);
    await reloaded.start({ product: 'luik' });
    await priced(reloaded);
    await reloaded.submit();
    expect([reloaded.$submitted.get(), (await stored()).map(({ reference }) => reference)]).toEqual([
      1,
      ['Keuken', 'Hal'],
    ]);
  });

  test('corrects that line when its quantity was changed before the retry', async () => {
    const store = await addedWithoutAnswer(memoryStorage());
    store.setFields({ quantity: 5 });
    await store.submit();
    expect(await stored()).toMatchObject([{}, { reference: 'Hal', quantity: 5 }]);
  });

  test("keeps another tab's unfinished product", async () => {
    const storage = memoryStorage();
    const [one, two] = [(await openPage(storage)).unfinished, (await openPage(storage)).unfinished];
    await one.save('luik', { reference: 'Een' });
    await two.save('screen', { reference: 'Twee' });
    await one.save('luik', { reference: 'Drie' });
    expect(await (await openPage(storage)).unfinished.load('screen')).toEqual({ reference: 'Twee' });
  });
});

test('the same part with another remark stays a line of its own when an order is duplicated', async () => {
  const part = (remark) => ({ id: newId(), product: 'part', part: { code: 'ZENDER' }, quantity: 1, remark });
  const order = await dealer(createOrder, { ...details, lines: [part('Wit')] });
  await dealer(addCartLines, { lines: [part('Zwart')] });
  await dealer(duplicateOrder, order);
  const { lines } = await dealer(duplicateOrder, order);
  expect(lines.slice(1)).toMatchObject([
    { remark: 'Zwart', quantity: 1 },
    { remark: 'Wit', quantity: 2 },
  ]);
});

test('a confirmation keeps the name that the company had', async () => {
  await dealer(updateDetails, { type: 'dealer', name: 'Oude Naam' });
  const order = await (await openPage()).order();
  await dealer(updateDetails, { type: 'dealer', name: 'Nieuwe Naam' });
  const text = await pdfText(await fetchBytes(dealer, getOrderPdf.path.replace(':id', `${order.id}`)));
  expect([text.includes('Oude Naam'), text.includes('Nieuwe Naam')]).toEqual([true, false]);
});
