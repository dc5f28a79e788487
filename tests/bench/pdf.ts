import { composePdf } from '../../portal/server/pdf/compose.ts';
import { renderPdf } from '../../portal/server/pdf/render.ts';
import { sampleLines, sampleQuote } from '../portal/server/pdf/sample.ts';
import { pdfPages } from '../support/pdf.ts';
import { cpuNow, figure, median, ms, type Row } from './measure.ts';

const WARM_UP = 10;
const ROUNDS = 9;

/** The clock, less the time that other processes had the core. */
async function cost(work: () => Promise<unknown>): Promise<number> {
  const [clock, cpu] = [performance.now(), cpuNow()];
  await work();
  return Math.min(performance.now() - clock, cpuNow() - cpu);
}

export default async function pdf(): Promise<Row[]> {
  const quote = (lines: number) => renderPdf(sampleQuote(sampleLines(lines)));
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
