import { beforeAll, describe, expect, test } from 'vitest';
import { sha256 } from '../../../../portal/server/core/secrets.ts';
import { DAY } from '../../../../portal/server/core/services.ts';
import {
  confirmQuote,
  getClosing,
  getSignatures,
  SIGNATURES_REQUIRED,
  saveSignatures,
} from '../../../../shared/api/closing/closing.ts';
import { acceptAtHome, declineAtHome, getCustomerQuote } from '../../../../shared/api/closing/customer-quote.ts';
import { getOrder } from '../../../../shared/api/orders/orders.ts';
import { getQuote, getTimeline, rejectQuote, sendQuote, updateQuote } from '../../../../shared/api/quotes/quotes.ts';
import { type Client, clientOf, fetchBytes, refusal } from '../../../support/client.ts';
import { BOTH, padImage, SIGNATURE } from '../../../support/closing.ts';
import { pdfImageSizes, pdfText } from '../../../support/pdf.ts';
import { CUSTOMER, readyQuote, withPartner } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let adviser: Client;
let customer: Client;
beforeAll(async () => {
  adviser = await server.as('adviseur');
  customer = clientOf(server.url);
});

const orderCount = async () => (await server.db.selectFrom('orders').select('id').execute()).length;
const mailsAbout = async (number: string) =>
  (await server.mails()).filter(({ subject }) => subject.includes(`${number} `));
const notifications = async () => JSON.stringify(await server.db.selectFrom('notifications').selectAll().execute());
const signed = (token: string) => ({ token, name: 'Łukasz Şahin', signature: SIGNATURE });

async function send(id: number) {
  await adviser(sendQuote, { id });
  const { url } = (await server.mails()).at(-1).blocks.find((block) => block.url);
  return url.replace(`${server.url}/uw-offerte/`, '');
}

async function sentQuote(changes = {}) {
  const quote = await readyQuote(adviser, changes);
  return { ...quote, token: await send(quote.id) };
}

describe('signing on the spot', () => {
  test('freezes a concept, places its order, and mails a confirmation that holds the evidence', async () => {
    const { id, number, fingerprint } = await readyQuote(adviser);
    const { order_id } = await adviser(confirmQuote, { id, fingerprint, ...BOTH, deposit_cents: 40_000 });

    const { evidence, pdf_sha256 } = await adviser(getClosing, { id });
    const quote = await adviser(getQuote, { id });
    expect(evidence).toMatchObject({
      channel: 'on_site',
      customer_name: 'Daniëlle Şahin',
      account: 'adviseur@example.com',
      ip_address: '127.0.0.1',
      quote_sha256: sha256(await fetchBytes(adviser, `/storage/${quote.pdf_path}`)),
    });
    expect(await adviser(getOrder, { id: order_id })).toMatchObject({
      status: 'Nieuw',
      approved_at: evidence.signed_at,
      customer_name: 'Daniëlle Şahin',
      totals: { subtotal_cents: 49_240 },
    });

    const mails = (await mailsAbout(number)).filter(({ to }) => to === CUSTOMER.email);
    expect(mails).toHaveLength(1);
    const pdf = await fetchBytes(adviser, `/storage/${mails[0].attachments[0]}`);
    expect(sha256(pdf)).toBe(pdf_sha256);
    expect(sha256(await fetchBytes(adviser, `/api/quotation/${id}/confirmation`))).toBe(pdf_sha256);
    const text = await pdfText(pdf);
    for (const part of ['Orderbevestiging', 'Aanbetaling € 400,00', 'Restant € 593,00', evidence.signed_at])
      expect(text).toContain(part);
    expect(text.replaceAll(' ', '')).toContain(evidence.quote_sha256);
    expect(text).not.toContain('492,40');
    expect(pdfImageSizes(pdf).length).toBeGreaterThan(0);
    expect((await adviser(getTimeline, { id }))[0].text).toBe('Akkoord: ter plaatse ondertekend');
  });

  test.each([
    ['left out', async () => undefined],
    ['empty', async () => ''],
    ['transparent', () => padImage()],
    ['white', () => padImage('<rect width="500" height="250" fill="#fff"/>')],
    ['a dot', () => padImage('<circle cx="90" cy="90" r="3"/>')],
    ['an empty pad saved as a black JPEG', () => padImage('', 'jpeg')],
  ])('refuses a signature that is %s', async (_, make) => {
    const { id } = await readyQuote(adviser);
    for (const field of Object.keys(BOTH)) {
      const { status, errors } = await refusal(adviser(confirmQuote, { id, ...BOTH, [field]: await make() }));
      expect([status, errors]).toEqual([422, { [field]: [SIGNATURES_REQUIRED] }]);
    }
    expect((await adviser(getQuote, { id })).status).toBe('Concept');
  });

  test('refuses what is no image, a deposit that is none, and a quote that is incomplete or rejected', async () => {
    const { id } = await readyQuote(adviser);
    const refused = (changes) => refusal(adviser(confirmQuote, { id, ...BOTH, ...changes }));
    for (const customer_signature of ['Jan', SIGNATURE.slice(0, 300), `data:image/png;base64,${btoa('<svg/>')}`])
      expect((await refused({ customer_signature })).message).toMatch(/niet te lezen/);
    expect((await refused({ customer_signature: 'x'.repeat(800_000) })).message).toMatch(/700 kB/);
    for (const deposit_cents of [0, 99_300])
      expect((await refused({ deposit_cents })).errors).toHaveProperty('deposit_cents');
    await adviser(updateQuote, { id, customer: { place: '' } });
    expect((await refused({})).message).toBe('Vul alle verplichte velden in.');
    await adviser(rejectQuote, { id });
    expect((await refused({})).status).toBe(409);
  });

  test('keeps signatures until the customer would see a change, also one by the price book', async () => {
    const { id, fingerprint } = await readyQuote(adviser);
    await adviser(saveSignatures, { id, customer_signature: SIGNATURE });
    await adviser(saveSignatures, { id, advisor_signature: SIGNATURE });
    await adviser(updateQuote, { id, follow_up_note: 'Bellen' });
    expect(await adviser(getSignatures, { id })).toEqual(BOTH);

    await server.publish(smallCatalogue(120_000));
    expect((await refusal(adviser(confirmQuote, { id, fingerprint, ...BOTH }))).status).toBe(409);
    expect((await refusal(adviser(confirmQuote, { id }))).message).toBe(SIGNATURES_REQUIRED);
    await server.publish(smallCatalogue());
    await adviser(confirmQuote, { id });
    expect((await adviser(getQuote, { id })).total_cents).toBe(99_300);
  });
});

describe('signing at home', () => {
  test('shows no purchase price or instruction, orders at the prices that were sent, and tells the adviser', async () => {
    const { id, number, token } = await sentQuote(
      await withPartner(adviser, server.ids.users.monteur, { content: 'Hond bijt' }),
    );
    await server.publish(smallCatalogue(120_000));
    const page = await customer(getCustomerQuote, { token });
    expect(page).toMatchObject({ status: 'Verstuurd', number, totals: { total_cents: 99_300 } });
    expect(JSON.stringify(page)).not.toMatch(/purchase|49240|Hond bijt/);
    const sent = await fetchBytes(customer, `/api/customer-quote/${token}/pdf`);

    expect(
      (await refusal(customer(acceptAtHome, { ...signed(token), signature: await padImage() }))).errors,
    ).toHaveProperty('signature');
    expect((await customer(acceptAtHome, signed(token))).status).toBe('Akkoord');
    await server.publish(smallCatalogue());
    const { order, evidence, pdf_sha256 } = await adviser(getClosing, { id });
    expect(evidence).toMatchObject({ channel: 'at_home', account: CUSTOMER.email, quote_sha256: sha256(sent) });
    expect(sha256(await fetchBytes(customer, `/api/customer-quote/${token}/pdf`))).toBe(pdf_sha256);
    expect((await adviser(getOrder, { id: order.id })).totals.subtotal_cents).toBe(49_240);
    const news = `Łukasz Şahin heeft offerte ${number} ondertekend`;
    expect(await mailsAbout(number)).toContainEqual(
      expect.objectContaining({ to: 'adviseur@example.com', subject: news }),
    );
    expect(await notifications()).toContain(news);
    expect((await refusal(customer(declineAtHome, { token, reason: 'Toch niet' }))).status).toBe(409);
  });

  test('warns the sales desk of a product that the catalogue stopped making after the quote was sent', async () => {
    const [outdated, current] = [await sentQuote(), await sentQuote()];
    const narrower = smallCatalogue();
    narrower.products[0].features[0].max = 1500;
    await server.publish(narrower);
    await customer(acceptAtHome, signed(outdated.token));
    await server.publish(smallCatalogue());
    await customer(acceptAtHome, signed(current.token));
    const commentOf = async ({ id }) => (await adviser(getOrder, (await adviser(getClosing, { id })).order)).comment;
    expect(await commentOf(outdated)).toMatch(/^Let op: regel 1 \(Luik\) .*Breedte: .*1500/);
    expect(await commentOf(current)).toBe('');
    expect(JSON.stringify(await server.mails())).toContain('Let op: regel 1 (Luik)');
  });

  test('declines with a reason, once', async () => {
    const { id, number, token } = await sentQuote();
    expect((await refusal(customer(declineAtHome, { token, reason: ' ' }))).status).toBe(422);
    await Promise.all([1, 2].map(() => customer(declineAtHome, { token, reason: 'Te <b>duur</b>' })));
    expect(await adviser(getQuote, { id })).toMatchObject({ status: 'Afgewezen', rejection_reason: 'Te <b>duur</b>' });
    expect((await mailsAbout(number)).filter(({ subject }) => subject.endsWith('afgewezen'))).toHaveLength(1);
    expect(await notifications()).not.toContain('<b>');
    expect((await refusal(customer(acceptAtHome, signed(token)))).status).toBe(409);
  });

  test('has a link that fits one revision of one quote', async () => {
    const [{ id, token }, other] = [await sentQuote(), await readyQuote(adviser)];
    const secret = token.replace(/^\d+-\d+-/, '');
    for (const wrong of [`${other.id}-1-${secret}`, `${id}-2-${secret}`, token.slice(0, -1), 'x'])
      expect((await refusal(customer(getCustomerQuote, { token: wrong }))).status).toBe(404);

    const before = await orderCount();
    await adviser(updateQuote, { id, comment: 'Andere kleur' });
    const renewed = await send(id);
    for (const call of [getCustomerQuote, acceptAtHome, declineAtHome]) {
      const { status, message } = await refusal(
        customer(call, call === getCustomerQuote ? { token } : { ...signed(token), reason: 'Nee' }),
      );
      expect([status, message]).toEqual([410, expect.stringContaining('gewijzigd')]);
    }
    expect(await orderCount()).toBe(before);
    expect((await customer(getCustomerQuote, { token: renewed })).comment).toBe('Andere kleur');
  });
});

describe('Akkoord', () => {
  test('happens once when two tablets and the customer all sign twice at the same moment', async () => {
    const { id, number, token } = await sentQuote();
    const before = await orderCount();
    const dealer = await server.as('dealer');
    const answers = await Promise.all([
      ...[adviser, adviser, dealer, dealer].map((tablet) => tablet(confirmQuote, { id, ...BOTH })),
      ...[1, 2].map(() => customer(acceptAtHome, signed(token))),
    ]);
    expect(await orderCount()).toBe(before + 1);
    expect(new Set(answers.slice(0, 4).map(({ order_id }) => order_id)).size).toBe(1);
    expect((await mailsAbout(number)).filter(({ subject }) => subject.startsWith('Uw orderbevestiging'))).toHaveLength(
      1,
    );
    expect((await adviser(getTimeline, { id })).filter(({ action }) => action === 'quote.accepted')).toHaveLength(1);
  });

  test('and an edit at the same moment never both succeed', async () => {
    const { id, token } = await sentQuote();
    const before = await orderCount();
    const [signing, edit] = await Promise.allSettled([
      customer(acceptAtHome, signed(token)),
      adviser(updateQuote, { id, discount: { cents: 100 } }),
    ]);
    expect([signing.status, edit.status].sort()).toEqual(['fulfilled', 'rejected']);
    expect(await orderCount()).toBe(before + (signing.status === 'fulfilled' ? 1 : 0));
  });

  test('is refused once the quote has expired, at home and on the spot', async () => {
    const { id, token } = await sentQuote();
    const before = await orderCount();
    server.advance(32 * DAY);
    const { status, message, body } = await refusal(customer(acceptAtHome, signed(token)));
    expect([status, message, body.seller.email]).toEqual([
      410,
      expect.stringContaining('verlopen'),
      'adviseur@example.com',
    ]);
    expect((await customer.fetch(`/api/customer-quote/${token}/pdf`)).status).toBe(410);
    const tablet = await server.as('adviseur');
    expect((await refusal(tablet(confirmQuote, { id, ...BOTH }))).message).toBe('Deze offerte is verlopen.');
    expect(await orderCount()).toBe(before);
  });
});
