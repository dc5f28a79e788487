import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright';
import { findBrowser } from '../support/browsers.mjs';
import { startLamel } from '../support/process.ts';
import { median, ms, percentile, type Row } from './measure.ts';

const PRODUCTS = ['rolluik', 'screen', 'zonnescherm', 'los-doek'];
const WIDTHS = [2000, 2400, 3000];

/** From a key's own time stamp to the first task after the frame that follows it, with the step that was open in it. */
const STOPWATCH = `
  const openStep = () => document.querySelector('lamel-configurator').shadowRoot.querySelector('.open .step-title')?.textContent;
  addEventListener('keydown', ({ timeStamp }) => {
    window.painted = new Promise((resolve) => requestAnimationFrame(() => {
      const step = openStep();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve({ time: performance.now() - timeStamp, step });
      port2.postMessage(0);
    }));
  }, true);`;

async function press(page: Page, key: string): Promise<{ time: number; step?: string }> {
  await page.keyboard.press(key);
  return page.evaluate('window.painted');
}

/** Answers every step of a product with Enter, beside a key that does nothing. */
async function walk(page: Page, width: number, answers: number[], idle: number[]): Promise<void> {
  const open = page.locator('.open');
  let step = await open.locator('.step-title').textContent();
  while (step) {
    const empty = await open.evaluate((node) => !node.querySelector(':checked,[inputmode]:not(:placeholder-shown)'));
    const choice = await open.locator('[type=radio]').count();
    if (empty && step !== 'Referentie') await page.keyboard.type(choice ? '1' : `${step === 'Breedte' ? width : 1500}`);
    idle.push((await press(page, 'Shift')).time);
    const painted = await press(page, 'Enter');
    if (painted.step === step) throw new Error(`The frame after the answer still showed ${step}.`);
    answers.push(painted.time);
    step = painted.step;
  }
}

/** Each demo product at each width, on a freshly loaded page. */
async function measure(page: Page, url: string, route: string, attributes: string): Promise<Row[]> {
  const [answers, idle]: number[][] = [[], []];
  const devtools = await page.context().newCDPSession(page);
  for (const width of WIDTHS) {
    for (const product of PRODUCTS) {
      await page.goto(`${url}/examples/bare/`);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.evaluate(`document.querySelector('lamel-configurator').outerHTML =
        '<lamel-configurator shop="pk_demo" product="${product}" ${attributes} autofocus></lamel-configurator>'`);
      await page.locator('.open :focus').waitFor();
      await walk(page, width, answers, idle);
    }
  }
  await devtools.detach();
  const p95 = percentile(answers, 95);
  const peer = (time: number) => `${ms(time)}, a key that does nothing`;
  return [
    {
      measure: `Answer to paint, ${route}, median of ${answers.length}`,
      ours: ms(median(answers)),
      peer: peer(median(idle)),
    },
    {
      measure: 'The same, p95',
      ours: ms(p95),
      peer: peer(percentile(idle, 95)),
      target: 'under 100 ms',
      met: p95 < 100,
    },
  ];
}

/** The built widget in Chromium with its CPU slowed four times. */
export default async function paint(): Promise<Row[]> {
  const data = await mkdtemp(join(tmpdir(), 'lamel-bench-'));
  const server = await startLamel(['demo', '--port', '0', '--data', data]);
  const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.addInitScript(STOPWATCH);
    return [
      ...(await measure(page, server.url, 'short route', '')),
      ...(await measure(page, server.url, 'every step', 'steps="all"')),
    ];
  } finally {
    await browser.close();
    await server.stop();
    await rm(data, { recursive: true });
  }
}
