import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { addDealers, dealerRows } from '../../portal/server/accounts/admin/add-dealers.ts';
import { liveCatalogue } from '../../portal/server/catalogue/live.ts';
import { publishCatalogue } from '../../portal/server/catalogue/publish.ts';
import { inTransaction } from '../../portal/server/core/db/transaction.ts';
import { priceLine } from '../../portal/server/lines/price-line.ts';
import { companyPricing } from '../../portal/server/lines/pricing.ts';
import { runImport } from '../../portal/server/office/import/run-import.ts';
import { createQuote } from '../../portal/server/quotes/create-quote.ts';
import { inviteWaitingUsers } from '../../shared/api/accounts/users.ts';
import { getCatalogueDraft, importParts, publishDraft } from '../../shared/api/catalogue/admin.ts';
import { newId } from '../../shared/api/client.ts';
import { getCheckoutTicket, requestQuote } from '../../shared/api/leads/checkout.ts';
import { listArticles } from '../../shared/api/lines/parts.ts';
import { importDealers, importOrders } from '../../shared/api/office/dealer-import.ts';
import { exportDeskOrders } from '../../shared/api/office/desk-orders.ts';
import { createOrder, getOrderPdf } from '../../shared/api/orders/orders.ts';
import { getInvitationProgress } from '../../shared/api/progress.ts';
import { uploadPhotos } from '../../shared/api/quotes/photos.ts';
import { getQuoteSettings, saveQuoteSettings } from '../../shared/api/quotes/quote-settings.ts';
import { listQuotes, previewQuote } from '../../shared/api/quotes/quotes.ts';
import { clientOf } from '../support/client.ts';
import { dealersFile, ordersFile, partsFile } from '../support/import-files.ts';
import { toOrderItem } from '../support/order-items.ts';
import { readyQuote } from '../support/quotes.ts';

// A case prepares what it needs, and returns the calls to make at once. `times` is 1, or 10 for ten times the size;
// where a stated limit caps the size, it is ten of the largest.

const each = (count: number, call) => Array.from({ length: count }, (_, index) => () => call(index));

async function inSeries(count: number, call) {
  for (let index = 0; index < count; index++) await call(index);
}

async function until(done) {
  while (!(await done())) await sleep(200);
}

async function pricedLines({ services, seller, drafts }, count: number) {
  const pricing = await companyPricing(services, seller.company.id);
  return Array.from({ length: count }, (_, index) =>
    priceLine(pricing, { ...drafts[index % drafts.length], id: newId(), reference: `Raam ${index}` }),
  );
}

const placeOrder = (client, lines) =>
  client(
    createOrder,
    { items: lines.map((line) => toOrderItem({ ...line, id: newId() })), customer_name: 'Project' },
    { idempotencyKey: newId() },
  );

const made = new Map();
async function photo(name: string, make) {
  if (!made.has(name)) made.set(name, new File([await make().toBuffer()], name));
  return made.get(name);
}

export const CASES = {
  pdf: {
    title: '3 clicks on the PDF of a 500-line order',
    async prepare(scene, times) {
      const lines = await pricedLines(scene, 500);
      const ids = [];
      await inSeries(times, async () => ids.push((await placeOrder(scene.heavy, lines)).id));
      return each(3 * times, (index) => scene.heavy(getOrderPdf, { id: ids[index % times] }));
    },
  },
  order: {
    title: 'Placing an order of 500 lines',
    async prepare({ heavy, drafts }, times) {
      const input = () => ({ lines: drafts.map((draft) => ({ ...draft, id: newId() })), customer_name: 'Project' });
      return each(times, () => heavy(createOrder, input(), { idempotencyKey: newId() }));
    },
  },
  terms: {
    title: 'Terms of 30,000 characters without a space',
    async prepare({ heavy, drafts }, times) {
      await heavy(saveQuoteSettings, { ...(await heavy(getQuoteSettings, {})), terms: 'x'.repeat(30_000) });
      const ids = [];
      await inSeries(times, async () => ids.push((await readyQuote(heavy, {}, [{ ...drafts[0], id: newId() }])).id));
      return each(times, (index) => heavy(previewQuote, { type: 'quotation', orderId: ids[index] }));
    },
  },
  megapixels: {
    title: '4 photos of 108 megapixels',
    async prepare({ heavy }, times) {
      const create = { width: 12_000, height: 9000, channels: 3, background: '#48a' };
      // Progressive, which has to be read whole: the most memory that a photo may take.
      const file = await photo('groot.jpg', () =>
        sharp({ create, limitInputPixels: false }).jpeg({ progressive: true }),
      );
      return each(4 * times, () => heavy(uploadPhotos, { files: [file] }));
    },
  },
  photos: {
    title: '30 photos of 7 MB',
    async prepare({ heavy }, times) {
      const create = { width: 4000, height: 3000, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 30 } };
      const file = await photo('gevel.jpg', () => sharp({ create }).jpeg({ quality: 90 }));
      // Thirty at a time: sending more at once would measure the bench's own process.
      return each(30, () => inSeries(times, () => heavy(uploadPhotos, { files: [file] })));
    },
  },
  list: {
    title: 'Listing 10 concepts of 500 lines after a price rise',
    async prepare(scene, times) {
      const { services, seller, heavy } = scene;
      const lines = await pricedLines(scene, 500);
      await inSeries(10 * times, () => inTransaction(services, (tx) => createQuote(tx, seller, { lines })));
      const totals = async () => (await heavy(listQuotes, { per_page: 10 * times })).data.map((row) => row.total_cents);
      const [before] = await totals();
      const raised = structuredClone((await liveCatalogue(services)).data);
      for (const grid of Object.values(raised.grids))
        grid.cents = grid.cents.map((row) => row.map((cents) => cents && cents + 1000));
      await publishCatalogue(services, null, raised);
      return [() => until(async () => !(await totals()).includes(before))];
    },
  },
  dealers: {
    title: 'Importing 5,000 dealers',
    async prepare({ desk }, times) {
      const files = Array.from({ length: times }, (_, series) => dealersFile(5000, series));
      return [() => inSeries(times, (series) => desk(importDealers, { file: files[series] }))];
    },
  },
  invitations: {
    title: 'Inviting 5,000 dealers',
    async prepare({ services, desk }, times) {
      const user = (key) => ({
        email: `${key}@example.com`,
        first_name: 'Demo',
        last_name: 'Dealer',
        roles: ['Dealer'],
      });
      const dealers = Array.from({ length: 5000 * times }, (_, key) =>
        dealerRows({ name: `Zonwering ${key}` }, [user(key)]),
      );
      await inTransaction(services, (tx) => addDealers(tx, null, dealers));
      return [
        () =>
          desk(inviteWaitingUsers, {}).then(() => until(async () => !(await desk(getInvitationProgress, {})).total)),
      ];
    },
  },
  orders: {
    title: 'Importing 20,000 orders',
    async prepare({ desk }, times) {
      const files = Array.from({ length: times }, (_, series) => ordersFile(20_000, series));
      return [() => inSeries(times, (series) => desk(importOrders, { file: files[series] }))];
    },
  },
  export: {
    title: 'Exporting 19,000 orders',
    async prepare({ services, desk, admin }, times) {
      await runImport(services, admin, 'orders', { file: ordersFile(19_000) });
      return each(times, () => desk(exportDeskOrders, {}));
    },
  },
  parts: {
    title: 'Importing 10 MB of parts',
    async prepare({ desk }, times) {
      const files = [partsFile(99_000), partsFile(99_000, 1)];
      const send = async (series) => {
        const input = { file: files[series % 2], vat_included: false, replace: true };
        await desk(importParts, { ...input, revision: (await desk(importParts, input)).revision });
        await desk(getCatalogueDraft, {});
      };
      return [() => inSeries(times, send)];
    },
  },
  publish: {
    title: 'Publishing 99,000 parts, and a first search in them',
    // No price is given before the new version is in memory.
    withoutTarget: true,
    async prepare({ desk, heavy }, times) {
      async function draft(series) {
        const input = { file: partsFile(99_000, series), vat_included: false, replace: false };
        await desk(importParts, { ...input, revision: (await desk(getCatalogueDraft, {})).parts.revision });
      }
      async function publish(series) {
        if (series > 0) await draft(series);
        const { changes, live_version } = await desk(getCatalogueDraft, {});
        await desk(publishDraft, { items: changes, live_version, note: 'Onderdelen' });
        await heavy(listArticles, { search: 'borstel', sort_by: 'name' });
      }
      await draft(0);
      return [() => inSeries(times, publish)];
    },
  },
  mail: {
    title: "A lead's notification behind 2 orders, with mail hanging",
    mailHangs: true,
    async prepare(scene, times) {
      const { services, url, heavy, drafts } = scene;
      const lines = await pricedLines(scene, 3);
      const visitor = clientOf(url);
      const { ticket, wait_ms } = await visitor(getCheckoutTicket, { shop: 'pk_demo' });
      await sleep(wait_ms);
      const form = {
        shop: 'pk_demo',
        first_name: 'Demo',
        last_name: 'Klant',
        email: 'klant@example.com',
        consent: true,
      };
      async function lead() {
        await inSeries(2 * times, () => placeOrder(heavy, lines));
        const { id } = await visitor(requestQuote, { ...form, ticket, lines: [{ ...drafts[0], id: newId() }] });
        const told = services.db.selectFrom('leads').select('announced_at').where('id', '=', id);
        await until(async () => (await told.executeTakeFirst()).announced_at);
      }
      return [lead];
    },
  },
};
