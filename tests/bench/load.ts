import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { addCartLines, getCart } from '../../shared/api/cart/cart.ts';
import { newId } from '../../shared/api/client.ts';
import { getPrice, getProduct, listProducts } from '../../shared/api/lines/products.ts';
import { createOrder, getOrderPdf, listOrders } from '../../shared/api/orders/orders.ts';
import { loggedIn } from '../support/client.ts';
import { toOrderItem } from '../support/order-items.ts';
import { figure, megabytes, ms, percentile, type Row } from './measure.ts';
import { addUsers, priceRequest, shutters, usedInstallation } from './serving.ts';

const USERS = 100;
const DURATION_MS = 60_000;
/** Between two clicks, on average: several times quicker than a person. */
const THINK_MS = 500;

/** Each user browses, asks ten prices, orders, and fetches the order's PDF, over and over. The baseline is one user alone. */
export default async function load(): Promise<Row[]> {
  const installation = await usedInstallation();
  const emails = await addUsers(installation, USERS);
  const { product, drafts } = await shutters(200);
  const server = await installation.serve();
  const clients = [];
  for (const email of emails) clients.push(await loggedIn(server.url, email));

  const run = async (users, forMs) => {
    const seen = { prices: [], orders: 0, pdfs: 0, errors: [], rss: 0 };
    const end = performance.now() + forMs;
    let clicks = 0;
    const think = () => sleep(((clicks++ * 617) % (2 * THINK_MS)) + 1);
    const visit = async (client, prices) => {
      await Promise.all([client(listProducts, {}), client(getCart, {})]);
      await think();
      await client(getProduct, { slug: product.slug });
      for (let count = 0; count < prices; count++) {
        await think();
        const start = performance.now();
        await client(getPrice, priceRequest(product, drafts[clicks % drafts.length]));
        seen.prices.push(performance.now() - start);
      }
      const { lines } = await client(addCartLines, { lines: [{ ...drafts[clicks % drafts.length], id: newId() }] });
      await think();
      const { id } = await client(
        createOrder,
        { items: lines.map(toOrderItem), customer_name: 'Jansen' },
        { idempotencyKey: newId() },
      );
      seen.orders++;
      await think();
      await client(listOrders, { search: 'jansen', details: false });
      if (id % 2) return;
      await client(getOrderPdf, { id });
      seen.pdfs++;
    };
    const watch = setInterval(() => {
      execFile('ps', ['-o', 'rss=', '-p', `${server.pid}`], (_, kilobytes) => {
        seen.rss = Math.max(seen.rss, 1024 * Number(kilobytes));
      });
    }, 1000);
    await Promise.all(
      users.map(async (client, index) => {
        await think();
        // The first visits differ in length, so that the users do not all order at the same moment.
        for (let prices = 1 + (index % 10); performance.now() < end; prices = 10) {
          await visit(client, prices).catch((error) => seen.errors.push(error));
        }
      }),
    );
    clearInterval(watch);
    return seen;
  };
  const alone = await run(clients.slice(0, 1), 10_000);
  const busy = await run(clients, DURATION_MS);
  await server.stop();
  await installation.remove();

  for (const error of busy.errors.slice(0, 3)) console.error(error);
  const p99 = percentile(busy.prices, 99);
  const done = `${figure(busy.prices.length)} prices, ${busy.orders} orders, ${busy.pdfs} PDFs`;
  return [
    {
      measure: `${USERS} users for a minute: errors`,
      ours: `${busy.errors.length} in ${done}`,
      target: 'none',
      met: !busy.errors.length,
    },
    {
      measure: 'Price p99',
      ours: ms(p99),
      peer: `${ms(percentile(alone.prices, 99))}, one user`,
      target: 'under 100 ms',
      met: p99 < 100,
    },
    {
      measure: 'Peak resident memory',
      ours: megabytes(busy.rss),
      peer: `${megabytes(alone.rss)}, one user`,
      target: 'under 400 MB',
      met: busy.rss < 400e6,
    },
  ];
}
