import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { section } from '../../../../../portal/server/core/pdf/blocks.ts';
import { renderPdf } from '../../../../../portal/server/core/pdf/render.ts';
import { createMaker } from '../../../../../portal/server/core/threads/maker.ts';
import { queueDepths } from '../../../../../portal/server/core/threads/turns.ts';
import { pdfText } from '../../../../support/pdf.ts';

const note = (content) => ({ title: 'Proef', content });

test('documents asked for at once each get their own content, and a faulty one fails alone', async () => {
  const contents = ['een', { nonsense: true }, { text: () => 'cannot cross threads' }, 'twee'];
  const [one, faulty, uncloneable, two] = await Promise.allSettled(contents.map((content) => renderPdf(note(content))));
  expect(await pdfText(one.value)).toBe('een Pagina 1 van 1');
  expect(faulty.reason.message).toContain("Could not make the document 'Proef'");
  expect(uncloneable.status).toBe('rejected');
  expect(await pdfText(two.value)).toBe('twee Pagina 1 van 1');
});

test('the fonts are shared, yet a letter first printed as part of another still reads as itself', async () => {
  await renderPdf(note({ text: 'ǖ ѓ ﬁ', bold: true, italics: true }));
  expect(await pdfText(await renderPdf(note({ text: 'ü г fi', bold: true, italics: true })))).toContain('ü г fi');
});

test('the same document is made once, whether it is asked for again at once or later', async () => {
  const ask = (text = 'eenmalig') => renderPdf(note(text));
  const [first, second] = await Promise.all([ask(), ask()]);
  expect(second).toBe(first);
  expect(await ask()).toBe(first);
  expect(await pdfText(await ask('anders'))).toContain('anders');
});

test('a large document stands in a line of its own', async () => {
  const large = renderPdf(
    note(Array.from({ length: 80 }, (_, index) => ({ text: `${index}`, unused: 'x'.repeat(1000) }))),
  );
  const usual = renderPdf(note('gewoon'));
  await vi.waitFor(() => expect(Object.fromEntries(queueDepths())).toMatchObject({ 'large pdf': 1 }), { interval: 1 });
  await Promise.all([large, usual]);
});

test('30,000 characters in which no line can end are printed whole, in little memory', async () => {
  const render = createMaker('pdf', { heapMegabytes: 96 });
  const runs = ['x'.repeat(30_000), 'woord\u00a0'.repeat(5000), '( '.repeat(5000), `a${' '.repeat(30_000)}z`];
  const text = await pdfText(await render(note(section('Voorwaarden', ...runs))));
  expect([/x/g, /woord/g, /\(/g, /a z/g].map((piece) => text.match(piece).length)).toEqual([30_000, 5000, 5000, 1]);
}, 120_000);

test('content can name neither a file nor a URL', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'lamel-pdf-'));
  const file = join(folder, 'picture.png');
  await sharp({ create: { width: 2, height: 2, channels: 3, background: '#000' } }).toFile(file);
  let requests = 0;
  const server = createServer((_, response) => response.end(`${++requests}`)).listen(0, '127.0.0.1');
  onTestFinished(async () => {
    server.close();
    await rm(folder, { recursive: true });
  });
  await once(server, 'listening');

  for (const source of [file, `http://127.0.0.1:${server.address().port}/picture.png`]) {
    const svg = `<svg viewBox="0 0 9 9"><image width="9" height="9" href="${source}"/></svg>`;
    await expect(renderPdf(note({ image: source }))).rejects.toThrow('denied');
    await expect(renderPdf(note({ svg }))).rejects.toThrow('denied');
  }
  expect(requests).toBe(0);
});

test('a thread that runs out of memory is replaced, and a full queue refuses', async () => {
  const render = createMaker('pdf', { queue: 1, heapMegabytes: 48 });
  const [huge, next, refused] = await Promise.allSettled([
    render(note(Array(400_000).fill('a'))),
    render(note('daarna')),
    render(note('te veel')),
  ]);
  expect(huge.reason.message).toContain('memory');
  expect(await pdfText(next.value)).toContain('daarna');
  expect(refused.reason.message).toContain('Probeer het zo opnieuw');
  // Seconds of work, on a thread that gives way to everything else on the machine.
}, 120_000);

test('a document that takes too long is given up', async () => {
  await expect(createMaker('pdf', { milliseconds: 1 })(note('traag'))).rejects.toThrow('took over 1 ms');
});

test('a process waits for its PDF and then ends by itself', async () => {
  const module = new URL('../../../../../portal/server/core/pdf/render.ts', import.meta.url);
  const script = `import('${module}').then((m) => m.renderPdf({ title: '', content: 'x' })).then((pdf) => console.log(pdf.toString('latin1', 0, 5)))`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', '-e', script], {
    timeout: 25_000,
  });
  expect(stdout).toBe('%PDF-\n');
});
