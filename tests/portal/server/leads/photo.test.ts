import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { leaveKiosk, requestKioskQuote, startKiosk } from '../../../../shared/api/kiosk/kiosk.ts';
import { getCheckoutTicket, requestQuote } from '../../../../shared/api/leads/checkout.ts';
import { getLead, getLeadPdf } from '../../../../shared/api/leads/leads.ts';
import { deletePhoto } from '../../../../shared/api/quotes/photos.ts';
import { removeQuoteLines } from '../../../../shared/api/quotes/quote-lines.ts';
import { copyQuote, createQuoteFromLead, getQuote, updateQuote } from '../../../../shared/api/quotes/quotes.ts';
import { type Client, clientOf, fetchBytes, refusal } from '../../../support/client.ts';
import { pdfImageSizes, pdfText } from '../../../support/pdf.ts';
import { CORNERS, quotePdf, readyQuote, visitorPhoto, withPartner } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
const CONTACT = { first_name: 'Eva', last_name: 'Voorbeeld', email: 'eva@example.com', consent: true };
const lines = [smallLine({ reference: 'Voor' }), smallLine({ reference: 'Achter' })];
let adviser: Client;
beforeAll(async () => {
  adviser = await server.as('adviseur');
});

async function ask(photo) {
  const { ticket, wait_ms } = await clientOf(server.url)(getCheckoutTicket, { shop: 'pk_demo' });
  server.advance(wait_ms);
  return clientOf(server.url)(requestQuote, { shop: 'pk_demo', ticket, ...CONTACT, lines, photo });
}
const statusOf = async (path, who = 'adviseur') => (await (await server.as(who)).fetch(`/storage/${path}`)).status;
const placedOn = ({ impressions, order_items }) =>
  impressions.map(({ windows }) => windows.map(({ line }) => order_items.find(({ id }) => id === line).reference));

test("a visitor's photo reaches the lead, its PDF and each quote from it, without its metadata", async () => {
  const { id } = await ask(await visitorPhoto(lines[1], { id: 'gone' }));
  const { impression } = await adviser(getLead, { id });
  expect(impression.windows).toEqual([{ corners: CORNERS, lowered: 70, line: lines[1].id }]);
  const stored = await sharp(await fetchBytes(adviser, `/storage/${impression.path}`)).metadata();
  expect([stored.width, stored.height, stored.exif]).toEqual([300, 400, undefined]);
  expect([await statusOf(impression.path, 'dealer2'), await statusOf(impression.path, 'monteur')]).toEqual([404, 404]);
  const pdf = new Uint8Array(await (await adviser(getLeadPdf, { id })).arrayBuffer());
  expect(await pdfText(pdf)).toMatch(/Impressie Een getekende impressie.*Achter, Luik, 2000 × 2000 mm/);
  // Whoever's address was typed gets the request without the photo.
  const pictures = {};
  for (const { to, attachments } of await server.mails())
    pictures[to] = pdfImageSizes(await fetchBytes(adviser, `/storage/${attachments[0]}`)).length;
  expect(pictures).toEqual({ 'dealer@example.com': 1, 'eva@example.com': 0 });

  const quote = await adviser(getQuote, await adviser(createQuoteFromLead, { lead: id }));
  const copy = await adviser(getQuote, await adviser(copyQuote, { id: quote.id }));
  expect([placedOn(quote), placedOn(copy)]).toEqual([[['Achter']], [['Achter']]]);
  await adviser(deletePhoto, { path: quote.impressions[0].path });
  expect((await adviser(getQuote, { id: quote.id })).impressions).toEqual([]);
  expect([await statusOf(impression.path), await statusOf(copy.impressions[0].path)]).toEqual([200, 200]);
});

test('a photo that cannot be used is refused with its cause, and makes no lead', async () => {
  const sound = await visitorPhoto(lines[0]);
  const placed = (corners) => ({ windows: [{ corners, lowered: 70 }] });
  const before = await server.db.selectFrom('leads').select('id').execute();
  for (const [change, cause] of [
    [{ data: btoa('<svg xmlns="http://www.w3.org/2000/svg"/>') }, /geen afbeelding/],
    [{ data: sound.data.slice(0, 1200) }, /beschadigd/],
    [{ data: 'A'.repeat(1_400_004) }, /groter dan 1 MB/],
    [placed(CORNERS.toReversed()), /vier hoeken/],
    [placed(CORNERS.with(0, [-1, 0])), /buiten de foto/],
    [placed(CORNERS.with(0, [0.2])), /twee getallen/],
  ]) {
    const { status, errors } = await refusal(ask({ ...sound, ...change }));
    expect([status, Object.values(errors)[0][0]]).toEqual([422, expect.stringMatching(cause)]);
  }
  expect(await server.db.selectFrom('leads').select('id').execute()).toEqual(before);
});

test("an impression on a quote's photo is part of what the customer sees, for as long as its line is", async () => {
  const quote = await readyQuote(adviser, await withPartner(adviser, server.ids.users.monteur), lines);
  const { id, assembly, order_items } = quote;
  const [path] = assembly.images;
  const one = { path, size: [300, 400], windows: [{ corners: CORNERS, lowered: 70, line: order_items[0].id }] };
  const others = (await readyQuote(adviser, await withPartner(adviser, server.ids.users.monteur))).assembly.images[0];
  const base = { impressions: [] };
  const placed = await adviser(updateQuote, { id, impressions: [one, { ...one, path: others }], base });
  expect(placed.impressions).toEqual([one]);
  expect(placed.fingerprint).not.toBe(quote.fingerprint);

  // A page that was left open neither undoes it nor replaces it unasked.
  expect((await adviser(updateQuote, { id, impressions: [], base })).impressions).toEqual([one]);
  expect((await refusal(adviser(updateQuote, { id, impressions: [{ ...one, windows: [] }], base }))).status).toBe(409);

  await adviser(updateQuote, { id, assembly: { images: [] } });
  const pdf = await quotePdf(adviser, id);
  expect(await pdfText(pdf)).toMatch(/Impressie Een getekende impressie.*Voor, Luik/);
  expect(pdfImageSizes(pdf)).toEqual([[300, 400]]);
  await adviser(removeQuoteLines, { id, ids: [order_items[0].id] });
  expect(pdfImageSizes(await quotePdf(adviser, id))).toEqual([]);
  await adviser(updateQuote, { id, impressions: [] });
  expect(await statusOf(path)).toBe(404);
});

test('a photo from the kiosk goes with a request, or to the quote of an adviser who takes over', async () => {
  const tablet = await server.as('adviseur');
  const photo = await visitorPhoto(lines[0]);
  await tablet(startKiosk, {});
  const lead = await tablet(requestKioskQuote, { ...CONTACT, lines, photo });
  const { link } = await tablet(leaveKiosk, { password: 'zonwering-demo', lines, photo });
  expect((await adviser(getLead, lead)).impression.windows).toHaveLength(1);
  expect(placedOn(await adviser(getQuote, { id: Number(link.split('/')[2]) }))).toEqual([['Voor']]);
  expect(await server.db.selectFrom('files').selectAll().where('kind', '=', 'photo').execute()).toEqual([]);
});
