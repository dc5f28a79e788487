import { composePdf } from '../../portal/server/core/pdf/compose.ts';
import { letterOf } from '../../portal/server/quotes/letter.ts';
import { renderQuote } from '../../portal/server/quotes/quote-pdf.ts';
import { pdfPages } from '../support/pdf.ts';
import { cost, figure, median, ms, type Row } from './measure.ts';
import { openQuoteDesk } from './quote-desk.ts';

const WARM_UP = 10;
const ROUNDS = 9;

/**
 * The PDF that a customer is sent, from the demo's products, with a logo, drawings, assembly and terms but no photos:
 * the median of nine rounds, the trip to the PDF thread included.
 */
export default async function pdf(): Promise<Row[]> {
  const desk = await openQuoteDesk();
  const quotes = { 10: await desk.quote(10), 100: await desk.quote(100) };
  // Each has another number, since the same document is made only once.
  let number = 1000;
  const quote = async (lines: number) =>
    renderQuote(
      desk.services,
      { ...quotes[lines], number: `2026-${number++}` },
      await letterOf(desk.services, quotes[lines]),
    );
  const pages = await pdfPages(await quote(10));
  // The same words on as many pages, in the same font, by pdfmake on this thread.
  const plain = () =>
    composePdf({
      title: 'Plain',
      content: pages.map((text, page) => ({ text, pageBreak: page ? 'before' : undefined })),
    });

  const works = [plain, () => quote(10), () => quote(100)];
  for (let round = 0; round < WARM_UP; round++) await Promise.all([plain(), quote(10)]);
  const samples = works.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, work] of works.entries()) samples[index].push(await cost(work));
  }
  await desk.close();
  const [text, ten, hundred] = samples.map(median);
  return [
    {
      measure: `Quote of 10 lines with drawings, ${pages.length} pages`,
      ours: `${ms(ten)} (${figure(ten / text)}×)`,
      peer: `${ms(text)}, its words as plain text`,
      target: 'within 3×',
      met: ten <= 3 * text,
    },
    {
      measure: 'Quote of 100 lines',
      ours: `${ms(hundred)} (${figure(hundred / ten)}×)`,
      peer: `${ms(ten)}, 10 lines`,
      target: 'within 12×',
      met: hundred <= 12 * ten,
    },
  ];
}
