import { beforeEach, describe, expect, test } from 'vitest';
import { DAY } from '../../../../portal/server/core/services.ts';
import { announceTask } from '../../../../portal/server/leads/announce.ts';
import { PER_ADDRESS } from '../../../../portal/server/leads/check-out.ts';
import { PER_MAILBOX } from '../../../../portal/server/leads/receive-request.ts';
import { getCheckoutTicket, requestQuote } from '../../../../shared/api/leads/checkout.ts';
import { getLead, getLeadPdf } from '../../../../shared/api/leads/leads.ts';
import { changeShop, getShop } from '../../../../shared/api/shops/shops.ts';
import { clientOf, refusal } from '../../../support/client.ts';
import { pdfText } from '../../../support/pdf.ts';
import { startTestServer, type TestServer, testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { startSmtp } from '../../../support/smtp.ts';

const CONTACT = { first_name: 'Łukasz', last_name: 'Şahin', email: 'lukasz@example.com', consent: true };

async function ticketOf(server: TestServer, shop = 'pk_demo') {
  const { ticket, wait_ms } = await clientOf(server.url)(getCheckoutTicket, { shop });
  server.advance(wait_ms);
  return ticket;
}

async function formOf(server: TestServer, fields = {}) {
  return { shop: 'pk_demo', ...CONTACT, lines: [smallLine()], ticket: await ticketOf(server), ...fields };
}

describe('the checkout of a website', () => {
  const server = testServer({ catalogue: smallCatalogue() });
  const send = (form, options?) => clientOf(server.url)(requestQuote, form, options);
  const ask = async (fields = {}) => send(await formOf(server, fields));
  const leads = () => server.db.selectFrom('leads').selectAll().execute();
  beforeEach(async () => {
    await server.db.deleteFrom('outbox').execute();
    await server.db.deleteFrom('throttles').execute();
    await server.db.updateTable('shops').set({ show_prices: 1 }).execute();
    await server.db.updateTable('companies').set({ leads_enabled: 1 }).execute();
  });

  test('takes details as people type them, and prices the lines itself', async () => {
    const { id } = await ask({
      email: ' Lukasz@Example.COM ',
      phone_number: '06-12 34 56 78 (na 17 uur)',
      postcode: '3811ab',
      country: 'nederland',
      lines: [smallLine({ quantity: 12, consumer_cents: 1 })],
    });
    const lead = await (await server.as('dealer'))(getLead, { id });
    expect(lead).toMatchObject({
      status: 'Niet opgepakt',
      source: 'website',
      email: 'lukasz@example.com',
      zipcode: '3811 AB',
      country_code: 'NL',
      product_names: '12 × Luik',
      total_cents: 1_191_600,
      consent_at: expect.any(String),
    });
    expect(lead.order_items[0]).toMatchObject({ price: 993, quantity: 12 });
    expect(lead.order_items[0].product_specificities).toContainEqual({ key: 'Bediening', value: 'Band' });
    const audit = await server.db.selectFrom('audit').selectAll().where('action', '=', 'lead.created').execute();
    expect(audit).toMatchObject([{ subject_id: id, company_id: server.ids.company }]);
    expect(JSON.stringify(audit)).not.toMatch(/ukasz/);
  });

  test('a postcode from across the border tells the country', async () => {
    const dealer = await server.as('dealer');
    const countryOf = async (postcode) => (await dealer(getLead, await ask({ postcode }))).country_code;
    expect([await countryOf('B-2000'), await countryOf('47533'), await countryOf('')]).toEqual(['BE', 'DE', 'NL']);
  });

  test.each([
    [{ consent: false }, 'consent'],
    [{ consent: undefined }, 'consent'],
    [{ email: 'lukasz@' }, 'email'],
    [{ last_name: '  ' }, 'last_name'],
    [{ phone_number: 'bel me' }, 'phone_number'],
    [{ postcode: '12' }, 'postcode'],
    [{ country: 'Atlantis' }, 'country'],
    [{ comment: 'x'.repeat(2001) }, 'comment'],
    [{ lines: [] }, 'lines'],
    [{ lines: [smallLine(), smallLine({ answers: { breedte: 2001, hoogte: 2000, bediening: 'BAND' } })] }, 'lines.1'],
    [{ lines: [smallLine({ product: 'part', part: { code: 'ZENDER' } })] }, 'lines.0'],
    [{ website: 'https://example.com' }, 'form'],
    [{ ticket: '' }, 'ticket'],
  ])('refusal %# names its field and stores nothing', async (fields, field) => {
    const before = await leads();
    const { status, errors } = await refusal(ask(fields));
    expect([status, Object.keys(errors)]).toEqual([422, [field]]);
    expect(await leads()).toEqual(before);
  });

  test('a ticket holds once, for its own shop, not at once and not for ever', async () => {
    const why = async (ticket) =>
      (await refusal(send({ shop: 'pk_demo', ...CONTACT, lines: [smallLine()], ticket }))).errors.ticket[0];
    const { key } = await (await server.as('dealer2'))(getShop, {});
    expect(await why(await ticketOf(server, key))).toMatch(/verlopen/);

    server.advance(DAY);
    const early = await ticketOf(server);
    server.advance(-DAY);
    expect(await why(early)).toMatch(/te snel/);
    expect(await why(early.replace(/\.\d+\./, `.${server.services.now().getTime() - 5000}.`))).toMatch(/verlopen/);

    const form = await formOf(server);
    await refusal(send({ ...form, lines: [] }));
    await send(form);
    expect(await why(form.ticket)).toMatch(/verlopen/);

    const old = await ticketOf(server);
    server.advance(DAY);
    expect(await why(old)).toMatch(/verlopen/);
  });

  test('a request that is sent again, in any way, makes one lead', async () => {
    const before = (await leads()).length;
    const form = await formOf(server);
    const key = { idempotencyKey: 'twice' };
    const answers = await Promise.all([send(form, key), send(form, key), send(form), send(form)]);
    answers.push(await send({ ...form, ticket: await ticketOf(server) }, key));
    answers.push(await send({ ...form, ticket: await ticketOf(server) }, { idempotencyKey: 'after a reload' }));
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect(await leads()).toHaveLength(before + 1);
    await server.drain();
    await announceTask.run(server.services, { companyId: server.ids.company, id: answers[0].id }, { id: 0, number: 2 });
    expect(await server.mails()).toHaveLength(2);
  });

  test('another price than the visitor saw is a 409 with only the consumer price', async () => {
    const line = smallLine({ expected_cents: 90_000 });
    const response = await fetch(`${server.url}/api/embed/pk_demo/lead`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(await formOf(server, { lines: [line] })),
    });
    expect(response.status).toBe(409);
    expect((await response.json()).lines).toEqual([{ id: line.id, consumer_cents: 99_300 }]);
  });

  test('hidden prices reach the visitor by no refusal, mail or PDF', async () => {
    const dealer = await server.as('dealer');
    await dealer(changeShop, { show_prices: false });
    const { id } = await ask({ lines: [smallLine({ expected_cents: 1 })] });
    const [toDealer, toVisitor] = await server.mails();
    expect(JSON.stringify(toDealer.blocks)).toContain('993,00');
    expect(JSON.stringify(toVisitor.blocks)).not.toMatch(/€|993/);
    const pdf = await pdfText(new Uint8Array(await (await dealer(getLeadPdf, { id })).arrayBuffer()));
    expect(pdf).toContain('Luik');
    expect(pdf).not.toMatch(/€|993/);
  });

  test('only an allowed website may ask, and the lead names it', async () => {
    const from = async (origin) =>
      fetch(`${server.url}/api/embed/pk_demo/lead`, {
        method: 'POST',
        headers: { origin, 'Content-Type': 'application/json' },
        body: JSON.stringify(await formOf(server)),
      });
    expect((await from('https://other.example.com')).status).toBe(403);
    const { id } = await (await from('http://localhost:8080')).json();
    expect((await (await server.as('dealer'))(getLead, { id })).origin).toBe('http://localhost:8080');
  });

  test('limits the requests per mailbox and per address', async () => {
    for (let sent = 0; sent < PER_MAILBOX.limit; sent++) await ask();
    expect((await refusal(ask())).status).toBe(429);
    for (let sent = PER_MAILBOX.limit; sent < PER_ADDRESS.limit; sent++) await ask({ email: `${sent}@example.com` });
    expect((await refusal(ask({ email: 'nog-een@example.com' }))).status).toBe(429);
  });

  test('a dealer without leads in the portal still gets the whole request by mail', async () => {
    await server.db.updateTable('companies').set({ leads_enabled: 0 }).execute();
    await ask({ phone_number: '0612345678', comment: 'Graag snel' });
    const [{ to, blocks, attachments }] = await server.mails();
    expect([to, attachments.length]).toEqual(['dealer@example.com', 1]);
    expect(JSON.stringify(blocks)).toMatch(/0612345678.*Graag snel.*Luik/);
    expect(JSON.stringify(blocks)).not.toContain('/lead/');
  });

  test('the mails go without the PDF when that keeps failing', async () => {
    const { id } = await ask();
    await server.db.updateTable('outbox').set({ attempts: 3 }).execute();
    expect((await server.mails()).map(({ attachments }) => attachments)).toEqual([[], []]);
    expect((await (await server.as('dealer'))(getLeadPdf, { id })).type).toBe('application/pdf');
  });
});

test('dealer and visitor each get a mail with the PDF, which only that dealer can fetch', async ({
  onTestFinished,
}) => {
  const smtp = await startSmtp();
  const server = await startTestServer({ catalogue: smallCatalogue(), env: { SMTP_URL: smtp.url } });
  onTestFinished(async () => void (await Promise.all([server.stop(), smtp.stop()])));
  const comment = '<a href="https://example.com">3 m²</a>';
  const form = await formOf(server, { comment, lines: [smallLine({ quantity: 12 })] });
  const { id } = await clientOf(server.url)(requestQuote, form);
  await server.drain();

  const [toDealer, toVisitor] = smtp.received;
  expect(smtp.received.map(({ recipients }) => recipients)).toEqual([['dealer@example.com'], [CONTACT.email]]);
  expect([toDealer.subject, toDealer.replyTo.text]).toEqual(['Nieuwe lead: Łukasz Şahin', CONTACT.email]);
  expect(toDealer.html).toContain(`${server.url}/lead/${id}`);
  expect(toDealer.html).not.toContain(comment);
  expect([toVisitor.from.value[0].name, toVisitor.replyTo.text]).toEqual([
    'Zonwering De Linde (demo)',
    'dealer@example.com',
  ]);
  expect(toVisitor.text).toContain('11.916,00');
  const pdf = await pdfText(toVisitor.attachments[0].content);
  for (const part of ['Łukasz Şahin', comment, '€ 993,00', '€ 11.916,00']) expect(pdf).toContain(part);
  expect(pdf + toVisitor.text).not.toContain('492,40');

  const { pdf_path } = await (await server.as('dealer'))(getLead, { id });
  const fetched = async (who) => (await (await server.as(who)).fetch(`/storage/${pdf_path}`)).status;
  expect(await Promise.all(['adviseur', 'dealer2', 'monteur'].map(fetched))).toEqual([200, 404, 404]);
  const told = await server.db.selectFrom('notifications').select('user_id').orderBy('user_id').execute();
  expect(told.map(({ user_id }) => user_id)).toEqual([server.ids.users.dealer, server.ids.users.adviseur]);
});
