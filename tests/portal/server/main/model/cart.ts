import { expect } from 'vitest';
import { getCart, removeCartLines } from '../../../../../shared/api/cart/cart.ts';
import { newId } from '../../../../../shared/api/client.ts';
import { getOrder, listOrders } from '../../../../../shared/api/orders/orders.ts';
import { orderCart } from '../../../../../shared/stores/order.ts';
import { createPortalStores } from '../../../../../shared/stores/portal.ts';
import { memoryStorage } from '../../../../support/network.ts';
import { smallLine } from '../../../../support/small-catalogue.ts';
import { createIntents, expectOnce, worked } from './model.ts';

const gist = ({ id, reference, remark, quantity }) => ({ id, reference, remark, quantity });

/** A cart is one user's, so here the two are that user on two devices. */
export async function cartWorld({ clients: [client], connect, next }) {
  await client(removeCartLines, {});
  const [confirmed, removed, ordered] = [new Set<string>(), new Set<string>(), [] as string[]];
  const lines = async () => (await client(getCart, {})).lines;
  const newest = async () => (await client(listOrders, { details: false, per_page: 1 })).total;

  async function page() {
    const api = connect(client);
    const intents = createIntents();
    let { cart } = createPortalStores(api, memoryStorage());
    let adding = null;
    let key = newId();
    let orders = 0;
    await cart.settled();
    const shown = () => cart.$state.get().lines;
    const pick = (n) => shown()[n % shown().length];
    const isTyped = (name) => name.endsWith('.quantity') && !!cart.$typed.get()[name.split('.')[0]];

    async function add() {
      adding ??= smallLine({ reference: `Raam ${next()}` });
      const done = await worked(cart.add([adding]));
      if (done) confirmed.add(adding.reference);
      if (done || ordered.includes(adding.reference)) adding = null;
    }
    function type(n) {
      const line = pick(n);
      if (!line) return;
      // A refusal has named the other value.
      if (cart.$typed.get()[line.id]?.failure?.kind === 'refused')
        intents.overrule({ [`${line.id}.quantity`]: cart.$typed.get()[line.id].base });
      const quantity = next() + 1;
      intents.type(`${line.id}.quantity`, line.quantity, quantity);
      cart.typeQuantity(line.id, `${quantity}`);
    }
    async function order() {
      const screen = shown().map((line) =>
        gist({ ...line, quantity: Number(cart.$typed.get()[line.id]?.text ?? line.quantity) }),
      );
      const [before, kept] = [await newest(), await lines()];
      const done = await worked(orderCart(api, cart, { customer_name: key }, key));
      if ((await newest()) > before) {
        const [{ id }] = (await client(listOrders, { search: key, details: false })).data;
        expect((await client(getOrder, { id })).order_items.map(gist)).toEqual(screen);
        const remarks = (all) => all.map(({ id, remark }) => [id, remark]);
        expect(remarks(kept), 'a change from elsewhere was lost').toEqual(expect.arrayContaining(remarks(screen)));
        ordered.push(...screen.map(({ reference }) => reference));
        orders++;
      }
      expect(orders).toBeLessThanOrEqual(1);
      if (!done) return;
      expect(orders).toBe(1);
      [key, orders] = [newId(), 0];
      await cart.refresh();
    }
    const actions = [
      add,
      add,
      type,
      async (n) => {
        type(n);
        if (pick(n)) await worked(cart.saveQuantity(pick(n).id));
      },
      async (n) => {
        const [line, remark] = [pick(n), `Opmerking ${next()}`];
        if (!line) return;
        intents.forget((name) => name === `${line.id}.remark`);
        intents.type(`${line.id}.remark`, line.remark, remark);
        const done = await worked(cart.change([{ id: line.id, remark, base: { remark: line.remark } }]));
        if (done) expect((await lines()).find(({ id }) => id === line.id).remark).toBe(remark);
      },
      async (n) => {
        const line = n % 2 && pick(n);
        if (!line) return;
        removed.add(line.reference);
        await worked(cart.remove(line.id));
      },
      () => cart.refresh(),
      order,
      async (n) => {
        if (n % 2) return order();
        ({ cart } = createPortalStores(api, memoryStorage()));
        intents.forget();
        await cart.settled();
      },
    ];
    return {
      intents,
      actions,
      after: (stored) => intents.saved(stored, (name) => name.endsWith('.quantity') && !isTyped(name)),
      finish: () => adding && add(),
    };
  }

  return {
    pages: [await page(), await page()],
    async read() {
      const now = await lines();
      expectOnce(
        [...now.map(({ reference }) => reference), ...ordered],
        [...confirmed].filter((one) => !removed.has(one)),
      );
      return Object.fromEntries(
        now.flatMap(({ id, quantity, remark }) => [
          [`${id}.quantity`, quantity],
          [`${id}.remark`, remark],
        ]),
      );
    },
  };
}
