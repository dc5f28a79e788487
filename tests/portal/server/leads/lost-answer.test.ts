import { beforeEach, expect, test } from 'vitest';
import { DAY } from '../../../../portal/server/core/services.ts';
import { ApiError } from '../../../../shared/api/client.ts';
import { getLead, updateLead } from '../../../../shared/api/leads/leads.ts';
import { getShopCounts } from '../../../../shared/api/shops/counts.ts';
import { checkoutOf } from '../../../../shared/stores/checkout.ts';
import { createEmbedClient } from '../../../../shared/stores/embed-client.ts';
import { createWebsiteStores } from '../../../../shared/stores/website.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { memoryStorage } from '../../../support/network.ts';
import { visitorPhoto } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

blankPdfs();
const server = testServer({ catalogue: smallCatalogue() });
const CONTACT = { first_name: 'Eva', last_name: 'Voorbeeld', email: 'eva@example.com', consent: true };
const leads = () => server.db.selectFrom('leads').select('id').orderBy('id').execute();
let storage = memoryStorage();
let before: number;

beforeEach(async () => {
  server.advance(2 * DAY);
  await server.db.deleteFrom('outbox').execute();
  storage = memoryStorage();
  before = (await leads()).length;
});

/** A page load: the real stores, on a connection that can lose a request or its answer. */
async function visit(...lines) {
  const real = createEmbedClient(server.url);
  let fate: string | undefined;
  async function api(endpoint, input, options) {
    const lost = endpoint.path.endsWith('/lead') && fate;
    if (lost === 'unsent') throw new ApiError(0);
    const answer = await real(endpoint, input, options);
    if (lost) throw new ApiError(0);
    if (!answer.ticket) return answer;
    server.advance(answer.wait_ms);
    return { ...answer, wait_ms: 0 };
  }
  const { cart, checkout } = createWebsiteStores({ api, server: server.url, shop: 'pk_demo', storage });
  await (lines.length > 0 ? cart.add(lines) : cart.settled());
  const form = checkoutOf(checkout, cart);
  function send(fields, photo?) {
    for (const [name, value] of Object.entries(fields)) form.enter(name, value);
    return form.send(undefined, photo);
  }
  async function lose(how: 'unsent' | 'unanswered', fields, photo?) {
    fate = how;
    await expect(send(fields, photo)).rejects.toMatchObject({ status: 0 });
    fate = undefined;
  }
  return { cart, send, lose };
}

test('a form and cart that change after a lost answer end at the one lead, and both sides hear of it', async () => {
  const dealer = await server.as('dealer');
  const line = smallLine();
  const page = await visit(line);
  await page.lose('unanswered', { ...CONTACT, email: 'eva@example.org' }, await visitorPhoto(line));
  await server.drain();
  const first = await dealer(updateLead, { id: (await leads()).at(-1).id, note: 'Gebeld', place: 'Ede' });

  await page.cart.change([{ id: line.id, quantity: 2 }]);
  await expect(page.send({ email: 'eva@' })).rejects.toMatchObject({ status: 422 });
  await page.lose('unanswered', { email: CONTACT.email, comment: 'Graag snel', postcode: '2000' });
  const { id } = await page.send({});
  expect([id, (await leads()).length, page.cart.count(), storage.kept.size]).toEqual([first.id, before + 1, 0, 0]);
  const lead = await dealer(getLead, { id });
  expect(lead).toMatchObject({ email: CONTACT.email, comment: 'Graag snel', place: 'Ede', country_code: 'BE' });
  expect(lead).toMatchObject({ product_names: '2 × Luik', total_cents: 198_600, impression: null });
  expect(lead.note).toMatch(/^Gebeld\n\nDoor de klant gewijzigd.*eva@example.org.*1 × Luik/s);
  expect((await dealer.fetch(`/storage/${first.impression.path}`)).status).toBe(404);
  expect((await server.mails()).slice(2).map(({ to, subject }) => [to, subject])).toEqual([
    ['dealer@example.com', 'Gewijzigde lead: Eva Voorbeeld'],
    [CONTACT.email, 'We hebben je gewijzigde offerteaanvraag ontvangen'],
  ]);
  expect(await dealer(getShopCounts, { days: 2 })).toMatchObject([{ product: 'luik', asked: 1 }]);
});

test.each(['unsent', 'unanswered'])(
  'after a request that was %s and a reload, there is one lead and one mail each',
  async (how) => {
    await (await visit(smallLine())).lose(how, CONTACT);
    const { id } = await (await visit(smallLine({ quantity: 3 }))).send({ ...CONTACT, phone_number: '0612345678' });
    expect(await leads()).toHaveLength(before + 1);
    expect(await (await server.as('dealer'))(getLead, { id })).toMatchObject({
      phone_number: '0612345678',
      product_names: '4 × Luik',
    });
    expect((await server.mails()).map(({ subject }) => subject)).toEqual([
      'Nieuwe lead: Eva Voorbeeld',
      'We hebben je offerteaanvraag ontvangen',
    ]);
  },
);

test("another person's request, a request a day later and one after an answer are each a lead of their own", async () => {
  await (await visit(smallLine())).lose('unanswered', CONTACT);
  const other = await visit();
  await other.cart.clear();
  await other.cart.add([smallLine()]);
  await other.send({ ...CONTACT, email: 'ander@example.com' });
  const page = await visit(smallLine());
  await page.lose('unanswered', CONTACT);
  server.advance(DAY);
  await page.send({ comment: 'Nog een keer' });
  await page.cart.add([smallLine()]);
  await page.send(CONTACT);
  expect(await leads()).toHaveLength(before + 5);
});
