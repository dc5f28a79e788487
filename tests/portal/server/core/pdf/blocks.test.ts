import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import {
  callout,
  letterhead,
  photos,
  section,
  signatures,
  textTable,
} from '../../../../../portal/server/core/pdf/blocks.ts';
import { composePdf } from '../../../../../portal/server/core/pdf/compose.ts';
import type { Content } from '../../../../../portal/server/core/pdf/definition.ts';
import { pdfImage } from '../../../../../portal/server/core/pdf/image.ts';
import { linesTable, totalsBlock } from '../../../../../portal/server/core/pdf/lines.ts';
import { totalise } from '../../../../../shared/pricing/totals.ts';
import { pdfBoxes, pdfImageSizes, pdfPages, pdfText } from '../../../../support/pdf.ts';
import { SENDER, sampleLine, sampleLines, sampleQuote } from './sample.ts';

const pdfOf = (...content: Content[]) => composePdf({ title: 'Proef', content });
const textOf = async (...content: Content[]) => pdfText(await pdfOf(...content));
const count = (text: string, part: string) => text.split(part).length - 1;

async function expectTidy(pdf: Buffer) {
  const boxes = (await pdfBoxes(pdf)).filter(({ level }) => level);
  expect(boxes.filter(({ x, width, y }) => x < 47 || x + width > 550 || y < 20)).toEqual([]);
  const overlapping = boxes.filter((a, index) =>
    boxes
      .slice(index + 1)
      .some((b) => a.page === b.page && Math.abs(a.y - b.y) < 5 && a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width),
  );
  expect(overlapping).toEqual([]);
}

describe('text', () => {
  test('names and signs come back, in regular and in bold', async () => {
    const words = 'Şahin, Łukasz, Daniëlle, İpek Doğan, € en m²';
    const text = await pdfText(await composePdf(sampleQuote([sampleLine(0, { reference: words })], words)));
    expect(count(text, words)).toBe(2);
  });

  test('markup stays text', async () => {
    const remark = '<b>&amp;</b> (a\\b) {x}';
    expect(await textOf(linesTable([sampleLine(0, { remark })], 'none'))).toContain(remark);
  });

  test('the letterhead names the company and leaves out what it lacks', async () => {
    const text = await textOf(letterhead(SENDER, 'Werkbon'), section('Leeg', '', null), callout(null, 'Ook leeg'));
    expect(text).toContain('Demostraat 12, 1234 AB Voorbeeldstad');
    expect(text).toContain('KvK 00000000 · BTW NL000000000B01');
    expect(text).not.toMatch(/IBAN|undefined|null|leeg/i);
  });

  test('words without a space stay inside the margins', async () => {
    const word = 'W'.repeat(150);
    const line = sampleLine(0, { title: word, reference: word, remark: word, quantity: 9999 });
    const more = [section(word, word), callout(word), textTable([{ title: word }, { title: 'B' }], [[word, word]])];
    await expectTidy(await composePdf({ ...sampleQuote([line], word, ...more), footer: word.repeat(3) }));
  });
});

describe('lines', () => {
  test('40 lines, one longer than a page: nothing lost or overlapping, headers repeat, totals once', async () => {
    const lines = sampleLines(40);
    const notes = Array.from({ length: 120 }, (_, index) => `notitie-${index}.`);
    lines[0].remark = lines[17].remark = notes.join('\n');
    const pdf = await composePdf(sampleQuote(lines));
    const pages = await pdfPages(pdf);
    const text = pages.join(' ');

    lines.forEach((line, index) => {
      expect(text).toContain(`${index + 1}. ${line.title} Raam ${index + 1} `);
    });
    expect(count(text, 'Kleur onderlijst')).toBe(40);
    expect(notes.filter((note) => count(text, note) !== 2)).toEqual([]);
    pages.forEach((page, index) => {
      expect(page).toContain(`Pagina ${index + 1} van ${pages.length}`);
      if (/Kastmaat|notitie/.test(page)) expect(count(page, 'Omschrijving Aantal Stukprijs')).toBe(1);
    });
    expect(count(text, 'Totaal incl. BTW € 39.720,00')).toBe(1);
    await expectTidy(pdf);
  });

  test('a document shows only the price that it asks for', async () => {
    const lines = [sampleLine(0, { quantity: 12 })];
    const [purchase, consumer, none] = await Promise.all(
      (['purchase', 'consumer', 'none'] as const).map((prices) => textOf(linesTable(lines, prices))),
    );
    expect(purchase.match(/€ \S+/g)).toEqual(['€ 492,40', '€ 5.908,80']);
    expect(consumer.match(/€ \S+/g)).toEqual(['€ 993,00', '€ 11.916,00']);
    expect(none).not.toMatch(/€|prijs/);
    expect(none).toContain('Van buiten gezien, bediening rechts');
  });

  test('a part, an unknown price and an extra row', async () => {
    const part = { code: 'RLG-1010', unit: 'MM', length_mm: 2400 } as const;
    const lines = [sampleLine(0, { part, summary: [], drawing: null, consumer_cents: null, mounting: 'OPMUUR' })];
    const text = await textOf(linesTable(lines, 'consumer', [{ title: 'Montage', cents: 12_000 }]));
    expect(text).toContain('Op aanvraag Artikel: RLG-1010 Lengte: 2400 mm Type montage: Op de muur');
    expect(text).toContain('Montage 1 € 120,00');
  });

  test('50 lines of € 100,10 without VAT carry € 1.051,05', async () => {
    const totals = totalise(Array(50).fill({ cents: 10_010, vatIncluded: false, percent: 21 }));
    expect(await textOf(totalsBlock(totals))).toContain('€ 5.005,00 BTW 21% € 1.051,05 Totaal incl. BTW € 6.056,05');
  });

  test('a discount and a deposit stand with the totals', async () => {
    const totals = totalise([{ cents: 131_000, vatIncluded: true, percent: 21 }], { cents: 10_000 });
    const text = await textOf(totalsBlock(totals, [['Aanbetaling', 60_500]]));
    expect(text).toContain('Totaal voor korting € 1.310,00 Korting € -100,00 Subtotaal excl. BTW € 1.000,00');
    expect(text).toContain('€ 1.210,00 Aanbetaling € 605,00');
  });
});

describe('pictures', () => {
  const blank = (width: number, height: number) =>
    sharp({ create: { width, height, channels: 3, background: '#39c' } });

  test('a portrait phone photo is upright, scaled down and without its metadata', async () => {
    const photo = blank(400, 200)
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: 'GEHEIM' } });
    const pdf = await pdfOf(photos([{ image: await pdfImage(await photo.jpeg().toBuffer(), 100) }]));
    expect(pdfImageSizes(pdf)).toEqual([[50, 100]]);
    expect(pdf.includes('GEHEIM')).toBe(false);
  });

  test('a WebP logo and a PNG signature are embedded', async () => {
    const logo = await pdfImage(await blank(300, 60).webp().toBuffer());
    const image = await pdfImage(await blank(450, 150).ensureAlpha(0.5).png().toBuffer());
    const pdf = await pdfOf(
      letterhead({ ...SENDER, logo }, 'Offerte'),
      signatures([{ role: 'Klant', name: 'D. Şahin', image }, { role: 'Adviseur' }]),
    );
    expect(pdfImageSizes(pdf)).toEqual([
      [300, 60],
      [450, 150],
    ]);
    expect(await pdfText(pdf)).toContain('Klant D. Şahin Adviseur');
  });
});
