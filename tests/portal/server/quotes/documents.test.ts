import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../../../../portal/server/core/services.ts';
import { linkToken } from '../../../../portal/server/quotes/link.ts';
import { confirmQuote } from '../../../../shared/api/closing/closing.ts';
import { getCustomerQuote } from '../../../../shared/api/closing/customer-quote.ts';
import { deletePhoto, uploadPhotos } from '../../../../shared/api/quotes/photos.ts';
import { getQuoteSettings, saveQuoteSettings, uploadLogo } from '../../../../shared/api/quotes/quote-settings.ts';
import { getQuote, sendQuote, updateQuote } from '../../../../shared/api/quotes/quotes.ts';
import { addDays, dayOf, formatDate } from '../../../../shared/text/dates.ts';
import { type Client, fetchBytes, refusal } from '../../../support/client.ts';
import { BOTH } from '../../../support/closing.ts';
import { pdfBoxes, pdfImageSizes, pdfPages, pdfText } from '../../../support/pdf.ts';
import { CUSTOMER, phonePhoto, quotePdf, readyQuote, withPartner } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const catalogue = smallCatalogue();
catalogue.products[0].delivery_time = '15 werkdagen';
const server = testServer({ catalogue });
let adviser: Client;
beforeAll(async () => {
  adviser = await server.as('adviseur');
});

const blank = (width, height, channels = 3) => sharp({ create: { width, height, channels, background: '#0000' } });

describe('the PDF', () => {
  test('states what a Dutch quote must, in any name, and nothing that is meant for the fitter', async () => {
    const settings = { kvk_number: '0000 00 09', vat_number: 'nl0000.00.009.b01', iban: 'nl91 abna 0417 1643 00' };
    const given = {
      ...(await adviser(getQuoteSettings, {})),
      ...settings,
      validity_days: 14,
      terms: 'Vijf jaar garantie.',
    };
    for (const wrong of [
      { iban: 'NL91ABNA0417164301' },
      { kvk_number: '123' },
      { vat_number: '12' },
      { validity_days: 0 },
    ])
      expect(Object.keys((await refusal(adviser(saveQuoteSettings, { ...given, ...wrong }))).errors)).toEqual(
        Object.keys(wrong),
      );
    await adviser(saveQuoteSettings, given);
    await adviser(uploadLogo, { file: new File([await blank(2000, 500, 4).png().toBuffer()], 'logo.png') });
    const { id } = await readyQuote(adviser, {
      ...(await withPartner(adviser, server.ids.users.monteur, { content: 'Hond bijt' })),
      customer: { ...CUSTOMER, company: 'Łukasz <b>BV</b>' },
      comment: 'Doek van 4 m² à € 10',
      follow_up_note: 'Twijfelaar',
      measuring_pending: true,
    });
    expect(await pdfText(await quotePdf(adviser, id))).toContain('Concept');
    await adviser(sendQuote, { id });
    const { number, sent_at } = await adviser(getQuote, { id });
    const pdf = await quotePdf(adviser, id);
    const text = await pdfText(pdf);
    const stated = `Zonwering De Linde|Lindelaan 12|KvK 00000009|BTW NL000000009B01|NL91 ABNA 0417 1643 00|Daniëlle Şahin|Łukasz <b>BV</b>|Proeflaan 3|${number}|Breedte: 2000 mm|15 werkdagen|Doek van 4 m² à € 10|geen herroepingsrecht|Vijf jaar garantie.|definitief in`;
    for (const part of stated.split('|')) expect(text).toContain(part);
    expect(text).toContain(`Geldig tot en met ${formatDate(addDays(dayOf(sent_at), 14))}`);
    expect(text).not.toMatch(/Concept|Hond bijt|Twijfelaar|Monteur/);
    expect(pdfImageSizes(pdf)).toEqual([
      [300, 400],
      [800, 200],
    ]);
  });

  test('gives standard parts the right of withdrawal with its form, and the rest the exception', async () => {
    const part = (code, length_mm = null) => smallLine({ product: 'part', part: { code, length_mm }, quantity: 2 });
    const told = (text) =>
      ['geen herroepingsrecht', '(Handzender) hebt u 14 dagen', 'Modelformulier voor herroeping'].map((words) =>
        text.includes(words),
      );
    for (const [lines, expected] of [
      [
        [smallLine(), part('AS', 1200)],
        [true, false, false],
      ],
      [[part('ZENDER')], [false, true, true]],
      [
        [part('AS', 1200), part('ZENDER')],
        [true, true, true],
      ],
    ]) {
      const quote = await readyQuote(adviser, {}, lines);
      await adviser(sendQuote, { id: quote.id });
      const token = linkToken(server.services, quote);
      const page = await (await server.visitor())(getCustomerQuote, { token });
      for (const text of [await pdfText(await quotePdf(adviser, quote.id)), JSON.stringify(page)])
        expect(told(text)).toEqual(expected);
      expect(page.intro.includes('Elk product wordt voor u op maat')).toBe(!expected[1]);
      if (expected.includes(false)) continue;

      await adviser(confirmQuote, { id: quote.id, ...BOTH });
      const form = (await pdfPages(await fetchBytes(adviser, `/api/quotation/${quote.id}/confirmation`))).at(-1);
      expect(form).toMatch(
        /^Herroepingsrecht.*Aan: Zonwering De Linde \(demo\), Lindelaan 12.*dealer@example.com.*Naam consument/,
      );
      expect(form).toContain(`offerte ${quote.number}: 2× Handzender (ZENDER).`);
    }
  });

  test('of 40 lines and texts longer than a page loses nothing, repeats its header and totals once', async () => {
    const long = (word, count) => Array.from({ length: count }, (_, n) => `${word}${n}.`);
    const [remark, comment, terms] = [long('r', 90), long('c', 300), long('t', 400)];
    await adviser(saveQuoteSettings, { ...(await adviser(getQuoteSettings, {})), terms: terms.join('\n') });
    const lines = long('Raam', 40).map((reference, n) =>
      smallLine({ reference, remark: n === 7 ? remark.join('\n') : '' }),
    );
    const pdf = await quotePdf(adviser, (await readyQuote(adviser, { comment: comment.join('\n') }, lines)).id);
    const pages = await pdfPages(pdf);
    const words = pages.join(' ').split(' ');
    expect([...long('Raam', 40), ...remark, ...comment, ...terms].filter((word) => !words.includes(word))).toEqual([]);
    for (const page of pages.filter((text) => text.includes('Raam'))) expect(page).toContain('Omschrijving');
    expect(pages.join(' ').match(/Subtotaal/g)).toHaveLength(1);
    const boxes = (await pdfBoxes(pdf)).filter(({ level }) => level);
    expect(boxes.filter(({ x, y, width }) => y < 20 || x + width > 560)).toEqual([]);
  });
});

describe('photos', () => {
  test('a phone photo comes back upright, smaller and without its position', async () => {
    const original = await phonePhoto('IMG_1.JPG', [4000, 3000]);
    expect(await sharp(await original.arrayBuffer()).metadata()).toMatchObject({
      orientation: 6,
      exif: expect.anything(),
    });
    const { paths } = await adviser(uploadPhotos, { files: [original], tempId: 'x' });
    const image = sharp(await fetchBytes(adviser, `/storage/${paths[0]}`));
    const { width, height, exif, xmp, orientation } = await image.metadata();
    expect({ width, height, exif, xmp, orientation }).toEqual({ width: 1200, height: 1600 });
    const [red, , blue] = await image.extract({ left: 1100, top: 10, width: 1, height: 1 }).raw().toBuffer();
    expect(red - blue).toBeGreaterThan(200);
  });

  test('what cannot be taken is refused by name, and the others arrive', async () => {
    const huge = await blank(8, 8).png().toBuffer();
    for (const at of [16, 20]) huge.writeUInt32BE(12_000, at);
    huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
    const photo = await phonePhoto();
    const wrong = {
      'a.heic': [['\0\0\0\x18ftypheic'], 'is een HEIC-foto'],
      'b.jpg': [['\0\0\0\x18ftypheic'], 'is een HEIC-foto'],
      'tekst.jpg': [['Hallo'], 'is geen afbeelding'],
      'tekening.png': [['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'], 'is geen afbeelding'],
      'leeg.jpg': [[], 'is leeg'],
      'half.jpg': [[photo.slice(0, photo.size - 600)], 'is beschadigd'],
      'zwaar.jpg': [[photo, new Uint8Array(25 * 2 ** 20)], 'is groter dan 25 MB'],
      'groot.png': [[huge], 'heeft meer dan 110 megapixels'],
    };
    const files = Object.entries(wrong).map(([name, [parts]]) => new File(parts, name));
    const others = ['webp', 'png', 'avif', 'gif'].map(
      async (format) => new File([await blank(40, 30).toFormat(format).toBuffer()], 'foto'),
    );
    const cmyk = new File([await blank(40, 30).toColourspace('cmyk').jpeg().toBuffer()], 'drukwerk.jpg');
    const { paths, refused } = await adviser(uploadPhotos, {
      files: [photo, ...files, cmyk, ...(await Promise.all(others))],
    });
    expect(paths).toHaveLength(6);
    expect(refused).toEqual(
      Object.entries(wrong).map(([name, [, why]]) => ({ name, message: expect.stringContaining(`'${name}' ${why}`) })),
    );
    expect((await refusal(adviser(uploadPhotos, { files: [files[0]] }))).status).toBe(422);
  });

  test('only those who may see the quote can fetch them, or put them on another', async () => {
    const quote = await readyQuote(adviser, await withPartner(adviser, server.ids.users.monteur));
    const [path] = quote.assembly.images;
    const statusFor = async (client) => (await (await client).fetch(`/storage/${path}`, { method: 'HEAD' })).status;
    const people = [adviser, server.as('dealer'), server.as('dealer2'), server.as('monteur'), server.visitor()];
    expect(await Promise.all(people.map(statusFor))).toEqual([200, 200, 404, 404, 404]);
    const colleagues = await (await server.as('dealer'))(uploadPhotos, { files: [await phonePhoto()] });
    const other = await readyQuote(adviser, { assembly: { images: [path, ...colleagues.paths, '../secret'] } });
    expect(other.assembly.images).toEqual([]);

    server.advance(8 * DAY);
    await server.runJob('unclaimed photos');
    adviser = await server.as('adviseur');
    expect(await server.db.selectFrom('files').select('path').where('kind', '=', 'photo').execute()).toEqual([]);
    expect(await statusFor(adviser)).toBe(200);
    await adviser(deletePhoto, { path });
    expect((await adviser(updateQuote, { id: quote.id })).assembly.images).toEqual([]);
    expect(await statusFor(adviser)).toBe(404);
  });
});
