import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium } from 'playwright';
import { seeded } from '../shared/engine/random.ts';
import { findBrowser } from '../support/browsers.mjs';
import { startLamel } from '../support/process.ts';
import { figure, median, ms, type Row } from './measure.ts';

const ROUNDS = 7;
/** Lighthouse's slow 4G. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const COLOURS = 'Zand Antraciet Terracotta Olijf Marine Bordeaux Ivoor Leisteen Oker Taupe Mosgroen'.split(' ');

/** An awning of 15 steps, with 300 cloths that are its own. */
function awning(number: number) {
  const random = seeded(number);
  const next = (below: number) => random.int(0, below - 1);
  const size = (code: string, title: string) => ({ code, title, type: '1', unit: 'mm', min: 1500, max: 6000 });
  const choice = (_, at: number) => ({
    code: `keuze_${at}`,
    title: `Keuze ${at}`,
    type: '2',
    options: COLOURS.slice(at % 7, (at % 7) + 4).map((title) => ({ code: title.toUpperCase(), title })),
  });
  const cloths = Array.from({ length: 300 }, (_, at) => ({
    code: `D${at}-${next(100_000)}`,
    title: `${COLOURS[next(11)]} ${COLOURS[next(11)].toLowerCase()} ${next(10_000)}`,
    group: `Collectie ${COLOURS[at % 6]}`,
    hex: `#${next(2 ** 24)
      .toString(16)
      .padStart(6, '0')}`,
  }));
  return {
    slug: `scherm-${number}`,
    title: `Zonnescherm ${COLOURS[number % 11]} ${number}`,
    isp_code: `S${number}`,
    prices_include_vat: true,
    drawing: { kind: 'awning', width: 'breedte', height: 'uitval', colours: { fill: 'doek' } },
    features: [
      size('breedte', 'Breedte'),
      size('uitval', 'Uitval'),
      ...Array.from({ length: 12 }, choice),
      { code: 'doek', title: 'Doek', type: '2', options: cloths },
    ],
    price: [{ label: 'Basisprijs', amount: '200 + fd(breedte) / 4' }],
  };
}

/** Sets `usable` to the time of the first task after the frame that shows what `selector` names. */
const stopwatch = (selector: string) => `<script>
  window.usable = new Promise((resolve) => (function look() {
    const root = document.querySelector('lamel-configurator')?.shadowRoot ?? document;
    requestAnimationFrame(root.querySelector('${selector}') ? () => setTimeout(() => resolve(performance.now())) : look);
  })());</script>`;

async function listen(files: Record<string, string>) {
  const server = createServer(({ url }, response) => {
    const headers = { 'Content-Type': url.endsWith('.js') ? 'text/javascript' : 'text/html' };
    response.writeHead(200, { ...headers, 'Access-Control-Allow-Origin': '*' }).end(files[url] ?? '');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, stop: () => server.close() };
}

/** A first visit: the milliseconds until the page can be used, and the bytes of its calls as they were sent. */
async function visit(browser: Browser, url: string, pick = false) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const devtools = await page.context().newCDPSession(page);
  const calls = new Set<string>();
  let bytes = 0;
  devtools.on('Network.responseReceived', ({ type, requestId }) => type === 'Fetch' && calls.add(requestId));
  devtools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    if (calls.has(requestId)) bytes += encodedDataLength;
  });
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await page.goto(url);
  const time: number = await page.evaluate('usable');
  if (pick) {
    await page.locator('.card').first().click();
    await page.locator('.open input').waitFor();
  }
  await page.close();
  return { time, bytes };
}

/** A dealer's page on slow 4G, beside one that loads 50 kB of script that only makes a call. */
export default async function firstStep(): Promise<Row[]> {
  const dir = await mkdtemp(join(tmpdir(), 'lamel-bench-'));
  await mkdir(join(dir, 'catalogue/products'), { recursive: true });
  for (const product of Array.from({ length: 100 }, (_, number) => awning(number)))
    await writeFile(join(dir, `catalogue/products/${product.slug}.json`), JSON.stringify(product));
  const lamel = await startLamel([
    'demo',
    '--port',
    '0',
    '--data',
    join(dir, 'data'),
    '--catalogue',
    join(dir, 'catalogue'),
  ]);
  const call = `fetch(new URL('/call', document.currentScript.src)).then(() => document.body.append(document.createElement('input')));`;
  const other = await listen({ '/nothing.js': `${call}//${randomBytes(25_000).toString('hex')}`.slice(0, 50_000) });
  const html = (script: string, body: string, shown: string) =>
    `<!doctype html><meta name="viewport" content="width=device-width">${stopwatch(shown)}<script src="${script}" defer></script><body>${body}`;
  const elements = (product: string) =>
    `<lamel-configurator shop="pk_demo" ${product}></lamel-configurator><lamel-cart shop="pk_demo"></lamel-cart>`;
  const site = await listen({
    '/product': html(`${lamel.url}/widget.js`, elements('product="scherm-50"'), '.open input'),
    '/cards': html(`${lamel.url}/widget.js`, elements(''), '.card'),
    '/nothing': html(`http://localhost:${other.port}/nothing.js`, '', 'input'),
  });
  const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
  const visits = { product: [], cards: [], nothing: [] };
  try {
    for (let round = 0; round < ROUNDS; round++)
      for (const [name, list] of Object.entries(visits))
        list.push(await visit(browser, `http://127.0.0.1:${site.port}/${name}`, name === 'cards'));
  } finally {
    await browser.close();
    await Promise.all([lamel, other, site].map((server) => server.stop()));
    await rm(dir, { recursive: true });
  }
  const middle = (name: string, key: string) => median(visits[name].map((one) => one[key]));
  const peer = middle('nothing', 'time');
  const time = (measure: string, name: string): Row => ({
    measure,
    ours: `${ms(middle(name, 'time'))} (${figure(middle(name, 'time') / peer)}×)`,
    peer: `${ms(peer)}, a script that does nothing`,
    target: 'within 1.5×',
    met: middle(name, 'time') <= 1.5 * peer,
  });
  const data = (measure: string, name: string): Row => ({
    measure,
    ours: `${figure(middle(name, 'bytes') / 1000)} kB`,
    target: 'under 20 kB',
    met: middle(name, 'bytes') < 20_000,
  });
  return [
    time('Navigation to first usable step on slow 4G', 'product'),
    data('Its data', 'product'),
    time('Without `product`: to the 100 cards', 'cards'),
    data('Their data, with the product that is picked', 'cards'),
  ];
}
